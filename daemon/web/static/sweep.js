// A group of batches that differ in their deck.
"use strict";

const DECKS_A_PAGE = 400;

/**
 * Those of `tourney stats --sort`, with the least first.
 * @type {Map<string, {name: string, of: (deck: SweptDeck) => number}>}
 */
const DECK_ORDERS = new Map([
    ["lead", { name: "Fairest first", of: deck => Math.abs(deck.lead) }],
    ["draws", { name: "Fewest draws first", of: deck => deck.share_draw }],
    ["length", { name: "Shortest first", of: deck => deck.mean_moves }],
]);

/** @param {SweptDeck[]} decks @param {string} sort */
function sortedDecks(decks, sort) {
    const of = DECK_ORDERS.get(sort)?.of;
    return !of ? decks : [...decks.filter(deck => deck.games > 0).sort((a, b) => of(a) - of(b)),
        ...decks.filter(deck => deck.games === 0)];
}

/** @param {SweptDeck} deck */
function meanRange({ low_mean: low, high_mean: high }) {
    return low !== null && high !== null && `${meanLength(low)} to ${meanLength(high)}`;
}

/**
 * @param {SweptDeck[]} decks all of them @param {string} group @param {boolean} isNumbered
 * @returns {(Column<SweptDeck> | false)[]}
 */
function deckColumns(decks, group, isNumbered) {
    /** @param {(deck: SweptDeck) => Child} cell @returns {(deck: SweptDeck) => Child} */
    const ifPlayed = cell => deck => deck.games > 0 ? cell(deck) : "–";
    /** @param {Child} value @param {Child} range */
    const over = (value, range) => [value, h("span.under", range)];
    const search = `${group}/`;
    return [
        isNumbered && { head: "#", kind: "rank", cell: deck => whole(decks.indexOf(deck) + 1) },
        { head: "Batch", kind: "deck", cell: ({ batch, state, game, deck }) => [
            link("batch", { batch }, batch.slice(search.length)), " ",
            state !== "done" && stateBadge({ state }),
            batch !== search + deck && h("span.under", `${game} ${deck}`)] },
        { head: "Games", kind: "number extra", cell: deck => whole(deck.games) },
        decks.some(deck => deck.max_moves !== decks[0].max_moves) &&
            { head: "Move limit", kind: "number extra", cell: deck => whole(deck.max_moves) },
        { head: "A wins", kind: "number extra",
            cell: ifPlayed(deck => over(percent(deck.share_a), certainty(deck, "a"))) },
        { head: "A’s lead", kind: "number",
            cell: ifPlayed(deck => over(percentagePoints(deck.lead), leadCertainty(deck))) },
        { head: "Draws", kind: "number", cell: ifPlayed(deck => percent(deck.share_draw)) },
        { head: "Length", kind: "number extra",
            cell: ifPlayed(deck => over(meanLength(deck.mean_moves), meanRange(deck))) },
        { head: "Compare", kind: "number",
            cell: ({ batch }) => overlayLink({ batch, search }, "Overlay") },
    ];
}

/** @param {SweptDeck[]} decks @param {Query} query @param {boolean} isNumbered */
function decksPanel(decks, query, isNumbered) {
    const sort = String(query.sort ?? ""), first = skippedBy(query);
    const onchange = fieldToAddress("sweep", { ...query, after: "" });
    return panel("Decks",
        h("div.spread",
            h("label.row", "Order", h("select", { name: "sort", onchange },
                h("option", { value: "" }, "As enqueued"),
                [...DECK_ORDERS].map(([value, { name }]) =>
                    h("option", { value, selected: value === sort }, name)))),
            listPager("sweep", query, decks.length, DECKS_A_PAGE)),
        table(sortedDecks(decks, sort).slice(first, first + DECKS_A_PAGE),
            deckColumns(decks, String(query.group), isNumbered)),
        note("A’s lead is in percentage points. The ranges are 95% intervals."));
}

/** @param {string} group */
async function askWholeSweep(group) {
    /** @type {SweptDeck[]} */
    const decks = [];
    for (let after = /** @type {number | null} */ (0); after !== null;) {
        /** @type {Sweep} */
        const page = await ask("sweep", { group, after: after || "" });
        decks.push(...page.decks);
        after = page.next;
    }
    return decks;
}

/** @param {Query} query @returns {Promise<View>} */
async function sweepView(query) {
    const group = String(query.group ?? ""), decks = await askWholeSweep(group);
    if (decks.length === 0)
        throw new Absence(`found no batch with a deck whose name begins '${group}/'`);
    const layout = gridLayout(decks) ?? rowLayout(decks);
    const [limit, ...otherLimits] = new Set(decks.map(deck => deck.max_moves));
    const content = [
        heading(h("bdi", group), [[...new Set(decks.map(deck => deck.game))].join(", "), " · ",
            `a sweep of ${counted(decks.length, "deck")} · `,
            limit !== null && otherLimits.length === 0 && `move limit ${whole(limit)} · `,
            h("a", { href: address("", { group }) }, "See their progress")]),
        decks.some(deck => deck.games > 0) ? sweepPlots(layout, query)
            : emptyState("No results yet", h("p", "They appear as the daemon plays.")),
        decksPanel(decks, query, !layout.isGrid),
    ];
    return { title: group, content };
}
