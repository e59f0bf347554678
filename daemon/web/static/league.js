// What only a league has: versions of its players, and their ratings over time.
"use strict";

/** @param {string} time as the database keeps it */
function toTheMinute(time) {
    return time.slice(0, 16).replace("T", " ");
}

/**
 * @param {BatchRules} batch @param {Version[]} versions
 * @param {(Column<Version> | false)[]} more columns
 */
function versionsTable(batch, versions, ...more) {
    /** @param {Version} row */
    function name(row) {
        const player = versioned(row.player, row.version);
        const to = report && row.state === "current" ? row.player : player;
        return [playerLink(batch.batch, to, player), scoreInBrief(row)];
    }
    return [
        table(versions, [
            { head: "Version", kind: "name strong", cell: name },
            { head: "State", cell: row => h("span", { class: `badge ${row.state}` }, row.state) },
            { head: "Share", kind: "number extra", cell: shareOfPoints },
            { head: "W–D–L", kind: "number extra",
                cell: row => row.wins === null ? "–" : record(row) },
            versions.some(row => row.forfeits) &&
                { head: "Forfeits", kind: "number extra", cell: row => whole(row.forfeits) },
            ...meanColumns(batch, versions),
            { head: "Submitted (UTC)", kind: "muted extra",
                cell: row => toTheMinute(row.submitted_at) },
            ...more,
        ]),
        versions.map(({ player, version, state, error }) => error && h("details",
            { open: versions.find(each => each.player === player)?.version === version && "" },
            h("summary", "Why ", h("bdi", versioned(player, version)),
                state === "broken" ? " is broken" : " is waiting"),
            h("pre.log", error))),
    ];
}

/**
 * A link that sets a version beside its player's current one, or the current beside the last.
 * @param {BatchRules} batch @param {Version[]} versions newest first
 * @returns {Column<Version> | false}
 */
function compareColumn(batch, versions) {
    /** @param {Version} row */
    function rivalOf(row) {
        const rest = versions.filter(each =>
            each !== row && each.player === row.player && each.wins !== null);
        return row.wins !== null && (rest.find(each => each.state === "current") ?? rest[0]);
    }
    return !report && versions.some(rivalOf) && { head: "Compare", cell: row => {
        const rival = rivalOf(row), one = versioned(row.player, row.version);
        return Boolean(rival) && rival && link("compare",
            { batch: batch.batch, one, other: versioned(rival.player, rival.version) },
            `with @${rival.version}`);
    } };
}

/** @param {BatchAnswer} answer */
function submissionsPanel({ batch, submissions }) {
    return submissions.length > 0 && panel("Recent submissions",
        versionsTable(batch, submissions, compareColumn(batch, submissions)));
}

/** @param {PlayerAnswer} answer */
function versionsPanel({ batch, versions }) {
    const oldest = versions[versions.length - 1]?.version;
    return versions.length > 0 && panel("Versions",
        versionsTable(batch, versions, compareColumn(batch, versions),
            versions.some(row => row.args) &&
                { head: "Arguments", kind: "words extra", cell: row => h("code", row.args) }),
        note("Only matches against the other players' current versions count.",
            oldest > 1 && ` Versions before ${whole(oldest)} are left out.`));
}

/** @param {Rating[]} ratings oldest first */
function ratingChart(ratings) {
    const ends = ratings.flatMap(({ elo, elo_margin: margin }) => [elo - margin, elo + margin]);
    const axes = { x: [0, ratings[ratings.length - 1].matches], across: "Matches in the league",
        y: [Math.min(-10, ...ends) * 1.05, Math.max(10, ...ends) * 1.05], up: "Elo", sayY: signed };
    /** @param {number} sign */
    const edge = sign => ratings.map(each => [each.matches, each.elo + sign * each.elo_margin]);
    /** @param {Rating} rating @param {number} i */
    const dot = ({ matches, elo, version, rated_at: time }, i) => svg("polyline",
        { class: version === ratings[i - 1]?.version ? "line rating" : "line rating first",
            points: pointList([[matches, elo], [matches, elo]], axes) },
        svg("title", `Version ${version}: ${signed(elo)} at ${toTheMinute(time)} UTC`));
    return chart(axes, [
        svg("polygon", { class: "area side-A band",
            points: pointList([...edge(1), ...edge(-1).reverse()], axes) }),
        svg("polyline", { class: "line side-A", points: pointList(edge(0), axes) }),
        ratings.map(dot)]);
}

/** @param {PlayerAnswer} answer */
function ratingPanel({ ratings }) {
    const firsts = ratings.filter((each, i) => each.version !== ratings[i - 1]?.version);
    return ratings.length > 1 && panel("Rating over time", ratingChart(ratings),
        note("The band is the 95% range. Ratings have a mean of 0, so they also move when others ",
            "improve. ", marked("B", "A version's first rating"), ": ",
            firsts.map(each => `@${each.version} at ${whole(each.matches)}`).join(", "), "."));
}
