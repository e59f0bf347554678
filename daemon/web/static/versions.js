// A league's versions of its players, and their ratings over time.
"use strict";

/**
 * Whether it is like ana@2.
 * @param {string | number | undefined} name
 */
function namesVersion(name) {
    return /@\d+$/.test(`${name}`);
}

/** @param {string} batch @param {{player: string, version: number}} row */
function versionLink(batch, { player, version }) {
    return playerLink(batch, versioned(player, version));
}

/**
 * On a phone they go under the name, since a narrow column would break a number in two.
 * @param {{args: string | null}} row
 */
function argsInBrief({ args }) {
    return args && h("code.brief", h("bdi", args));
}

/**
 * @param {BatchRules} batch @param {Version[]} versions
 * @param {(Column<Version> | false)[]} more columns
 * @param {number | null} subject the version that the page is about, which is never folded away
 */
function versionsTable(batch, versions, more, subject = null) {
    /** @param {Version} row */
    const isMinor = row => row.state === "withdrawn" && row.version !== subject;
    return foldedTable("withdrawn", versions, isMinor, [
        { head: "Version", kind: "name strong",
            cell: row => [versionLink(batch.batch, row), argsInBrief(row), scoreInBrief(row)] },
        { head: "State", cell: row => badge(row.state) },
        { head: "Share", kind: "number extra", cell: shareOfPoints },
        { head: "W–D–L", kind: "number extra", cell: row => row.wins === null ? "–" : record(row) },
        versions.some(row => row.forfeits) &&
            { head: "Forfeits", kind: "number extra", cell: row => whole(row.forfeits) },
        ...meanColumns(batch, versions),
        ...more,
    ], row => ({ "data-key": versioned(row.player, row.version) }), "withdrawn versions");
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
        causeAndLog(`${row.error}`))));
}

/** @param {Version[]} versions of one player */
function versionsNote(versions) {
    const isPartial = versions.some(row => row.version > versions.length);
    return note("Only matches against the other players' current versions count.",
        isPartial && ` Only ${whole(versions.length)} versions are listed.`);
}

/** @param {Rating[]} ratings oldest first */
function ratingChart(ratings) {
    const ends = ratings.flatMap(({ elo, elo_margin: margin }) => [elo - margin, elo + margin]);
    const axes = { x: [0, ratings[ratings.length - 1].matches], across: "Matches in the league",
        y: roundRange([-10, 10, ...ends]), up: "Elo", sayY: signed };
    /** @param {number} sign */
    const edge = sign => ratings.map(each => [each.matches, each.elo + sign * each.elo_margin]);
    /** @param {Rating} rating @param {number} i */
    const dot = ({ matches, elo, version, rated_at: time }, i) => svg("polyline",
        { class: ["line rating", version !== ratings[i - 1]?.version && "first",
            matches === ratings[i + 1]?.matches && "faint"].filter(Boolean).join(" ") },
        { points: pointList([[matches, elo], [matches, elo]], axes) },
        svg("title", `Version ${version}: ${signed(elo)} `,
            time ? `at ${toTheMinute(time)} UTC` : "in the standings"));
    return chart(axes, [
        svg("polygon", { class: "area side-A band",
            points: pointList([...edge(1), ...edge(-1).reverse()], axes) }),
        svg("polyline", { class: "line side-A", points: pointList(edge(0), axes) }),
        ratings.map(dot)]);
}

/**
 * The standings are rated on the spot, so they can be ahead of the last rating that was kept.
 * @param {Results & {standing?: Standing | null}} answer @returns {Rating[]}
 */
function ratingsUntilNow({ ratings, standing, batch }) {
    const last = ratings[ratings.length - 1];
    if (!last || !standing?.version || standing.elo === null ||
        (signed(standing.elo) === signed(last.elo) && standing.version === last.version))
        return ratings;
    const { version, elo, elo_margin } = standing;
    return [...ratings, { matches: batch.done, rated_at: null, version, elo, elo_margin }];
}

/** @param {Results} answer */
function ratingPanel(answer) {
    const ratings = ratingsUntilNow(answer);
    const hasSteps = ratings.some((each, i) => each.matches === ratings[i - 1]?.matches);
    const firsts = ratings.filter((each, i) => each.version !== ratings[i - 1]?.version);
    const isRated = ratings.length > 1 && firsts.some(each => each.version === answer.version);
    return isRated && panel("Rating over time", ratingChart(ratings),
        note("The band is the 95% range. Ratings have a mean of 0, so they also move when others ",
            "improve. ", hasSteps && "An upright step is a withdrawal or a promotion. ",
            marked("B", "A version comes into play"), ": ",
            firsts.map(({ version, matches }) =>
                `@${version} after ${counted(matches, "match", "matches")}`).join(", "), "."));
}
