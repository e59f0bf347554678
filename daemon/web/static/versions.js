// A league's versions of its players, and their ratings over time.
"use strict";

/**
 * @param {BatchRules} batch @param {Version[]} versions
 * @param {(Column<Version> | false)[]} more columns
 */
function versionsTable(batch, versions, ...more) {
    /** @param {Version} row */
    function name(row) {
        const player = versioned(row.player, row.version);
        const to = site.isSaved && row.state === "current" ? row.player : player;
        return [playerLink(batch.batch, to, player), scoreInBrief(row)];
    }
    return table(versions, [
        { head: "Version", kind: "name strong", cell: name },
        { head: "State", cell: row => h("span", { class: `badge ${row.state}` }, row.state) },
        { head: "Share", kind: "number extra", cell: shareOfPoints },
        { head: "W–D–L", kind: "number extra", cell: row => row.wins === null ? "–" : record(row) },
        versions.some(row => row.forfeits) &&
            { head: "Forfeits", kind: "number extra", cell: row => whole(row.forfeits) },
        ...meanColumns(batch, versions),
        ...more,
    ], row => ({ "data-key": versioned(row.player, row.version) }));
}

/**
 * Why versions are broken or waiting.
 * @param {Version[]} versions @param {(version: Version) => boolean} isOpen at first
 */
function versionErrors(versions, isOpen) {
    const troubled = versions.filter(row => row.error);
    return troubled.length > 0 && h("div.column", troubled.map(row => h("details",
        { "data-key": versioned(row.player, row.version), open: isOpen(row) },
        h("summary", "Why ", h("bdi", versioned(row.player, row.version)),
            row.state === "broken" ? " is broken" : " is waiting"),
        h("pre.log", row.error))));
}

/** @param {Version[]} versions of one player, newest first */
function versionsNote(versions) {
    const oldest = versions[versions.length - 1].version;
    return note("Only matches against the other players' current versions count.",
        oldest > 1 && ` Versions before ${whole(oldest)} are left out.`);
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

/** @param {Results} answer */
function ratingPanel({ ratings }) {
    const firsts = ratings.filter((each, i) => each.version !== ratings[i - 1]?.version);
    return ratings.length > 1 && panel("Rating over time", ratingChart(ratings),
        note("The band is the 95% range. Ratings have a mean of 0, so they also move when others ",
            "improve. ", marked("B", "A version's first rating"), ": ",
            firsts.map(each => `@${each.version} at ${whole(each.matches)}`).join(", "), "."));
}
