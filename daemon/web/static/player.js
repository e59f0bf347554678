// One player's page, and the fuller one of that player's own report.
"use strict";

/**
 * The figures that any version has, in the standings or not.
 * @param {BatchRules} batch @param {OwnScore} own
 */
function scoreFacts(batch, own) {
    return {
        "Mean score": own.mean_score === null ? null : meanScore(own.mean_score),
        "Share of points": shareOfPoints(own),
        "Wins–draws–losses": record(own),
        "Forfeits": own.forfeits ? whole(own.forfeits) : null,
        "Void matches": own.voids ? whole(own.voids) : null,
        "Mean lead": hasRounds(batch) || own.mean_score !== null ? hundredths(own.round_margin)
            : null,
    };
}

/** @param {PlayerAnswer} answer @param {Standing} own */
function placeFacts({ batch, players }, own) {
    return facts({
        "Place": hasPlace(own) ? `${whole(own.rank)} of ${whole(players)}` : "No match played",
        ...scoreFacts(batch, own),
        "Byes": own.byes ? whole(own.byes) : null,
        "Elo": eloWithMargin(own) || null,
        "Matches to come": own.to_come ? whole(own.to_come) : null,
    });
}

/**
 * For a version that is not in the standings.
 * @param {PlayerAnswer} answer
 */
function stateFacts({ batch, player, version, versions, standing }) {
    const own = versions.find(row => row.version === version);
    return [
        own !== undefined &&
            facts({ "State": badge(own.state), ...own.wins !== null && scoreFacts(batch, own) }),
        standing ? note("This version has no place. The standings count ",
            playerLink(batch.batch, versioned(player, standing.version)), ".")
            : note("No version of this player is in the standings."),
    ];
}

/** @param {PlayerAnswer} answer */
function placePanel(answer) {
    const { standing, version, remarks } = answer;
    return h("section.panel", { "aria-label": "Place" },
        standing?.version === version ? placeFacts(answer, standing) : stateFacts(answer),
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
    // With the history, a plain name is every version.
    const whose = query.history === "1" ? query : { ...query, player: versioned(player, version) };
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
            : matchesPanel(await askMatches(whose), "player", query),
    ];
    return { title: `${player} in ${batch.batch}`, content };
}
