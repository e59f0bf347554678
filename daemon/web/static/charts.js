// Plots. The marks stretch with the page and the labels are HTML, so nothing needs measuring.
"use strict";

/** A histogram of fewer bars has room on both sides, so that one bar is not a wall. */
const LEAST_SLOTS = 9;

const FINEST_STEP = 1e-6;

/**
 * Where `value` lies from `low` to `high`, in percent.
 * @param {number} value @param {number[]} range
 */
function along(value, [low, high]) {
    return 100 * (value - low) / (high - low || 1);
}

/**
 * A round step that cuts a range into a few parts.
 * @param {number[]} range @param {number} finest
 */
function stepFor([low, high], finest) {
    const least = Math.max(finest, (high - low) / 6, Math.abs(high) / 1e12);
    const power = 10 ** Math.floor(Math.log10(least));
    return power * ([1, 2, 5].find(factor => factor * power >= 0.999 * least) ?? 10);
}

/**
 * The least range that holds these values, and begins and ends on a step.
 * @param {number[]} values @returns {number[]}
 */
function roundRange(values, finest = 1) {
    const low = Math.min(...values), high = Math.max(...values);
    if (low === high)
        return [low === 0 ? 0 : Math.ceil(low) - 1, Math.floor(high) + 1];
    const step = stepFor([low, high], finest);
    const range = [Math.floor(low / step + 1e-9) * step, Math.ceil(high / step - 1e-9) * step];
    return stepFor(range, finest) > step ? roundRange(range, finest) : range;
}

/**
 * Labels for both ends of a range, and for the round numbers that have room between them.
 * @param {number[]} range @param {Say} say @returns {Label[]}
 */
function labelled([low, high], say = briefly, finest = 1) {
    const step = stepFor([low, high], finest), decimals = -Math.floor(Math.log10(step) + 1e-9);
    const first = Math.ceil(low / step + 0.7), length = Math.floor(high / step - 0.7) - first + 1;
    const between = Array.from({ length }, (_, i) => (first + i) * step);
    return [low, ...between, ...high > low ? [high] : []].map(at => [at, say(at, decimals)]);
}

/**
 * An upright axis for values that need not be whole.
 * @param {number[]} values @param {Say} say
 */
function fineAxis(values, say) {
    const y = roundRange(values, FINEST_STEP);
    return { y, yLabels: labelled(y, say, FINEST_STEP) };
}

/** @type {Say} */
function sayPercent(value, decimals) {
    return `${decimal(value, decimals)}%`;
}

/** @param {Child[]} entries */
function legend(...entries) {
    return h("p.legend", entries);
}

/**
 * @param {{x: number[], y: number[], across: string, up: string,
 *     sayY?: Say, xLabels?: Label[], yLabels?: Label[]}} axes
 * @param {Child} marks drawn in a square of 100, with y upwards
 */
function chart({ x, y, across, up, sayY, xLabels = labelled(x), yLabels = labelled(y, sayY) },
    marks) {
    return h("figure.chart", { role: "img", "aria-label": `${up}, by ${across.toLowerCase()}` },
        h("p.note", up),
        h("div.plot",
            yLabels.map(([at, text]) => h("span", { class: at ? "y" : "y zero" },
                { style: `bottom: ${along(at, y)}%` }, h("span", text))),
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
    /** @type {Label[]} */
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
    const y = roundRange([0, ...bins.map(bin => bin.games)]);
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
    const y = roundRange([-1, 1, ...leads]);
    const axes = { x: [0, rounds], y, across: "Round", up: "Lead in rounds",
        yLabels: labelled(y, (at, decimals) => briefly(Math.abs(at), decimals)) };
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
