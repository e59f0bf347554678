// Every player's score against every other, as a heat map.
"use strict";

/** As many as the route covers. */
const MOST_IN_CROSSTABLE = 64;

/**
 * The table is one stop for Tab; the arrows go from link to link.
 * @param {KeyboardEvent} event
 */
function moveInGrid(event) {
    /** @type {Record<string, number[]>} */
    const ways = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
    const cell = document.activeElement?.closest("td"), line = cell?.closest("tr");
    const rows = cell?.closest("table")?.rows;
    if (!ways[event.key] || event.altKey || !cell || !line || !rows)
        return;
    event.preventDefault();
    const [down, right] = ways[event.key];
    for (let far = 1; far <= rows.length; far++) {
        const next = rows[line.rowIndex + far * down]?.cells[cell.cellIndex + far * right];
        const target = next?.querySelector("a");
        if (target) {
            target.focus();
            return;
        }
    }
}

/** @param {number} widest of the figures that are shown together */
function decimalsFor(widest) {
    return widest < 10 ? 2 : widest < 100 ? 1 : 0;
}

/** @type {CellKind} */
const SHARE_CELLS = {
    name: "shares", label: "Share of points", ends: ["ahead", "behind"],
    legend: "The percentage of points that the row took from the column",
    heatOf(meeting) {
        const edge = (meeting.wins - meeting.losses) / matchesIn(meeting);
        // Rounded away from 50, so that the two cells of a pair add up to 100.
        return [edge, whole(50 + Math.sign(edge) * Math.round(50 * Math.abs(edge)))];
    },
};

/** @param {Batch} batch @param {Meeting[]} meetings @returns {CellKind} */
function marginCells(batch, meetings) {
    const widest = Math.max(...meetings.map(meeting => meeting.round_margin ?? 0));
    const unit = batch.rank_by ? "score" : "rounds";
    return {
        name: "margins", label: batch.rank_by ? "Score margins" : "Round margins",
        legend: `The row's mean lead over the column, in ${unit} a match`, ends: SHARE_CELLS.ends,
        heatOf: ({ round_margin: margin }) =>
            [(margin ?? 0) / (widest || 1), signed(margin, decimalsFor(widest))],
    };
}

/** @param {number[]} scores every meeting's mean @returns {CellKind} */
function scoreCells(scores) {
    const low = Math.min(...scores), high = Math.max(...scores);
    const decimals = decimalsFor(Math.max(-low, high));
    return {
        name: "scores", label: "Mean scores", ends: ["high", "low"],
        legend: "The row's mean score against the column",
        heatOf: ({ mean_score: score }) => [(2 * (score ?? 0) - low - high) / (high - low || 1),
            signed(score, decimals).replace("+", "")],
    };
}

/**
 * What the cells can show. The first is the default.
 * @param {Batch} batch @param {Meeting[]} meetings
 */
function cellKinds(batch, meetings) {
    const scores = meetings.flatMap(meeting => meeting.mean_score ?? []);
    const margins = marginCells(batch, meetings);
    if (scores.length === 0)
        return hasRounds(batch) ? [SHARE_CELLS, margins] : [SHARE_CELLS];
    return batch.rank_by === "score" ? [scoreCells(scores), SHARE_CELLS, margins]
        : [SHARE_CELLS, scoreCells(scores), margins];
}

/** @param {Batch} batch @param {Meeting} meeting @param {CellKind} kind */
function heatCell(batch, meeting, kind) {
    const [heat, text] = matchesIn(meeting) > 0 ? kind.heatOf(meeting) : [0, "void"];
    const title = `${meeting.player} against ${meeting.opponent}: ${record(meeting)}` +
        (meeting.voids ? `, ${whole(meeting.voids)} void` : "");
    return h("td",
        { class: heat < 0 ? "heat side-B" : "heat side-A", style: `--heat: ${Math.abs(heat)}` },
        pairLink(batch.batch, meeting, { title, "aria-label": title }, text));
}

/** @param {CellKind[]} kinds @param {Query} query */
function cellChoice(kinds, query) {
    /** @param {Event & {target: HTMLSelectElement}} event */
    const onchange = ({ target }) =>
        location.replace(address("batch", { ...query, cells: target.value }));
    return h("label.row", "Show", h("select", { name: "cells", onchange },
        kinds.map(({ name, label }, i) =>
            h("option", { value: i ? name : "", selected: query.cells === name }, label))));
}

/** @param {BatchAnswer} answer @param {Query} query */
function crosstablePanel({ batch, standings, head_to_head: meetings }, query) {
    const players = standings.slice(0, MOST_IN_CROSSTABLE).map(row => row.player);
    const kinds = cellKinds(batch, meetings);
    const kind = kinds.find(each => each.name === query.cells) ?? kinds[0];
    const cells = players.map(() => players.map(() => h("td")));
    for (const meeting of meetings) {
        cells[players.indexOf(meeting.player)][players.indexOf(meeting.opponent)] =
            heatCell(batch, meeting, kind);
    }
    // A column's name may be cut short, so it has the number of its row as well.
    const grid = h("table.crosstable", { onkeydown: moveInGrid },
        h("thead", h("tr", h("td"), players.map((player, i) =>
            h("th", { scope: "col", title: player }, h("bdi", player), h("b", whole(i + 1)))))),
        h("tbody", players.map((player, i) => h("tr", h("th", { scope: "row" },
            h("div", playerLink(batch.batch, player), h("b", whole(i + 1)))), cells[i]))));
    grid.querySelectorAll("a").forEach(a => a.setAttribute("tabindex", "-1"));
    grid.querySelector("td a")?.setAttribute("tabindex", "0");

    const choice = kinds.length > 1 && cellChoice(kinds, query), [high, low] = kind.ends;
    return panel("Crosstable", choice, h("div.scroll.framed", grid), note(`${kind.legend}: `,
        marked("A", high), " or ", marked("B", low), ". A cell opens their matches.",
        standings.length > players.length &&
            ` Only the best ${players.length} of ${whole(standings.length)} players are shown.`));
}
