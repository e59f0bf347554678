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

/** @param {OwnResults & Tables} answer */
function ownReportPanels(answer) {
    return [extremesPanels(answer), logsPanel(answer),
        answer.standings.length > 0 && standingsPanel(answer, answer.player)];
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
        predictabilityPanel(answer),
        forfeitsPanel(answer),
        isPlayersReport ? ownReportPanels(/** @type {PlayersReport} */ (answer))
            : matchesPanel(await askMatches(query), "player", query),
    ];
    return { title: `${player} in ${batch.batch}`, content };
}
