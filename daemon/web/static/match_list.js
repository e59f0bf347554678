// Lists of a tournament's matches, with their filter, and the links between a pair's matches.
"use strict";

/**
 * An address's filter, as the route takes it. A name with no version is the current one, as it is
 * in the tables, unless the reader asks for the history or for a tuning.
 * @param {Query} query
 */
function filterOf({ batch, player, opponent, stage, forfeits, tuning, history, after }) {
    const current = (player || opponent) && !tuning && history !== "1" ? 1 : "";
    return { batch, player, opponent, stage, forfeits, tuning, current, after };
}

/**
 * The matches that a report replays, of one player or one pair.
 * @param {Query} query
 */
function heldMatches(query) {
    const { batch, player, opponent, tuning, current } = filterOf(query);
    /** @type {MatchPage | undefined} */
    const page = report?.get(answerKey("/api/match_page", { batch }));
    /** @type {BatchAnswer | undefined} */
    const tables = report?.get(answerKey("/api/batch", { batch }));
    const field = new Set(tables?.standings.map(row => versioned(row.player, row.version)));
    /** @param {string | number | undefined} wanted @param {ListedMatch} match @param {number} i */
    function isInSeat(wanted, match, i) {
        const name = seatNames(match)[i], owner = [match.player_a, match.player_b][i];
        return wanted === name || ((!wanted || wanted === owner) && (!current || field.has(name)));
    }
    /** @param {ListedMatch} match */
    const counts = match => !match.tuning && match.number > Number(tables?.batch.history_until);
    return (page?.matches ?? []).filter(match =>
        (tuning ? match.tuning === Number(tuning) : !current || counts(match)) &&
        [0, 1].some(i => isInSeat(player, match, i) && isInSeat(opponent, match, 1 - i)));
}

/** @param {Query} query @returns {Promise<MatchPage>} */
async function askMatches(query) {
    if (!report)
        return ask("match_page", filterOf(query));
    return { ...await ask("match_page", { batch: query.batch }), matches: heldMatches(query) };
}

/** @param {MatchPage} page @param {string} view @param {Query} query */
function matchFilter({ batch, players, stages }, view, query) {
    const onchange = fieldToAddress(view, { ...query, after: "" });
    /** @param {string} label @param {string} name */
    const choice = (label, name) => h("label", label, h("select", { name, onchange },
        h("option", { value: "" }, "Anyone"),
        [...new Set([...players, String(query[name] ?? "")])].filter(Boolean).map(each =>
            h("option", { value: each, selected: each === query[name] }, each))));
    /** @param {string} label @param {string} name */
    const tick = (label, name) => h("label.tick",
        h("input", { name, type: "checkbox", checked: query[name] === "1", onchange }), label);
    const hasHistory = batch.schedule === "league" && filterOf({ ...query, history: "" }).current &&
        (batch.rank_by || ![query.player, query.opponent].every(namesVersion));
    return h("div.row.fields.match-filter",
        players.length > 2 && [view !== "player" && choice("Player", "player"),
            choice("Against", "opponent")],
        stages > 1 && h("label", stageWord(batch), h("input", { name: "stage", type: "number" },
            { min: 1, max: stages, placeholder: "Any", value: query.stage ?? "", onchange })),
        batch.keep === null &&
            tick(batch.rank_by ? "Only forfeits and void matches" : "Only forfeits", "forfeits"),
        Boolean(hasHistory) &&
            tick(`Also ${batch.rank_by ? "referees and " : ""}versions that are not current`,
                "history"));
}

/** @param {BatchRules} batch */
function stageWord(batch) {
    return batch.schedule === "league" ? "Lap" : "Stage";
}

/** @param {MatchPage} page @param {string} view @param {Query} query */
function matchPager({ batch, score, matches, previous, next }, view, query) {
    // A score leaves out void matches and history, which the list has.
    const total = query.stage || query.forfeits === "1" || (score ? batch.rank_by : query.tuning)
        ? null : score ? matchesIn(score) : batch.done;
    const position = matches.length === 0 ? "No match fits."
        : `Numbers ${whole(matches[0].number)} to ${whole(matches[matches.length - 1].number)}` +
            (total ? ` · ${counted(total, "match", "matches")} in all` : "");
    /** @param {Whole | null} after */
    const page = after => after === null ? null : address(view, { ...query, after: after || "" });
    return pager(position, page(previous), page(next));
}

/** @param {MatchPage} page @param {string} view that shows it @param {Query} query */
function matchesPanel(page, view, query) {
    const { batch, matches } = page;
    return panel("Matches",
        report ? batch.done > heldMatches({ batch: batch.batch }).length &&
            note(`This report holds ${whole(heldMatches({ batch: batch.batch }).length)} of the `,
                `tournament's ${whole(batch.done)} matches. Finals, forfeits and one for each `,
                "leading pair come first.")
            : [matchFilter(page, view, query), matchPager(page, view, query)],
        matches.length > 0 && table(matches, [
            { head: "Match", cell: match => [replayLink(batch, match.number, whole(match.number)),
                match.tuning !== null && h("small.of-tuning", ` tuning ${whole(match.tuning)}`)] },
            page.stages > 1 &&
                { head: stageWord(batch), kind: "muted extra", cell: match => whole(match.stage) },
            { head: "A", kind: "name", cell: match => seatLinks(match)[0] },
            { head: "B", kind: "name", cell: match => seatLinks(match)[1] },
            hasRounds(batch) && { head: "A–ties–B", kind: "number extra", cell: match =>
                record({ wins: match.wins_a, draws: match.ties, losses: match.wins_b }) },
            matches.some(match => match.score_a !== null) && { head: "Score", kind: "number extra",
                cell: match => scorePair(match.score_a, match.score_b) },
            { head: "Result", kind: "words", cell: match => [h("span.extra", matchResult(match)),
                h("span.brief", matchResult({ ...match, player_a: "A", player_b: "B" })),
                match.score_a !== null && h("small.brief", scorePair(match.score_a, match.score_b)),
            ] },
        ]),
        matches.some(match => match.tuning !== null) && tuningNote());
}

/**
 * Where a match stands among those of its two players, or of their versions. A game that is no
 * match has no pairing.
 * @param {"game" | "match"} view @param {Paired & {batch: string, number: Whole}} one
 */
function pairingPanel(view, one) {
    const { batch, number, tuning } = one, pairing = one.version_pairing ?? one.pairing;
    if (!pairing)
        return null;
    const [player, opponent] = "version_a" in one ? seatNames(/** @type {Match} */ (one))
        : [pairing.player, pairing.opponent];
    const theirs = { batch, player, opponent, tuning: tuning ?? "",
        history: one.is_history ? "1" : "" };
    const held = heldMatches(theirs).map(match => match.number);
    const at = held.findIndex(each => each === number);
    const [previous, next] = report ? at < 0 ? [] : [held[at - 1], held[at + 1]]
        : [pairing.previous, pairing.next];
    /** @param {Whole | null | undefined} to @param {Child} label */
    const step = (to, label) => to ? link(view, { batch, number: to }, label)
        : h("span.muted", label);
    return h("section.panel.pairing", { "aria-label": "Pairing" },
        h("p", playerLink(batch, player), " against ", playerLink(batch, opponent),
            tuning ? ` in tuning ${whole(tuning)}` : null,
            !one.is_history && `, in all: ${scoreInWords(pairing)}`),
        !isPlayersReport && h("div.row",
            step(previous, ["← Previous", h("span.extra", " match")]),
            link("matches", theirs, "Their matches"),
            step(next, ["Next", h("span.extra", " match"), " →"])));
}

/**
 * What a league's score counts, unless two versions say it all.
 * @param {Query} query
 */
function whichMatches({ player, opponent, tuning, history }) {
    if (tuning)
        return ` in tuning ${tuning}`;
    return ![player, opponent].every(namesVersion) &&
        (history === "1" ? ", counting every version and tuning" : ", against current versions");
}

/** @param {Query} query @returns {Promise<View>} */
async function matchesView(query) {
    const page = await askMatches(query), { batch, score } = page;
    const names = [query.player, query.opponent].filter(Boolean).map(String);
    const [one, other] = names.map(name => playerLink(batch.batch, name));
    const content = [
        heading(other ? [one, h("span.muted", "against"), other] : one ?? "Matches",
            score ? [h("bdi", score.player), ` has ${scoreInWords(score)}`,
                batch.schedule === "league" && whichMatches(query)] : null, batch.batch),
        matchesPanel(page, "matches", query),
    ];
    return { title: names.join(" against ") || "Matches", content };
}
