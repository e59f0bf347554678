// One player's page, and the fuller one of that player's own report.
"use strict";

/** @param {PlayerAnswer} answer */
function placePanel({ batch, version, versions, standing: own, players, remarks }) {
    const state = versions.find(row => row.version === version)?.state ?? "an older version";
    return h("section.panel", { "aria-label": "Place" },
        own ? facts({
            "Place": `${whole(own.rank)} of ${whole(players)}`,
            "Mean score": own.mean_score === null ? null : meanScore(own.mean_score),
            "Share of points": shareOfPoints(own),
            "Wins–draws–losses": record(own),
            "Byes": own.byes ? whole(own.byes) : null,
            "Forfeits": own.forfeits ? whole(own.forfeits) : null,
            "Void matches": own.voids ? whole(own.voids) : null,
            "Mean lead": hasRounds(batch) || own.mean_score !== null ? hundredths(own.round_margin)
                : null,
            "Elo": eloWithMargin(own) || null,
            "Matches to come": own.to_come ? whole(own.to_come) : null,
        }) : h("p", "No version of this player is in the standings."),
        own?.version !== version && note(
            own ? `The standings count version ${own.version}. ` : null,
            `The results below are those of version ${version} (${state}).`),
        warnings(remarks));
}

/** @param {PlayerAnswer} answer */
function opponentsPanel({ batch, player, version, opponents }) {
    /** @param {PlayerAnswer["opponents"][0]} row */
    const name = row => playerLink(batch.batch, row.opponent, versioned(row.opponent, row.version));
    const one = versioned(player, version);
    return opponents.length === 0 ? emptyState("No matches yet") : panel("Opponents",
        table(opponents, [
            { head: "Opponent", kind: "name", cell: name },
            { head: "Share", kind: "number", cell: shareOfPoints },
            { head: "W–D–L", kind: "number", cell: row =>
                pairLink(batch.batch, { player, opponent: row.opponent }, record(row)) },
            opponents.some(row => row.forfeits) &&
                { head: "Forfeits", kind: "number", cell: row => whole(row.forfeits) },
            ...meanColumns(batch, opponents),
            !report && opponents.length > 1 && { head: "", kind: "number extra", cell: row => link(
                "compare", { batch: batch.batch, one, other: row.opponent }, "Compare") },
        ]),
        note("The hardest come first."));
}

/** @param {string} title @param {BatchRules} batch @param {OwnMatch[]} matches */
function replaysPanel(title, batch, matches) {
    return panel(title, table(matches, [
        { head: "Match", cell: match => replayLink(batch, match.number, whole(match.number)) },
        { head: "Opponent", kind: "name", cell: row => playerLink(batch.batch, row.opponent) },
        { head: "Result", cell: match => match.result },
        hasRounds(batch) && { head: "Rounds W–D–L", kind: "number", cell: record },
        matches.some(match => match.score !== null) && { head: "Score", kind: "number",
            cell: match => scorePair(match.score, match.opponent_score) },
    ]));
}

/** @param {PlayerAnswer} answer */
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

/** @param {PlayersReport} answer */
function logsPanel({ batch, logs }) {
    return logs.length > 0 && panel("Your stderr",
        logs.map(({ number, opponent, stderr }, i) => h("details", { open: i === 0 && "" },
            h("summary", replayLink(batch, number, `Match ${whole(number)}`), " against ",
                h("bdi", opponent)),
            h("pre.log", stderr))),
        note(`From ${counted(logs.length, "match", "matches")}: forfeits first, then the worst.`));
}

/** @param {PlayersReport} answer */
function ownReportPanels(answer) {
    const { batch, closest, worst } = answer;
    return [
        closest.length > 0 && h("div", { class: worst.length > 0 && "pair" },
            replaysPanel("Closest matches", batch, closest),
            worst.length > 0 && replaysPanel("Worst matches", batch, worst)),
        logsPanel(answer),
        answer.standings.length > 0 && standingsPanel(answer, answer.player),
    ];
}

/** @param {Query} query @returns {Promise<View>} */
async function playerView(query) {
    const answer = await ask("player", { batch: query.batch, player: query.player });
    const { batch, player, version } = answer;
    const about = [batch.game, batch.schedule, batch.state].filter(Boolean).join(" · ");
    const content = [
        isPlayersReport
            ? heading(h("bdi", versioned(player, version)), [h("bdi", batch.batch), ` · ${about}`])
            : heading(h("bdi", versioned(player, version)), about, batch.batch),
        placePanel(answer),
        ratingPanel(answer),
        versionsPanel(answer),
        opponentsPanel(answer),
        forfeitsPanel(answer),
        isPlayersReport ? ownReportPanels(/** @type {PlayersReport} */ (answer))
            : matchesPanel(await askMatches({ ...query, player }), "player", query),
    ];
    return { title: `${player} in ${batch.batch}`, content, refresh: paceOf(batch) };
}
