// Two card batches on one plot, with the differences that `tourney stats` gives.
"use strict";

/** @type {Record<string, string>} */
const MEASURES = { share_a: "A wins", share_b: "B wins", share_draw: "Draws",
    mean_moves: "Mean moves" };

/** The names of the batches that a report can overlay: any one of them with any other. */
const heldForOverlay = new Set([...report?.values() ?? []]
    .flatMap(answer => answer.sides ?? []).map(side => side.stats.batch));

/** @param {Query} query @param {string} text */
function overlayLink(query, text) {
    return (!report || heldForOverlay.has(query.batch)) &&
        h("a", { href: address("overlay", query) }, text);
}

/**
 * A report holds each pair one way round, and is shown that way.
 * @param {Query} pair
 */
function askOverlay({ batch, other }) {
    return ask("overlay",
        canAsk("overlay", { batch, other }) ? { batch, other } : { batch: other, other: batch });
}

/** @param {Overlay} overlay */
function overlaidLengths({ sides }) {
    const { odd, axis } = binAxis(sides[0].histogram);
    const shares = sides.map(({ stats, histogram }) =>
        histogram.map(bin => 100 * bin.games / (stats.games || 1)));
    const axes = { ...axis, ...fineAxis([0, ...shares.flat()], sayPercent),
        up: "Share of its games" };
    const outlines = shares.map((heights, side) => {
        const steps = heights.flatMap((height, i) => [[i, height], [i + 1, height]]);
        const points = pointList([[0, 0], ...steps, [heights.length, 0]], axes);
        return svg("g", { class: `series-${side}` }, svg("polygon", { class: "area", points }),
            svg("polyline", { class: "line", points }));
    });
    return panel("Length in moves",
        legend(sides.map(({ stats }, side) =>
            h("bdi", { class: `marked series-${side}` }, stats.batch))),
        chart(axes, outlines),
        oddBinsNote(odd));
}

/** @param {Overlay} overlay */
function differencesPanel({ sides: [one, other], differences }) {
    /** @param {Difference} row @param {number} value */
    const figure = (row, value) => (row.measure === "mean_moves" ? meanLength : percent)(value);
    /** @param {Difference} row @param {number | null} value */
    const gap = (row, value) => signed((row.measure === "mean_moves" ? 1 : 100) * Number(value), 3);
    return panel("Differences",
        h("p", h("bdi", one.stats.batch), " minus ", h("bdi", other.stats.batch),
            ", in percentage points and in moves."),
        table(differences, [
            { head: "Figure", cell: row => MEASURES[row.measure] },
            { head: "First", kind: "number extra", cell: row => figure(row, row.one) },
            { head: "Second", kind: "number extra", cell: row => figure(row, row.other) },
            { head: "Difference", kind: "number strong", cell: row => gap(row, row.difference) },
            differences.some(row => row.low !== null) && {
                head: "95% interval", kind: "number words",
                cell: row => row.low === null ? "–"
                    : `${gap(row, row.low)} to ${gap(row, row.high)}`,
            },
        ]),
        note(differences[0].note));
}

/** @param {Query} query @returns {Promise<View>} */
async function partnerView(query) {
    const batch = String(query.batch ?? ""), { search, after } = query;
    const found = report ? null : await ask("overview", { cards: 1, search, after });
    const candidates = found?.entries.map(entry => entry.newest)
        ?? (await ask("batches")).filter(each => heldForOverlay.has(each.batch));
    const partners = candidates.filter(each => each.batch !== batch);
    const content = [
        heading("Overlay", "Choose the batch to set beside this one.", batch),
        found && overviewTools(found, "overlay", query),
        panel("Card batches", partners.length === 0 ? note("There is no other.") : table(partners, [
            { head: "Batch", kind: "words", cell: ({ batch: other }) =>
                h("a", { href: address("overlay", { batch, other }) }, other) },
            { head: "Holds", kind: "words extra", cell: describeBatch },
            { head: "Games", kind: "number", cell: each => whole(each.done) },
        ])),
    ];
    return { title: "Overlay", content };
}

/** @param {Query} query @returns {Promise<View>} */
async function overlayView(query) {
    if (!query.other)
        return partnerView(query);
    const overlay = await askOverlay(query), both = overlay.sides.map(side => side.stats);
    const content = [
        heading("Overlay", overlayLink({ batch: query.batch }, "Choose another batch"),
            String(query.batch)),
        h("div.pair", both.map((stats, side) => h("section.panel.overlaid",
            h("h3", h("span", { class: `marked series-${side}` },
                link("batch", { batch: stats.batch }, stats.batch)), stateBadge(stats)),
            h("p.muted", [stats.game, stats.deck && `deck ${stats.deck}`,
                counted(stats.games, "game")].filter(Boolean).join(" · "))))),
        overlay.differences.length === 0
            ? emptyState("Nothing to compare yet", h("p", "Both batches need results."))
            : [overlaidLengths(overlay), differencesPanel(overlay)],
    ];
    return { title: `${both[0].batch} and ${both[1].batch}`, content };
}
