// The start of the organiser's page, served or saved, and of a player's report.
"use strict";

/** A report of one batch opens on that batch. */
function homeAddress() {
    /** @type {Batch[]} */
    const batches = report?.get(answerKey("/api/batches", {})) ?? [];
    return batches.length === 1 ? address("batch", { batch: batches[0].batch }) : "#/";
}

/** @param {unknown} error @param {Query} query @returns {View} */
function errorView(error, { batch, ...rest }) {
    const title = error instanceof Refusal ? "Nothing to show" : "Waiting for the daemon";
    const mayPass = error instanceof Absence || !(error instanceof Refusal);
    const isInBatch = Object.keys(rest).length > 0 && batch && canAsk("batch", { batch });
    const content = emptyState(title, h("p", reasonFor(error)),
        mayPass && note("This page keeps checking, so there is no need to reload it."),
        h("p.row.ways",
            Boolean(isInBatch) && link("batch", { batch }, "Back to ", h("bdi", String(batch))),
            h("a", { href: "#/" }, isPlayersReport ? "See the report" : "See all batches")));
    return { title, content };
}

/**
 * Says that a report's figures are not final, of the batches that an address is about.
 * @param {Query} query
 */
function unfinishedNotice({ batch: name, other, group }) {
    /** @param {string} each */
    const isMeant = each => name ? each === name || each === other
        : !group || each.startsWith(`${group}/`);
    /** @type {(BatchRules | undefined)[]} */
    const batches = [...report?.values() ?? []].map(answer => answer.batch);
    const isUnfinished = batches.some(batch => batch?.state && isMeant(batch.batch)
        && ["queued", "running", "paused"].includes(batch.state));
    const subject = (name && !other) || isPlayersReport ? "This batch" : "At least one batch";
    return isUnfinished
        ? `${subject} was unfinished when this report was saved. The figures will not change.` : [];
}

/** @type {Site} */
const site = {
    views: VIEWS,
    home: homeAddress(),
    isSaved: Boolean(report),
    isOnePlayers: isPlayersReport,
    words: {
        slow: "The daemon is slow to answer.",
        stuck: `the daemon gave no answer in ${TIMEOUT_MS / 1000} s; is tourneyd suspended?`,
        gone: "the daemon does not answer; is tourneyd still running?",
    },
    pace: () => LIVE_MS,
    addressOf(view, query) {
        const isHeld = view === "matches"
            ? !report || heldMatches(query).length > 0 : canAsk(view, query);
        return isHeld ? address(view, query) : null;
    },
    askMatch: query => ask("match", query),
    pairingPanel: match => pairingPanel("match", match),
    errorView,
    onVisit(path, query) {
        landmark("#to-batches").setAttribute("aria-current", String(path !== "#/play"));
        landmark("#to-play").setAttribute("aria-current", String(path === "#/play"));
        patch(landmark("#unfinished"), unfinishedNotice(query));
    },
};

document.getElementById("plain")?.remove();
landmark("#to-batches").hidden = isPlayersReport;
landmark("#to-play").hidden = Boolean(report);
patch(landmark("#report-badge"), report ? `saved ${reportDate}` : []);
startRouter();
