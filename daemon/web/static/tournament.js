// A tournament's page: which panels it has.
"use strict";

/** @param {Duel} duel @param {Remarks} remarks */
function duelPanel(duel, { verdict }) {
    return panel(`${duel.player} against ${duel.opponent}`,
        verdict && h("p.verdict", `SPRT: ${verdict}`),
        facts({
            "Wins–draws–losses": record(duel),
            "Elo difference (95%)": duel.elo_difference === null ? "not bounded"
                : `${signed(duel.elo_difference, 1)} ±${decimal(duel.elo_difference_margin)}`,
            "Likelihood of superiority": `${decimal(100 * duel.superiority, 2)}%`,
            "Log-likelihood ratio": verdict &&
                `${signed(duel.sprt_ratio, 2)} (stops at ±${decimal(duel.sprt_bound, 2)})`,
        }),
        note("These figures are from the side of ", h("bdi", duel.player), "."));
}

/**
 * @param {BatchAnswer} answer @param {Query} query
 * @param {() => Child} cardPanels what a tournament of cards shares with other batches of cards
 * @returns {Promise<Child>}
 */
async function tournamentPanels(answer, query, cardPanels) {
    const { batch } = answer, isLeague = batch.schedule === "league";
    if (answer.stats.games === 0 && answer.matches.length === 0) {
        return [
            isLeague && batch.state === "done" ? emptyState("No results yet",
                h("p", "A league needs two players. ", h("code", "tourney submit"), " adds one."))
                : noResults(batch),
            isLeague && answer.standings.length > 0 && standingsPanel(answer, null),
            await trialPanels(batch),
            submissionsPanel(answer),
            await rosterPanels(batch),
        ];
    }
    return [
        answer.duel && duelPanel(answer.duel, answer.remarks),
        standingsPanel(answer, null, stagesOf(batch, answer.pairings)),
        await trialPanels(batch),
        submissionsPanel(answer),
        await rosterPanels(batch),
        stagesPanel(answer),
        !answer.duel && answer.head_to_head.length > 0 && crosstablePanel(answer, query),
        cardPanels(),
        matchesPanel(await askMatches(query), "batch", query),
    ];
}
