// One match and what its programs wrote; for throws, the score and the rounds a page at a time.
"use strict";

const ROUNDS_A_PAGE = 50;

/** @param {ListedMatch} match */
function seatNames(match) {
    return [versioned(match.player_a, match.version_a), versioned(match.player_b, match.version_b)];
}

/** @param {ListedMatch} match */
function seatLinks(match) {
    return seatNames(match).map(name => playerLink(match.batch, name));
}

function tuningNote() {
    return note("A tuning's matches have seeds of their own, and may run to more laps than the ",
        "league's. They do not count in the standings.");
}

/** @param {Pick<ListedMatch, "winner" | "player_a" | "player_b" | "ending">} match */
function matchResult({ winner, player_a: a, player_b: b, ending }) {
    if (winner === null)
        return marked("draw", "Void");
    const result = winner === "draw" ? "Drawn" : `${winner === "A" ? a : b} wins`;
    const forfeit = winner === "draw" ? "Drawn: both forfeit" : `${result} by forfeit`;
    return marked(winner, ending === "played" ? result : `${forfeit} (${ending})`);
}

/**
 * The answer's rounds up to `last`, each with the rounds that A and B had won by its end.
 * @param {Match} match @param {number} last
 */
function scoredRounds({ codes, key, after, score_before: before }, last) {
    const won = { ...before, draw: 0 };
    return [...codes.slice(0, last - after)].map((code, i) => {
        won[key[code].winner]++;
        return { ...key[code], ...won, round: after + i + 1 };
    });
}

/** @param {Query} query @param {Match} match @param {number} played */
function roundsPanel(query, match, played) {
    const reachable = site.isSaved ? match.codes.length : played;
    const after = Math.max(0, Math.min(reachable, Number(query.after) || 0));
    const rounds = scoredRounds(match, after + ROUNDS_A_PAGE).slice(after - match.after);
    const last = after + rounds.length;
    /** @param {number} start */
    const page = start => address("match", { ...query, after: Math.max(0, start) });
    return panel("Rounds",
        h("div.spread",
            pager(`${whole(Math.min(after + 1, last))} to ${whole(last)} of ${whole(played)}`,
                after > 0 ? page(after - ROUNDS_A_PAGE) : null,
                last < reachable ? page(last) : null),
            reachable > ROUNDS_A_PAGE &&
                jumpForm("From round", reachable,
                    round => location.assign(page(Number(round) - 1)))),
        reachable < played && note(`A report holds only the first ${whole(reachable)} rounds.`),
        h("div.scored", roundTable(match.player_a, match.player_b, rounds, { head: "Score",
            kind: "number", cell: row => marked(row.winner, `${whole(row.A)}–${whole(row.B)}`) })));
}

/**
 * Each program's stderr, and its fault if it had one. Older databases have only the `detail`.
 * @param {Match | RefereedMatch} match @param {string} forfeit the words before a bot's cause
 */
function logPanels(match, forfeit) {
    const names = seatNames(match), { logs, detail } = match;
    /** @param {BotLog} log */
    const logPanel = ({ seat, stderr, milliseconds, cause }) =>
        h("section.panel", { "aria-label": seat === "referee" ? "Referee" : `Bot ${seat}` },
            h("div.spread",
                h("h2", seat === "referee" ? "Referee" : marked(seat, names[SIDES.indexOf(seat)])),
                h("span.note", `Thought for ${whole(milliseconds)} ms`)),
            cause && h("p.error", `${seat === "referee" ? "Void" : forfeit}: ${cause}`),
            stderr ? [note("It wrote to stderr:"), logBox(stderr)]
                : note("It wrote nothing to stderr."));
    const bots = logs.filter(log => log.seat !== "referee");
    return [
        detail && !logs.some(log => log.cause) &&
            panel(match.ending === "void" ? "Void" : "Forfeit", causeAndLog(detail)),
        logs.filter(log => log.seat === "referee").map(logPanel),
        bots.length > 0 && h("div", { class: bots.length > 1 && "pair" }, bots.map(logPanel)),
    ];
}

/** @param {Match} match @param {Query} query */
function throwsPanels(match, query) {
    const { lead } = match, [a, b] = seatNames(match), played = lead[lead.length - 1]?.[0] ?? 0;
    return [
        site.pairingPanel(match),
        logPanels(match, `Forfeit in round ${whole(played + 1)}`),
        played === 0 ? emptyState("No round was played") : [
            panel("Score", scoreboard(a, b, match), leadChart(lead),
                note("Above zero ", marked("A", a), " leads, and below it ", marked("B", b), ".",
                    lead.length < played && ` One round in ${whole(lead[0][0])} is plotted.`)),
            roundsPanel(query, match, played),
        ],
    ];
}

/** @param {Query} query @returns {Promise<View>} */
async function matchView(query) {
    const { batch, number, after } = query;
    let match = await site.askMatch({ batch, number, after: site.isSaved ? "" : after });
    if ("transcript" in match && match.after > 0) // only rounds are paged by the address
        match = await site.askMatch({ batch, number });
    const { content, keys } = "transcript" in match ? await refereedPanels(match, query)
        : { content: throwsPanels(match, query), keys: undefined };
    const title = `Match ${whole(match.number)}`, [linkA, linkB] = seatLinks(match);
    const head = heading([linkA, h("span.muted", "against"), linkB],
        [`${title} · `, match.tuning !== null && `Tuning ${whole(match.tuning)} · `,
            matchResult(match)], match.batch);
    return { title, content: [head, match.tuning !== null && tuningNote(), content], keys };
}
