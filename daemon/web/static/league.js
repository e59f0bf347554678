// The panels that only a league has.
"use strict";

/** @param {string} batch @param {Pick<Version, "player" | "version">[]} pair */
function compareLink(batch, ...pair) {
    const [one, other] = pair.map(each => versioned(each.player, each.version));
    return link("compare", { batch, one, other }, `with @${pair[1].version}`);
}

/** @param {{args: string | null}[]} rows @returns {Column<{args: string | null}> | false} */
function argsColumn(rows) {
    return rows.some(row => row.args) &&
        { head: "Arguments", kind: "words extra", cell: row => h("code", h("bdi", row.args)) };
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
        const rival = rivalOf(row);
        return rival ? compareLink(batch.batch, row, rival) : null;
    } };
}

/**
 * @param {BatchRules} batch @param {Version[]} versions newest first
 * @param {number | null} subject the version that the page is about
 */
function versionsList(batch, versions, subject = null) {
    return [
        versionsTable(batch, versions, [
            { head: "Submitted (UTC)", kind: "muted extra",
                cell: row => toTheMinute(row.submitted_at) },
            argsColumn(versions),
            compareColumn(batch, versions),
        ], subject),
        versionErrors(versions, row => versions.find(each => each.player === row.player) === row),
    ];
}

/** @param {BatchAnswer} answer */
function submissionsPanel({ batch, submissions }) {
    return submissions.length > 0 && panel("Recent submissions", versionsList(batch, submissions));
}

/** @param {PlayerAnswer} answer */
function versionsPanel({ batch, versions, version }) {
    return versions.length > 0 &&
        panel("Versions", versionsList(batch, versions, version), versionsNote(versions));
}

/** @param {string} batch @param {RosterRow[]} rows */
function rosterTable(batch, rows) {
    return table(rows, [
        rows.some(row => row.rank) && PLACE_COLUMN,
        { head: "Player", kind: "name strong",
            cell: ({ player, version }) => version
                ? playerLink(batch, versioned(player, version), player) : h("bdi", player) },
        rows.some(row => row.name) && { head: "Name", kind: "words", cell: row => row.name },
        rows.some(row => row.id) && { head: "Id", kind: "extra", cell: row => row.id },
        { head: "State", cell: row => badge(row.state) },
    ]);
}

/**
 * Left out if it would only repeat the standings.
 * @param {string} batch @param {Roster} answer
 */
function rosterPanel(batch, { roster }) {
    const absent = roster.filter(row => row.rank === null);
    const placed = roster.filter(row => row.rank !== null);
    return (absent.length > 0 || roster.some(row => row.name || row.id)) && panel("Roster",
        h("p", `In the table: ${whole(placed.length)} of ${counted(roster.length, "entrant")}.`),
        absent.length > 0 && rosterTable(batch, absent),
        placed.length > 0 && h("details", h("summary", "Those in the table, ranked among entrants"),
            rosterTable(batch, placed)));
}

/** @param {string} batch @param {Roster} answer */
function twinsPanel(batch, { twins }) {
    return twins.length > 0 && panel("Twins",
        table(twins, [
            { head: "Version", kind: "name",
                cell: row => versionLink(batch, row) },
            { head: "Earlier version", kind: "name",
                cell: row => playerLink(batch, versioned(row.other, row.other_version)) },
            { head: "Same", cell: row => row.how },
        ]),
        note("This is only a reason to look. Two simple bots can play alike honestly, and two ",
            "entrants can hand in the same example."));
}

/** @param {BatchRules} batch */
async function rosterPanels({ batch, schedule }) {
    if (report || schedule !== "league")
        return null;
    const answer = await ask("roster", { batch });
    return [rosterPanel(batch, answer), twinsPanel(batch, answer)];
}
