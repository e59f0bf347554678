// Shows the view that the address names, and keeps it fresh. Each page's `site` has its views.
"use strict";

const LIVE_MS = 1000, QUIET_MS = 5000;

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

/** Takes the view away, and leaves nothing that the next could be patched into. */
function forgetViews() {
    Object.assign(shown, { subject: "", keys: {} });
    scrolls.clear();
    landmark("main").replaceChildren();
    document.title = "Tourney";
}

/** @param {number | undefined} delay */
function refreshAfter(delay) {
    if (delay && !site.isSaved)
        shown.timer = setTimeout(() => document.hidden ? refreshAfter(delay) : show(), delay);
}

function currentAddress() {
    const [path, search] = (location.hash || site.home).split(/\?(.*)/);
    return { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

async function show() {
    const turn = ++shown.turn;
    clearTimeout(shown.timer);
    const { path, query } = currentAddress(), route = site.views[path];
    const subject = JSON.stringify([path, route?.subject.map(name => query[name])]);
    site.onVisit(path, query);

    let view, failure = "";
    try {
        view = await route?.view(query) ?? site.errorView(new Refusal("there is no such page"), {});
    } catch (error) {
        view = site.errorView(error, query);
        if (!(error instanceof Refusal) && subject === shown.subject)
            failure = `${reasonFor(error)} Trying again.`; // what is on the page stays there
    }
    if (turn !== shown.turn)
        return;
    noteTrouble({ failure });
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

function startRouter() {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => {
        clearTimeout(addressTimer);
        show();
    });
    addEventListener("keydown", pressKey);
    show();
}
