// One player's results: against each opponent, in notable matches, and on stderr.
"use strict";

/** @param {Results} answer */
function opponentsPanel({ batch, player, version, opponents }) {
    /** @param {Results["opponents"][0]} row */
    const name = row => playerLink(batch.batch, row.opponent, versioned(row.opponent, row.version));
    const one = versioned(player, version);
    return opponents.length === 0 ? emptyState("No matches yet") : panel("Opponents",
        table(opponents, [
            { head: "Opponent", kind: "name", cell: name },
            { head: "Share", kind: "number", cell: shareOfPoints },
            { head: "W–D–L", kind: "number", cell: row =>
                pairLink(batch.batch, { player: one, opponent: row.opponent }, record(row)) },
            opponents.some(row => row.forfeits) &&
                { head: "Forfeits", kind: "number", cell: row => whole(row.forfeits) },
            ...meanColumns(batch, opponents),
            !site.isSaved && !site.isOnePlayers && opponents.length > 1 &&
                { head: "", kind: "number", cell: row => link("compare",
                    { batch: batch.batch, one, other: row.opponent }, "Compare") },
        ]),
        note("The hardest come first."));
}

/** @param {BatchRules} batch @param {OwnMatch[]} matches */
function replaysTable(batch, matches) {
    return table(matches, [
        { head: "Match", cell: match => replayLink(batch, match.number, whole(match.number)) },
        { head: "Opponent", kind: "name", cell: row => playerLink(batch.batch, row.opponent) },
        { head: "Result", cell: match => match.result },
        hasRounds(batch) && { head: "Rounds W–D–L", kind: "number", cell: record },
        matches.some(match => match.score !== null) && { head: "Score", kind: "number",
            cell: match => scorePair(match.score, match.opponent_score) },
    ]);
}

/** @param {Results} answer */
function forfeitsPanel({ batch, forfeits, opponents }) {
    const total = opponents.reduce((sum, row) => sum + row.forfeits, 0);
    return forfeits.length > 0 && panel("Forfeits",
        table(forfeits, [
            { head: "Match", cell: match => replayLink(batch, match.number, whole(match.number)) },
            { head: "Opponent", kind: "name", cell: row => playerLink(batch.batch, row.opponent) },
            hasRounds(batch) && { head: "Round", kind: "number",
                cell: ({ wins, draws, losses }) => whole(wins + draws + losses + 1) },
            { head: "Cause", kind: "words", cell: match => match.cause ?? "not recorded" },
        ]),
        total > forfeits.length && note(`The first ${forfeits.length} of ${whole(total)}.`));
}

/** @param {OwnResults} answer */
function logsPanel({ batch, logs }) {
    return logs.length > 0 && panel("Your stderr",
        h("div.column", logs.map(({ number, opponent, stderr }, i) => h("details",
            { "data-key": number, open: i === 0 },
            h("summary", replayLink(batch, number, `Match ${whole(number)}`), " against ",
                h("bdi", opponent)),
            logBox(stderr)))),
        note(`From ${counted(logs.length, "match", "matches")}: forfeits first, then the worst.`));
}

/** @param {OwnResults} answer */
function extremesPanels({ batch, closest, worst }) {
    return closest.length > 0 && h("div", { class: worst.length > 0 && "pair" },
        panel("Closest matches", replaysTable(batch, closest)),
        worst.length > 0 && panel("Worst matches", replaysTable(batch, worst)));
}
