// Asking the daemon, and reading its answers.
"use strict";

/** An answer that takes the first is called late, and one that takes the second is given up. */
const LATE_MS = 4000, TIMEOUT_MS = 20000;

/** A refusal, as opposed to a daemon that is busy or gone. */
class Refusal extends Error {}

/** A refusal of something that is not there, but may be later. */
class Absence extends Refusal {}

/** How many answers are late, and why the view could not be refreshed. */
const trouble = { late: 0, failure: "" };

/** @param {Partial<typeof trouble>} change */
function noteTrouble(change) {
    const { late, failure } = Object.assign(trouble, change);
    patch(landmark("#trouble"), failure || (late > 0 ? site.words.slow : []));
}

/**
 * JSON.parse(), but a whole number that a double would round stays text.
 * @param {string} json @param {(name: string, value: unknown) => unknown} [revive]
 */
function parseExactly(json, revive) {
    const exact = json.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/g, token =>
        /^\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token);
    return JSON.parse(exact, revive);
}

/**
 * An empty value is no value, as with a filter that is left blank.
 * @param {Record<string, string | number | null | undefined>} query
 */
function queryString(query) {
    return new URLSearchParams(Object.entries(query)
        .map(([name, value]) => [name, `${value ?? ""}`]).filter(([, text]) => text));
}

/**
 * A view that has been left hears no answer to its question. What came of a change is always heard.
 * @param {string} url @param {RequestInit} options
 */
function exchange(url, options) {
    const reply = fetchReply(url, options);
    return options.method === "GET" ? stay.during(reply) : reply;
}

/** @param {string} url @param {RequestInit} options @returns {Promise<Reply>} */
async function fetchReply(url, options) {
    let isLate = false;
    const timer = setTimeout(() => {
        isLate = true;
        noteTrouble({ late: trouble.late + 1 });
    }, LATE_MS);
    try {
        const signal = Object(AbortSignal).timeout(TIMEOUT_MS); // which tsc 4.8 does not know
        const response = await fetch(url, { ...options, signal });
        return { status: response.status, text: await response.text() };
    } catch (error) {
        throw new Error(Object(error).name === "TimeoutError" ? site.words.stuck : site.words.gone);
    } finally {
        clearTimeout(timer);
        if (isLate)
            noteTrouble({ late: trouble.late - 1 });
    }
}

/**
 * What a reply holds. Any but a success is thrown.
 * @param {Reply} reply
 */
function answerIn({ status, text }) {
    if (status === 200)
        return parseExactly(text);
    const Failure = status === 404 ? Absence : status < 500 && status !== 429 ? Refusal : Error;
    throw new Failure(text.startsWith("{") ? JSON.parse(text).error : `HTTP error ${status}`);
}

/** @param {unknown} error */
function reasonFor(error) {
    const reason = capitalised(error instanceof Error ? error.message : String(error));
    return /[.?]$/.test(reason) ? reason : `${reason}.`;
}
