// The browser's storage, which the reader may have blocked.
"use strict";

/**
 * Null if there is none, or if storage is blocked.
 * @param {"sessionStorage" | "localStorage"} place @param {string} item
 */
function stored(place, item) {
    try {
        return window[place].getItem(item);
    } catch {
        return null;
    }
}

/**
 * Null takes the item away.
 * @param {"sessionStorage" | "localStorage"} place @param {string} item @param {string | null} text
 */
function store(place, item, text) {
    try {
        if (text === null)
            window[place].removeItem(item);
        else
            window[place].setItem(item, text);
    } catch {
        // It then lasts only as long as the page does.
    }
}
