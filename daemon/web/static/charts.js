// Plots. The marks stretch with the page and the labels are HTML, so nothing needs measuring.
"use strict";

/** A histogram of fewer bars has room on both sides, so that one bar is not a wall. */
const LEAST_SLOTS = 9;

/**
 * Where `value` lies from `low` to `high`, in percent.
 * @param {number} value @param {number[]} range
 */
function along(value, [low, high]) {
    return 100 * (value - low) / (high - low || 1);
}

/**
 * A few round whole numbers within a range.
 * @param {number[]} range
 */
function ticks([low, high]) {
    const least = Math.max(1, (high - low) / 6), power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find(factor => factor * power >= least) ?? 10);
    const first = Math.ceil(low / step), length = Math.floor(high / step) - first + 1;
    return Array.from({ length }, (_, i) => (first + i) * step);
}

/**
 * As ticks(), but finer than whole numbers where the range is small.
 * @param {number[]} range
 */
function fineTicks(range) {
    return ticks(range.map(end => end * 1e6)).map(tick => tick / 1e6);
}

/** @param {number[]} range @returns {[number, string][]} */
function labelled(range) {
    return ticks(range).map(tick => [tick, compact(tick)]);
}

/** @param {Child[]} entries */
function legend(...entries) {
    return h("p.legend", entries);
}

/**
 * @param {{x: number[], y: number[], across: string, up: string,
 *     sayY?: (tick: number) => string, xLabels?: [number, string][], yTicks?: number[]}} axes
 * @param {Child} marks drawn in a square of 100, with y upwards
 */
function chart({ x, y, across, up, sayY = tick => compact(Math.abs(tick)), xLabels = labelled(x),
    yTicks = ticks(y) }, marks) {
    return h("figure.chart", { role: "img", "aria-label": `${up}, by ${across.toLowerCase()}` },
        h("p.note", up),
        h("div.plot",
            yTicks.map(tick => h("span", { class: tick ? "y" : "y zero" },
                { style: `bottom: ${along(tick, y)}%` }, h("span", sayY(tick)))),
            xLabels.map(([at, text]) => h("span.x", { style: `left: ${along(at, x)}%` }, text)),
            svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, marks)),
        h("p.note.across", across));
}

/** @param {number[][]} points @param {{x: number[], y: number[]}} axes */
function pointList(points, { x, y }) {
    return points.map(([a, b]) => `${along(a, x).toFixed(2)},${along(b, y).toFixed(2)}`).join(" ");
}

/** @param {Bin} bin */
function binWords({ from_moves: from, to_moves: to }) {
    if (to === null)
        return `${counted(from, "move")} or more`;
    return from === to ? counted(from, "move") : `${whole(from)} to ${whole(to)} moves`;
}

/**
 * An axis with a slot for each bin. Those after the even ones are off its scale, and are named.
 * @param {Bin[]} bins
 */
function binAxis(bins) {
    const start = BigInt(bins[0].from_moves);
    const width = BigInt(bins[0].to_moves ?? start) - start + 1n;
    const odd = bins.filter(({ from_moves: from, to_moves: to }, i) =>
        to === null || BigInt(from) !== start + BigInt(i) * width ||
        BigInt(to) - BigInt(from) >= width);
    const span = Number(width) * (bins.length - odd.length), low = Number(start);
    // Where each bin is one length, its label goes under its middle.
    const shift = width === 1n ? 0.5 : 0;
    /** @type {[number, string][]} */
    const xLabels = labelled([low, low + span - 2 * shift])
        .map(([at, text]) => [(at - low) / Number(width) + shift, text]);
    const room = Math.max(0, (LEAST_SLOTS - bins.length) / 2);
    return { odd, axis: { x: [-room, bins.length + room], xLabels, across: "Moves" } };
}

/** @param {Bin[]} odd */
function oddBinsNote(odd) {
    return odd.length > 0 && note(odd.length > 1 ? "The last two bars are" : "The last bar is",
        ` off the scale, with the games of ${odd.map(binWords).join(", and of ")}.`);
}

/** @param {Bin[]} bins */
function lengthChart(bins) {
    const { odd, axis } = binAxis(bins), slot = 100 / (axis.x[1] - axis.x[0]);
    const y = [0, 1.05 * Math.max(...bins.map(bin => bin.games))];
    const isByClasses = bins[0].deals !== null, unit = isByClasses ? "deal" : "game";
    /** @param {string} kind @param {number} games @param {number} i */
    const bar = (kind, games, i) => games > 0 && svg("rect",
        { class: kind, x: along(i + 0.06, axis.x) },
        { width: 0.88 * slot, height: Math.max(0.5, along(games, y)) },
        svg("title", `${binWords(bins[i])}: ${counted(bins[i].deals ?? bins[i].games, unit)}`));
    const bars = bins.map((bin, i) => [bar(odd.includes(bin) ? "bar rest" : "bar", bin.games, i),
        bar("bar limit", bin.at_limit, i)]);
    const stopped = bins.reduce((sum, bin) => sum + BigInt(bin.deals_at_limit ?? bin.at_limit), 0n);
    const limited = counted(stopped === 1n ? 1 : String(stopped), unit);
    return [chart({ ...axis, y, up: isByClasses ? "Classes of deals" : "Games" }, bars),
        stopped > 0 && legend(marked("draw", `${limited} stopped by the move limit`)),
        oddBinsNote(odd)];
}

/** @param {number[][]} lead pairs of a round and A's lead after it */
function leadChart(lead) {
    const rounds = lead[lead.length - 1][0], leads = lead.map(([, each]) => each);
    const y = [Math.min(-1, ...leads) * 1.05, Math.max(1, ...leads) * 1.05];
    const axes = { x: [0, rounds], y, across: "Round", up: "Lead in rounds" };
    /** @param {Side} side @param {(a: number, b: number) => number} clamp */
    const area = (side, clamp) => svg("polygon", { class: `area side-${side}`, points: pointList(
        [[0, 0], ...lead.map(([round, each]) => [round, clamp(0, each)]), [rounds, 0]], axes) });
    return chart(axes, [area("A", Math.max), area("B", Math.min),
        svg("polyline", { class: "line", points: pointList([[0, 0], ...lead], axes) })]);
}

/**
 * A dot with whiskers.
 * @param {number} value @param {number} margin @param {number[]} range
 */
function errorBar(value, margin, range) {
    const left = along(value - margin, range), width = along(value + margin, range) - left;
    return h("div.error-bar", { style: `--zero: ${along(0, range)}%` },
        h("span", { style: `left: ${left}%; width: ${width}%` }));
}
