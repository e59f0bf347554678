// An entrant's key: taken from their link, kept for the tab or the device, and given up.
"use strict";

/** One host may serve several contests, each under its own path. */
const KEY_ITEM = `key of ${location.pathname}`;

/** Carries the keys that are given up to the other tabs. */
const signOuts = new BroadcastChannel(KEY_ITEM);

/** @param {string | null} key @param {Visit["lack"]} lack @returns {Visit} */
function newVisit(key, lack) {
    return { key, lack, me: null, askedAt: 0, kept: new Map(), file: null, protocol: "", sent: null,
        receipt: null, complaint: "", promotion: null, copied: "" };
}

let visit = newVisit(null, "none");

/**
 * Clears the screen at once, since the next answer may be slow to come.
 * @param {string | null} key @param {Visit["lack"]} lack
 */
function beginVisit(key, lack) {
    visit = newVisit(key, lack);
    store("sessionStorage", KEY_ITEM, key);
    forgetViews();
}

function recallKey() {
    const key = stored("sessionStorage", KEY_ITEM) ?? stored("localStorage", KEY_ITEM);
    if (key)
        beginVisit(key, null);
}

/** Mail programs may add the full stop or the bracket that follows a link, or cut it short. */
function takeKeyFromAddress() {
    if (!location.hash.startsWith("#key="))
        return;
    const key = /^#key=([0-9a-f]{32})(?![0-9a-z])/i.exec(location.hash)?.[1].toLowerCase() ?? null;
    history.replaceState(null, "", "#/");
    if (!key || key !== visit.key || visit.lack)
        beginVisit(key, key ? null : "cut");
}

function leave() {
    store("localStorage", KEY_ITEM, null);
    beginVisit(null, "left");
    history.replaceState(null, "", "#/");
    show();
}

function signOut() {
    signOuts.postMessage(visit.key);
    leave();
}

/** @param {NonNullable<Visit["lack"]>} lack @returns {View} */
function strangerView(lack) {
    const [title, ...advice] = {
        none: ["Open your link",
            "This page opens from the personal link that the organiser sent you.",
            "If you have lost it, ask the organiser for a new one."],
        cut: ["This link is not whole",
            "It should end in #key= and 32 letters and digits.",
            "Copy all of it from the organiser's message, and open it again."],
        refused: ["This link does not work",
            "It may have been replaced by a newer one, or changed when it was copied.",
            "Open the latest link that the organiser sent you, or ask for a new one."],
        left: ["You have signed out",
            "To come back, open your link again.",
            "On a shared computer, also clear the browser's history, which may hold the link."],
    }[lack];
    return { title, content: emptyState(title, advice.map(text => h("p", text))) };
}

function devicePanel() {
    const isRemembered = () => stored("localStorage", KEY_ITEM) === visit.key;
    /** @param {Event & {target: HTMLInputElement}} event */
    function onchange({ target }) {
        store("localStorage", KEY_ITEM, target.checked ? visit.key : null);
        target.checked = isRemembered();
    }
    return panel("Your link",
        h("p", "Whoever has your link can hand in as you, so keep it to yourself."),
        stored("sessionStorage", KEY_ITEM) === visit.key ? [
            h("label.row",
                h("input", { name: "remember", type: "checkbox", onchange },
                    { checked: isRemembered() }),
                "Remember me on this device"),
            note("Otherwise only this tab is signed in. On a shared computer, use a private ",
                "window, and sign out when you leave."),
        ] : note("This browser blocks storage. After a reload, open your link again."));
}
