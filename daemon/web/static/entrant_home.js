// An entrant's first page: where they stand, the hand-in, and their versions.
"use strict";

/**
 * Rounded down, so that nobody counts on time that is not there.
 * @param {number} milliseconds
 */
function timeInWords(milliseconds) {
    const minutes = Math.floor(milliseconds / 60000), hours = Math.floor(minutes / 60);
    if (hours >= 24)
        return `${counted(Math.floor(hours / 24), "day")} ${hours % 24} h`;
    return hours ? `${hours} h ${minutes % 60} min` : minutes ? `${minutes} min` : "Under a minute";
}

/** @param {Me} me @returns {Record<string, Child>} */
function deadlineFacts(me) {
    const left = timeLeft(me);
    return {
        "Deadline": me.closes ? localTime(me.closes) : "None set",
        "Time left": me.closes && h("span", { class: left < 3600000 && "warning" },
            left > 0 ? timeInWords(left) : "Closed"),
    };
}

/** @param {Me} me */
function summaryPanel(me) {
    const current = me.versions.find(each => each.state === "current");
    return h("section.panel", { "aria-label": "Summary" }, facts({
        "Place": !current || !hasPlace(current) ? "–"
            : h("a", { href: "#/standings" }, `${whole(me.rank)} of ${whole(me.players)}`),
        "In play": current ? h("a", { href: "#/results" }, `Version ${current.version}`) : "–",
        ...deadlineFacts(me),
        "Hand-ins left": timeLeft(me) > 0 ? [whole(me.quota_left), h("span.note", me.quota_returns
            ? ` until ${localTime(me.quota_returns)}` : ` of ${whole(me.quota)} in any 24 hours`)]
            : null,
    }), current?.forfeits ? h("p.warning", "Your bot has forfeited ",
        `${counted(current.forfeits, "match", "matches")}. `,
        h("a", { href: "#/results" }, "See why"), ".") : null);
}

/** @param {number} version */
async function goBackTo(version) {
    const own = visit;
    try {
        const { state } = await askAsEntrant("promote", { version }, "POST");
        own.receipt = null;
        own.promotion = { state, words: state === "current"
            ? `You went back to version ${version}.` : `Version ${version} is ${state}.` };
    } catch (error) {
        own.promotion = { state: "failed", words: reasonFor(error) };
    }
    refreshHome();
    document.getElementById("promotion")?.focus(); // the button is about to go
}

/** @param {Me} me */
function ownVersionsPanel(me) {
    const { batch, versions } = me, { promotion } = visit, watched = watchedVersion(me);
    /** @param {Version} row */
    const mayReturn = row => row.state === "superseded" && timeLeft(me) > 0;
    return versions.length > 0 && panel("Your versions",
        h("div.said", { id: "promotion", role: "status", tabindex: -1 },
            promotion && h("p", { class: `outcome ${promotion.state}` }, promotion.words)),
        versionsTable(batch, versions, [
            { head: "Handed in", kind: "muted extra", cell: row => localTime(row.submitted_at) },
            versions.some(mayReturn) && { head: "", kind: "number", cell: row => mayReturn(row) &&
                h("button.small", { onclick: () => goBackTo(row.version) },
                    { "aria-label": `Go back to version ${row.version}` }, "Go back") },
        ]),
        versionErrors(versions.filter(row => row !== watched), () => false),
        versionsNote(versions));
}

/** @param {Me} me @param {Child} title */
function leagueHeading({ batch }, title) {
    return heading(title, [h("bdi", batch.batch), ` · ${batch.game}`,
        ["paused", "failed", "cancelled"].includes(batch.state) &&
            h("span.warning", " · no matches are being played for now")]);
}

/** @param {Me} me */
function homeContent(me) {
    return [leagueHeading(me, h("bdi", me.player)), summaryPanel(me), handInPanel(me),
        ownVersionsPanel(me), devicePanel()];
}

/** Draws what has changed in the page itself, which need not wait for the daemon. */
function redrawHome() {
    if (visit.me && document.querySelector("[aria-label='Hand in']"))
        patch(landmark("main"), homeContent(visit.me));
}

function refreshHome() {
    redrawHome();
    if (currentAddress().path === "#/")
        show();
}

/** @returns {Promise<View>} */
async function homeView() {
    const me = await askMe();
    return { title: `${me.player} in ${me.batch.batch}`, content: homeContent(me) };
}
