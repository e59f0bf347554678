// A sweep's figures, plotted against the deck.
"use strict";

/** charts.css has a colour for each of the first. */
const MOST_LINES = 8, MOST_DECK_LABELS = 5;

/** An axis of no more whole numbers than this has room to label each. */
const MOST_PLACES_LABELLED = 12;

/**
 * Parts the points into lines. Decks share one only if they share a game and a move limit.
 * @param {DeckPoint[]} points @returns {DeckLine[]}
 */
function linesOf(points) {
    /** @param {"game" | "max_moves"} field */
    const varies = field => points.some(({ deck }) => deck[field] !== points[0].deck[field]);
    const namesGame = varies("game"), namesLimit = varies("max_moves");
    /** @type {Map<string, DeckLine>} */
    const lines = new Map();
    for (const point of points) {
        const { deck: { game, max_moves: limit }, size } = point;
        const key = [game, size?.key, limit].filter(Boolean).join("-");
        const name = [namesGame && game, size?.name,
            namesLimit && (limit ? `move limit ${whole(limit)}` : "no move limit")];
        const line = lines.get(key) ?? { key, name: name.filter(Boolean).join(", "), points: [],
            colour: `series-${lines.size % MOST_LINES}` };
        line.points.push(point);
        lines.set(key, line);
    }
    return [...lines.values()];
}

/**
 * A grid of RANKSxCOPIES has one of the two along the axis, and a line for each value of the other.
 * @param {SweptDeck[]} decks @returns {DeckLayout | null}
 */
function gridLayout(decks) {
    if (!decks.every(({ deck }) => /^\d+x\d+$/.test(`${deck}`)))
        return null;
    const sized = decks.map(deck => {
        const [ranks, copies] = `${deck.deck}`.split("x").map(Number);
        return { deck, ranks, copies };
    });
    const byCopies = new Set(sized.map(each => each.copies)).size >
        new Set(sized.map(each => each.ranks)).size;
    sized.sort((a, b) => byCopies ? a.ranks - b.ranks || a.copies - b.copies
        : a.copies - b.copies || a.ranks - b.ranks);
    const lines = linesOf(sized.map(({ deck, ranks, copies }) => byCopies
        ? { deck, at: copies, size: { key: `${ranks}x`, name: counted(ranks, "rank") } }
        : { deck, at: ranks, size: { key: `x${copies}`,
            name: `${counted(copies, "copy", "copies")} of each rank` } }));
    const hasTwins = lines.some(({ points }) =>
        points.some((point, i) => point.at === points[i - 1]?.at));
    return hasTwins || lines.length > MOST_LINES ? null
        : { lines, isGrid: true, across: byCopies ? "Copies of each rank" : "Ranks" };
}

/**
 * Any other decks stand in the order of their numbers, and are named if there is room.
 * @param {SweptDeck[]} decks @returns {DeckLayout}
 */
function rowLayout(decks) {
    const lines = linesOf(decks.map((deck, i) => ({ deck, at: i + 1 })));
    const isNamed = decks.length <= MOST_DECK_LABELS &&
        decks.every(({ deck }) => `${deck}`.length * decks.length <= 36);
    return { lines, isGrid: false, across: isNamed ? "Deck" : "Deck, by its # in the table",
        names: isNamed ? decks.map(({ deck }) => `${deck}`) : undefined };
}

/**
 * Fits the axis to the lines, and sets them a little apart so that no dot hides another.
 * @param {DeckLayout} layout
 */
function spreadOut({ lines, isGrid, names, across }) {
    const places = lines.flatMap(({ points }) => points.map(point => point.at));
    const low = Math.min(...places), high = Math.max(...places);
    const room = Math.max(0.5, (high - low) / 30);
    const apart = isGrid ? Math.min(0.8 / lines.length, (high - low + 2 * room) / 40) : 0;
    /** @type {Label[]} */
    const xLabels = high - low >= MOST_PLACES_LABELLED ? labelled([low, high])
        : [...new Set(places)].sort((a, b) => a - b).map(at => [at, names?.[at - 1] ?? whole(at)]);
    return {
        axis: { x: [low - room, high + room], across, xLabels },
        spread: lines.map(({ colour, points }, i) => ({ colour, points: points.map(({ deck, at }) =>
            ({ deck, at: at + apart * (i - (lines.length - 1) / 2) })) })),
    };
}

/** @param {DeckLayout} layout @param {DeckMeasure} measure */
function sweepChart(layout, { up, of, say, reach = [], rules = [] }) {
    const { axis, spread } = spreadOut(layout);
    /** @param {SweptDeck} deck */
    const figures = deck => of(deck).flatMap(each => each ?? []);
    const values = spread.flatMap(({ points }) => points.flatMap(({ deck }) => figures(deck)));
    const axes = { ...axis, ...fineAxis([...values, ...reach, ...rules], say), up };
    /** @param {string} kind @param {number[][]} points @param {Child[]} more */
    const stroke = (kind, points, ...more) =>
        svg("polyline", { class: `line ${kind}`, points: pointList(points, axes) }, more);
    /** @param {DeckPoint} point */
    function mark({ deck, at }) {
        const [value, ...ends] = figures(deck);
        return [stroke("whisker", ends.map(end => [at, end])),
            stroke(deck.basis === "partial" ? "dot faint" : "dot", [[at, value], [at, value]],
                svg("title", `${deck.deck}: ${say(value, 3)}`))];
    }
    return chart(axes, [
        rules.map(rule => stroke("cursor", axes.x.map(end => [end, rule]))),
        spread.map(({ colour, points }) => svg("g", { class: colour },
            layout.isGrid && stroke("", points.map(({ deck, at }) => [at, figures(deck)[0]])),
            points.map(mark)))]);
}

/** @param {(number | null)[]} shares */
function inPoints(...shares) {
    return shares.map(share => share === null ? null : 100 * share);
}

/** @param {DeckLayout} layout whose decks all have games */
function sweepPanels(layout) {
    const decks = layout.lines.flatMap(({ points }) => points.map(point => point.deck));
    const partial = decks.find(deck => deck.basis === "partial");
    /** @param {SweptDeck[]} some */
    const limitsOf = some => [...new Set(some.flatMap(deck => Number(deck.max_moves) || []))];
    const limits = limitsOf(decks);
    // One that is far above its games would flatten the plot.
    const rules = limitsOf(decks.filter(deck => Number(deck.max_moves) <= 2 * deck.mean_moves));
    return [
        panel("A’s lead",
            sweepChart(layout, { up: "A’s wins less B’s, in percentage points", reach: [0],
                of: deck => inPoints(deck.lead, deck.low_lead, deck.high_lead), say: signed }),
            note("The fairest deck is the nearest to 0. Whiskers are 95% intervals, so where one ",
                "crosses 0 the lead may be only chance. A batch of all deals has none. ",
                layout.isGrid && layout.lines.length > 1 && "The lines are set a little apart. ",
                partial ? h("span.warning", "Faint dots are unfinished batches of all deals. ",
                    partial.basis_note) : null)),
        h("div.pair",
            panel("Draws",
                sweepChart(layout, { up: "Games that are drawn", reach: [0], say: sayPercent,
                    of: deck => inPoints(deck.share_draw, deck.low_draw, deck.high_draw) }),
                note(limits.length === 0 ? "With no move limit, only an endless game is drawn."
                    : `Games are drawn at their move limit: ${limits.map(whole).join(", ")}.`)),
            panel("Length",
                sweepChart(layout, { up: "Mean length in moves", rules, say: briefly,
                    of: deck => [deck.mean_moves, deck.low_mean, deck.high_mean] }),
                rules.length > 0 && note("A dashed line is a move limit."))),
    ];
}

/**
 * A box for each line. `off`, in the address, lists the keys of those that are not ticked.
 * @param {DeckLine[]} lines @param {string[]} off @param {Query} query
 */
function lineSwitches(lines, off, query) {
    /** @param {Event & {currentTarget: HTMLElement}} event */
    function onchange({ currentTarget }) {
        const unticked = [...currentTarget.querySelectorAll("input")].filter(box => !box.checked);
        location.assign(
            address("sweep", { ...query, off: unticked.map(box => box.name).join(" ") }));
    }
    return h("p.legend", { onchange }, lines.map(({ key, name, colour }) =>
        h("label", { class: `switch ${colour}` },
            h("input", { type: "checkbox", name: key, checked: !off.includes(key) }), name)));
}

/** @param {DeckLayout} layout @param {Query} query */
function sweepPlots(layout, query) {
    const isChoice = layout.lines.length > 1;
    const off = isChoice ? String(query.off ?? "").split(" ") : [];
    const lines = layout.lines.filter(({ key }) => !off.includes(key))
        .map(line => ({ ...line, points: line.points.filter(({ deck }) => deck.games > 0) }))
        .filter(({ points }) => points.length > 0);
    return [
        isChoice ? lineSwitches(layout.lines, off, query)
            : layout.isGrid && legend(h("span.marked.series-0", layout.lines[0].name)),
        h("div.stage", lines.length > 0 ? sweepPanels({ ...layout, lines })
            : emptyState("Nothing to plot", h("p", "Tick a line that has results."))),
    ];
}
