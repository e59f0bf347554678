// The table of standings, and the figures that other tables share with it.
"use strict";

/**
 * With its sign and two decimals, as the commands give a mean lead.
 * @param {number | null} value
 */
function hundredths(value) {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const size = Math.abs(value ?? 0).toLocaleString("en", digits);
    return value === null ? "–" : size === "0.00" ? size : `${value > 0 ? "+" : "−"}${size}`;
}

/** @param {number | null} value */
function meanScore(value) {
    return hundredths(value).replace("+", "");
}

/**
 * The columns of means and of void matches, as far as they apply to these rows.
 * @param {BatchRules} batch @param {Means[]} rows @returns {(Column<Means> | false)[]}
 */
function meanColumns(batch, rows) {
    const isScored = rows.some(row => row.mean_score !== null);
    return [
        rows.some(row => row.voids) &&
            { head: "Void", kind: "number extra", cell: row => whole(row.voids) },
        isScored && { head: "Mean score", cell: row => meanScore(row.mean_score),
            kind: batch.rank_by === "score" ? "number named strong" : "number extra" },
        (isScored || hasRounds(batch)) &&
            { head: "Mean lead", kind: "number extra", cell: row => hundredths(row.round_margin) },
    ];
}

/**
 * What a phone shows under a name, in place of the columns that it has no room for.
 * @param {OwnScore} row @param {(string | false)[]} more
 */
function scoreInBrief(row, ...more) {
    const voids = Boolean(row.voids) && `${whole(row.voids)} void`;
    return h("small.brief", [row.wins !== null && record(row), ...more, voids].map(text =>
        text && h("span", text)),
    row.forfeits > 0 && h("span.error", counted(row.forfeits, "forfeit")));
}

/**
 * A rank orders every row, but is a place only for one who has played.
 * @param {Score} score
 */
function hasPlace(score) {
    return matchesIn(score) > 0;
}

/** @type {Column<Score & {rank: number | null}>} */
const PLACE_COLUMN =
    { head: "#", kind: "rank muted", cell: row => whole(hasPlace(row) ? row.rank : null) };

/** @param {{elo: number | null, elo_margin: number}} rated */
function eloWithMargin({ elo, elo_margin: margin }) {
    return elo !== null && [signed(elo), h("small.margin", ` ±${decimal(margin, 0)}`)];
}

/** @param {Remarks} remarks */
function warnings({ unfinished, uncounted }) {
    return [unfinished && `${unfinished}.`, uncounted]
        .map(text => text && h("p.note.warning", text));
}

/**
 * @param {Tables} answer @param {string | null} reader the player to point out
 * @param {{name: string}[]} stages
 */
function standingsPanel({ batch, standings, rating_note: caveat, remarks }, reader, stages = []) {
    const isLeague = batch.schedule === "league", isKnockout = batch.schedule === "knockout";
    const goesByScore = batch.rank_by === "score";
    const goesByShare = batch.schedule !== "swiss" && !isKnockout && !goesByScore &&
        standings.some(row => row.played !== standings[0].played);
    const ends = standings.flatMap(({ elo, elo_margin: margin }) =>
        elo === null ? [] : [elo - margin, elo + margin]);
    const range = [Math.min(0, ...ends), Math.max(0, ...ends)], isRated = ends.length > 0;
    /** @param {Standing} row */
    const reached = ({ stage_reached: stage }) => stages[stage - 1]?.name ??
        (stages.length > 0 ? "Champion" : `Stage ${stage}`);
    /** @param {Standing} row */
    const name = row => [
        row.player === reader ? h("mark", row.player) : playerLink(batch.batch, row.player),
        scoreInBrief(row, row.byes > 0 && counted(row.byes, "bye"),
            row.to_come > 0 && `${whole(row.to_come)} to come`)];
    /** @param {string} head @param {"to_come" | "byes" | "forfeits"} key */
    const ifAny = (head, key) => standings.some(row => row[key]) &&
        { head, kind: "number extra", cell: (/** @type {Standing} */ row) => whole(row[key]) };
    const [voids, score, lead] = meanColumns(batch, standings);
    return panel("Standings",
        warnings(remarks),
        table(standings, [
            PLACE_COLUMN,
            { head: "Player", kind: "name strong", cell: name },
            isLeague && { head: "Version", kind: "number extra", cell: row => whole(row.version) },
            isKnockout && { head: "Reached", cell: reached },
            goesByScore && score,
            { head: "Points", cell: row => decimal(row.points),
                kind: goesByShare || goesByScore || isKnockout ? "number extra" : "number" },
            goesByShare && { head: "Share", kind: "number", cell: shareOfPoints },
            ifAny("To come", "to_come"),
            batch.schedule === "swiss" &&
                { head: "Buchholz", kind: "number extra", cell: row => decimal(row.buchholz) },
            { head: "W–D–L", kind: "number extra", cell: record },
            ifAny("Byes", "byes"),
            ifAny("Forfeits", "forfeits"),
            voids, !goesByScore && score, lead,
            isRated && { head: "Elo", kind: "number", cell: eloWithMargin },
            isRated && { head: "95% range", kind: "wide extra", cell: row => row.elo !== null &&
                errorBar(row.elo, row.elo_margin, range) },
        ], row => ({ "aria-current": row.player === reader })),
        remarks.rules && note(remarks.rules),
        caveat && note(caveat),
        !isRated && !isLeague && batch.state !== "done" &&
            note("Ratings follow when the batch is done."));
}
