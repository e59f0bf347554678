// A batch's page: its settings and progress, then the panels for its kind.
"use strict";

/** @param {BatchAnswer} answer */
function settingsPanel(answer) {
    const { batch, last_number: lastNumber } = answer;
    /** @param {Whole | null} value */
    const ifSet = value => value === null ? null : whole(value);
    const view = replayView(batch), takesLabel = view === "game" && hasLabels(batch);
    return h("section.panel", { "aria-label": "Progress and settings" },
        progress(batch),
        h("div.spread.settings",
            facts({
                "Found": batch.found === null ? null
                    : replayLink(batch, batch.found, `Game ${whole(batch.found)}`),
                "Deals that a game stands for": ifSet(batch.class_size),
                "Seed": batch.seed === null ? null : String(batch.seed),
                "Referee": batch.referee && h("code", { title: batch.referee },
                    batch.referee.slice(0, 12)),
                "Referee's arguments": batch.referee_args ? h("code", batch.referee_args) : null,
                "Ranks by": batch.rank_by,
                "Move limit": ifSet(batch.max_moves),
                "Rounds a match": ifSet(batch.rounds),
                "Matches a pairing": ifSet(batch.repeat),
                "Draw margin": ifSet(batch.draw_margin || null),
                "Keeps": batch.keep,
                "Deadline": batch.closes ? localTime(batch.closes) : null,
                "Versions in 24 hours": ifSet(batch.quota),
                "Priority": batch.priority ? signed(batch.priority) : null,
            }),
            !report && lastNumber !== 0 && (takesLabel
                ? askForm("Game number or label", { size: 14 },
                    field => openGame(answer, typedIn(field)))
                : jumpForm(`${capitalised(view)} number`, lastNumber,
                    number => location.assign(address(view, { batch: batch.batch, number }))))));
}

/** @param {Batch} batch */
function noResults(batch) {
    const canResume = batch.state === "paused" || batch.state === "failed";
    return emptyState("No results yet", h("p",
        isPending(batch) ? "They appear as the daemon plays." : "Nothing is being played.",
        canResume && [" ", h("code", "tourney resume"), " puts the batch back in the queue."]));
}

/**
 * The ways to see a card batch among others.
 * @param {Batch} batch
 */
function studyLinks(batch) {
    const group = groupOf(batch);
    return [
        Boolean(group && batch.deck) && canAsk("sweep", { group }) &&
            h("a", { href: address("sweep", { group }) }, "See the sweep"),
        overlayLink({ batch: batch.batch }, "Overlay another batch"),
        !report && batch.kind === "tournament" &&
            h("a", { href: address("games", { batch: batch.batch }) }, "Find games"),
    ].map(each => each && [" · ", each]);
}

/** @param {Query} query @returns {Promise<View>} */
async function batchView(query) {
    const answer = await ask("batch", { batch: query.batch }), { batch } = answer;
    const hasCards = batch.keep !== null;
    const cardPanels = () => hasCards && [lengthsPanel(answer), notablePanels(answer)];
    const isListed = !report && batch.kind !== "tournament" && answer.stats.games > 0;
    const search = isListed ? await searchGames(answer, query) : null;
    const results = batch.kind === "tournament" ? await tournamentPanels(answer, query, cardPanels)
        : answer.stats.games === 0 ? noResults(batch) : [sharesPanel(answer), cardPanels(),
            search && gamesPanel(answer, search, "batch", query)];
    const content = [
        heading([h("bdi", batch.batch), stateBadge(batch)],
            [describeBatch(batch), hasCards && studyLinks(batch)]),
        settingsPanel(answer),
        results,
        hasCards && failuresPanel(answer),
    ];
    return { title: batch.batch, content, isPartial: search?.isOver === false };
}
