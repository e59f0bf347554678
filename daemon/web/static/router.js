// Shows the view that the address names, and keeps it fresh. Each page's `site` has its views.
"use strict";

const LIVE_MS = 1000;

/** A costly view rests this many times as long as it took, up to a limit. */
const REST_FACTOR = 9, LONGEST_REST_MS = 60000;

/** Blank space is added below a page to keep it scrolled, while this much of it stays in sight. */
const LEAST_IN_SIGHT_PX = 150;

/** `turn` tells a late drawing from the latest. `cost` is the time that the one before took. */
const shown = { subject: "", turn: 0, cost: 0, keys: /** @type {View["keys"]} */ ({}) };

/** The present one. */
let stay = new Stay();

/** @param {number} top */
function scrollBackTo(top) {
    const { style } = document.body, main = landmark("main");
    const { bottom } = main.getBoundingClientRect();
    const lack = top && top + innerHeight - scrollY - bottom;
    const blank = Math.min(Math.ceil(lack), innerHeight - LEAST_IN_SIGHT_PX);
    style.paddingBottom = `${Math.max(0, blank)}px`;
    scrollTo(0, top);
    stay.noteScroll();
}

/** @param {View} view @param {string} subject */
function present(view, subject) {
    const main = landmark("main"), isSame = subject === shown.subject;
    const isArrival = stay.drawn === "nothing";
    const top = history.state?.scrollY ?? (isSame ? scrollY : 0);
    document.title = `${spelled(view.title)} · Tourney`;
    if (!isSame)
        main.replaceChildren();
    patch(main, view.content);
    if (!isSame && shown.subject)
        main.focus({ preventScroll: true });
    Object.assign(shown, { subject, keys: view.keys });
    stay.drawn = view.isPartial ? "part" : "all";
    if (isArrival)
        scrollBackTo(top);
}

function beginStay() {
    stay.end();
    stay = new Stay();
    Object.assign(shown, { keys: {}, cost: 0 });
}

/** Takes the view away, and leaves nothing that the next could be patched into. */
function forgetViews() {
    beginStay();
    shown.subject = "";
    landmark("main").replaceChildren();
    document.title = "Tourney";
}

/**
 * Every view follows the database by being drawn again. One slow answer does not make it costly.
 * @param {number} cost how long this drawing took
 */
function drawAgainLater(cost) {
    const rest = Math.min(REST_FACTOR * Math.min(cost, shown.cost), LONGEST_REST_MS);
    shown.cost = cost;
    if (!site.isSaved) {
        stay.after("drawing", Math.max(site.pace(), rest),
            () => document.hidden ? drawAgainLater(0) : show());
    }
}

function currentAddress() {
    const [path, search] = (location.hash || site.home).split(/\?(.*)/);
    return { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

async function show() {
    if (stay.isOver)
        beginStay();
    stay.cancel("drawing");
    const turn = ++shown.turn, began = performance.now();
    const { path, query } = currentAddress(), route = site.views[path];
    const subject = JSON.stringify([path, route?.subject.map(name => query[name])]);
    site.onVisit(path, query);

    let view, failure = "", hasFailed = false;
    do {
        try {
            view = await route?.view(query) ??
                site.errorView(new Refusal("there is no such page"), {});
        } catch (error) {
            view = site.errorView(error, query);
            hasFailed = !(error instanceof Refusal);
            if (hasFailed && subject === shown.subject)
                failure = `${reasonFor(error)} Trying again.`; // what is on the page stays there
        }
        if (turn !== shown.turn)
            return;
        noteTrouble({ failure });
        if (!failure && !(view.isPartial && stay.drawn === "all"))
            present(view, subject);
    } while (view.isPartial);
    drawAgainLater(hasFailed ? 0 : performance.now() - began);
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
        beginStay();
        show();
    });
    addEventListener("scroll", () => stay.noteScroll());
    addEventListener("keydown", pressKey);
    show();
}
