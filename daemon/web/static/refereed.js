// One refereed match: its result, its replay, and what its programs wrote.
"use strict";

/**
 * The match, with the entries that did not fit in its first answer.
 * @param {RefereedMatch} match
 */
async function withWholeTranscript(match) {
    const { batch, number, lines } = match, transcript = [...match.transcript];
    while (!site.isSaved && transcript.length < lines) {
        const rest = await site.askMatch({ batch, number, after: transcript.length });
        if (!("transcript" in rest) || rest.transcript.length === 0)
            throw new Absence("the match has changed");
        transcript.push(...rest.transcript);
    }
    return { ...match, transcript };
}

/** @param {RefereedMatch} match */
function resultPanel(match) {
    const { score_a: a, score_b: b, stats, ending, is_history: isHistory } = match;
    const names = seatNames(match), isVoid = ending === "void";
    /** @param {Side} side @param {number | null} score */
    const scored = (side, score) =>
        h("div", h("p.big", figure(score)), marked(side, names[SIDES.indexOf(side)]));
    return (a !== null || stats.length > 0 || isVoid || Boolean(isHistory)) &&
        h("section.panel.result", { "aria-label": "Result" },
            isVoid && h("p.warning",
                "This match is void, through the referee's fault, and counts for nothing."),
            Boolean(isHistory) &&
                h("p.warning", "This match had an earlier referee, and no longer counts."),
            a !== null &&
                h("div.scoreboard", scored("A", a), h("p.muted", "score"), scored("B", b)),
            stats.length > 0 &&
                facts(Object.fromEntries(stats.map(({ name, value }) => [name, figure(value)]))));
}

/**
 * @param {RefereedMatch} match @param {Query} query
 * @returns {Promise<Pick<View, "content" | "keys">>}
 */
async function refereedPanels(match, query) {
    const { content: replay, keys } = match.transcript.length > 0
        ? await stay.keep("replay", [seatNames(match), match.lines, match.transcript, match.logs],
            async () => transcriptReplay(await withWholeTranscript(match), query))
        : { content: emptyState("No transcript", h("p", "No line of this match was kept.")),
            keys: undefined };
    const logs = logPanels(match, "Forfeit"), result = resultPanel(match);
    const pairing = site.pairingPanel(match);
    // Why a match ended early matters more than how it went.
    const content = match.ending === "played" ? [result, replay, pairing, logs]
        : [result, logs, replay, pairing];
    return { content, keys };
}
