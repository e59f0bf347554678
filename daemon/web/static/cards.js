// The results of card games: who won, how long they took, and which are worth replaying.
"use strict";

/** @param {Stats} stats @param {Share} key */
function certainty(stats, key) {
    if (stats.basis === "exact")
        return `exactly ${stats[`fraction_${key}`]?.replace(/\/1$/, "")}`;
    return stats.basis === "partial" ? "so far"
        : `${percent(stats[`low_${key}`])} to ${percent(stats[`high_${key}`])}`;
}

/** @param {Stats} stats */
function leadCertainty({ basis, low_lead: low, high_lead: high }) {
    if (low === null || high === null)
        return basis === "exact" ? "exact" : "so far";
    return `${percentagePoints(low)} to ${percentagePoints(high)}`;
}

/** @param {number} moves */
function meanLength(moves) {
    return moves < 1e12 ? decimal(moves) : compact(moves);
}

/** @param {BatchAnswer} answer */
function sharesPanel({ stats }) {
    /** @type {[Winner, Share, string, number][]} */
    const outcomes = [["A", "a", "A wins", stats.wins_a], ["draw", "draw", "Draws", stats.draws],
        ["B", "b", "B wins", stats.wins_b]];

    return panel("Outcomes",
        h("div.stack", outcomes.map(([side, key, , count]) => count > 0 && h("span",
            { class: `side-${side}`, style: `flex-grow: ${100 * stats[`share_${key}`]}` }))),
        h("div.shares", outcomes.map(([side, key, name, count]) => h("div",
            h("p", marked(side, name)),
            h("p.big", percent(stats[`share_${key}`])),
            h("p.muted", certainty(stats, key)),
            h("p.muted",
                counted(stats[`deals_${key}`] ?? count, stats.deals_a === null ? "game" : "deal"),
                side === "draw" && stats.endless > 0 &&
                    `, ${whole(stats.deals_endless ?? stats.endless)} endless`)))),
        h("p", "A’s lead over B: ", h("span.strong", percentagePoints(stats.lead)), " points ",
            h("span.muted", `(${leadCertainty(stats)})`)),
        h("p", { class: stats.basis === "partial" ? "note warning" : "note" },
            stats.basis_note ?? "The ranges are 95% intervals."));
}

/** @param {BatchAnswer} answer */
function lengthsPanel({ stats, histogram }) {
    return histogram.length > 0 && panel("Length in moves",
        facts({
            "Shortest": whole(stats.shortest),
            "Median": whole(stats.median),
            "Mean": meanLength(stats.mean_moves),
            "90th percentile": whole(stats.p90),
            "99th percentile": whole(stats.p99),
            "Longest won": whole(stats.longest),
        }),
        lengthChart(histogram),
        stats.longest_note && note(stats.longest_note));
}

/**
 * @template {ListedGame} Row
 * @param {Batch} batch @param {Row[]} games @param {Column<Row>} detail
 */
function gameTable(batch, games, detail) {
    return table(games, [
        { head: "Game", cell: game => replayLink(batch, game.number, whole(game.number)) },
        games.some(game => game.label) &&
            { head: "Label", kind: "words", cell: game => game.label },
        detail,
        { head: "Moves", kind: "number", cell: game => whole(game.moves) },
        games.some(game => game.tricks !== null) &&
            { head: "Tricks", kind: "number extra", cell: game => whole(game.tricks) },
    ]);
}

/** @param {BatchAnswer} answer */
function notablePanels({ batch, stats, longest, endless }) {
    return h("div.pair",
        panel("Longest won games", longest.length === 0 ? note("No game has been won.")
            : gameTable(batch, longest, { head: "Winner", cell: game => marked(game.winner) })),
        panel("Endless games",
            endless.length > 0 && gameTable(batch, endless,
                { head: "Cycle", kind: "number", cell: game => whole(game.cycle_length) }),
            stats.endless > endless.length &&
                note(`${whole(endless.length)} of ${whole(stats.endless)} are listed. `, !report &&
                    h("a", { href: address("games", { batch: batch.batch, ending: "endless" }) },
                        "See more")),
            stats.endless === 0 && note(batch.max_moves === null
                ? "None. A game is endless once a position repeats."
                : "None. With a move limit, a game that repeats is drawn at the limit.")));
}

/** @param {BatchAnswer} answer */
function failuresPanel({ batch, failures }) {
    return failures.length > 0 && panel("Could not be played",
        table(failures, [
            { head: "Game", cell: failure => whole(failure.number) },
            { head: "Label", kind: "words", cell: failure => failure.label },
            { head: "Reason", kind: "words", cell: failure => failure.error },
        ]),
        batch.failures > failures.length && note(
            `The first ${failures.length} of ${whole(batch.failures)}. The SQL view `,
            h("code", "failures"), " has them all."));
}
