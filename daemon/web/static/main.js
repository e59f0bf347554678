// Shows the view that the address names, and keeps it fresh.
"use strict";

/**
 * `subject` names the parameters that say what a view is about. While only others change (paging,
 * filters, a move), the view keeps its elements, its focus and its scrolling.
 * @type {Record<string, {view: (query: Query) => Promise<View>, subject: string[]} | undefined>}
 */
const VIEWS = {
    "#/": { view: isPlayersReport ? playerView : overviewView, subject: ["group"] },
    "#/batch": { view: batchView, subject: ["batch"] },
    "#/game": { view: gameView, subject: ["batch", "number"] },
    "#/games": { view: gamesView, subject: ["batch"] },
    "#/sweep": { view: sweepView, subject: ["group"] },
    "#/overlay": { view: overlayView, subject: ["batch", "other"] },
    "#/match": { view: matchView, subject: ["batch", "number"] },
    "#/matches": { view: matchesView, subject: ["batch"] },
    "#/player": { view: playerView, subject: ["batch", "player"] },
    "#/compare": { view: compareView, subject: ["batch"] },
    "#/play": { view: playView, subject: [] },
};

/** `turn` tells a late answer from the latest. */
const shown = { subject: "", turn: 0, timer: 0, keys: /** @type {View["keys"]} */ ({}) };

/**
 * How far each subject was scrolled. The browser would restore it before the view has arrived.
 * @type {Map<string, number>}
 */
const scrolls = new Map();

/** Gives a test of whether the view being drawn is still the latest that was asked for. */
function whileCurrent() {
    const { turn } = shown;
    return () => turn === shown.turn;
}

/** A report of one batch opens on that batch. */
function homeAddress() {
    /** @type {Batch[]} */
    const batches = report?.get(answerKey("/api/batches", {})) ?? [];
    return batches.length === 1 ? address("batch", { batch: batches[0].batch }) : "#/";
}

/**
 * Keeps asking unless the question itself is at fault.
 * @param {unknown} error @param {Query} query @returns {View}
 */
function errorView(error, { batch, ...rest } = {}) {
    const title = error instanceof Refusal ? "Nothing to show" : "Waiting for the daemon";
    const mayPass = error instanceof Absence || !(error instanceof Refusal);
    const isInBatch = Object.keys(rest).length > 0 && batch && canAsk("batch", { batch });
    const content = emptyState(title, h("p", reasonFor(error)),
        mayPass && note("This page keeps checking, so there is no need to reload it."),
        h("p.row.ways",
            Boolean(isInBatch) && link("batch", { batch }, "Back to ", h("bdi", String(batch))),
            h("a", { href: "#/" }, isPlayersReport ? "See the report" : "See all batches")));
    return { title, content, refresh: mayPass ? LIVE_MS : undefined };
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

/** @param {View} view @param {string} subject */
function present(view, subject) {
    const main = landmark("main");
    document.title = `${spelled(view.title)} · Tourney`;
    shown.keys = view.keys;
    const ownsItsElements = view.keys && !view.refresh; // so they cannot be patched into older ones
    if (subject === shown.subject && !ownsItsElements) {
        patch(main, view.content);
        return;
    }
    scrolls.set(shown.subject, scrollY);
    main.replaceChildren();
    fill(main, [view.content]);
    if (shown.subject) {
        main.focus({ preventScroll: true });
        scrollTo(0, scrolls.get(subject) ?? 0);
    }
    shown.subject = subject;
}

/** @param {number | undefined} delay */
function refreshAfter(delay) {
    if (delay && !report)
        shown.timer = setTimeout(() => document.hidden ? refreshAfter(delay) : show(), delay);
}

async function show() {
    const turn = ++shown.turn;
    clearTimeout(shown.timer);
    const [path, search] = (location.hash || homeAddress()).split(/\?(.*)/);
    const query = Object.fromEntries(new URLSearchParams(search));
    const subject = JSON.stringify([path, VIEWS[path]?.subject.map(name => query[name])]);
    landmark("#to-batches").setAttribute("aria-current", String(path !== "#/play"));
    landmark("#to-play").setAttribute("aria-current", String(path === "#/play"));

    let view, failure = "";
    try {
        view = await VIEWS[path]?.view(query) ?? errorView(new Refusal("there is no such page"));
    } catch (error) {
        view = errorView(error, query);
        if (!(error instanceof Refusal) && subject === shown.subject)
            failure = `${reasonFor(error)} Trying again.`; // what is on the page stays there
    }
    if (turn !== shown.turn)
        return;
    noteTrouble({ failure });
    patch(landmark("#unfinished"), unfinishedNotice(query));
    if (!failure)
        present(view, subject);
    refreshAfter(view.refresh);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
    const action = shown.keys?.[event.key];
    const isTyping = document.activeElement?.matches("input:not([type=range]), select");
    if (action && !isTyping && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        action(event);
    }
}

document.getElementById("plain")?.remove();
landmark("#to-batches").hidden = isPlayersReport;
landmark("#to-play").hidden = Boolean(report);
patch(landmark("#report-badge"), report ? `saved ${reportDate}` : []);
history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
    clearTimeout(addressTimer);
    show();
});
addEventListener("keydown", pressKey);
show();
