// The panels that only a league has on the organiser's page.
"use strict";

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

/**
 * @param {BatchRules} batch @param {Version[]} versions newest first
 * @param {(Column<Version> | false)[]} more columns
 */
function versionsList(batch, versions, ...more) {
    return [
        versionsTable(batch, versions, { head: "Submitted (UTC)", kind: "muted extra",
            cell: row => toTheMinute(row.submitted_at) }, compareColumn(batch, versions), ...more),
        versionErrors(versions, row => versions.find(each => each.player === row.player) === row),
    ];
}

/** @param {BatchAnswer} answer */
function submissionsPanel({ batch, submissions }) {
    return submissions.length > 0 && panel("Recent submissions", versionsList(batch, submissions));
}

/** @param {PlayerAnswer} answer */
function versionsPanel({ batch, versions }) {
    return versions.length > 0 && panel("Versions",
        versionsList(batch, versions, versions.some(row => row.args) &&
            { head: "Arguments", kind: "words extra", cell: row => h("code", row.args) }),
        versionsNote(versions));
}
