// Where answers come from: the daemon's JSON routes, or those that a report carries.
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
    patch(landmark("#trouble"), failure || (late > 0 ? "The daemon is slow to answer." : []));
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
 * The same for the same question, whatever the order of its parameters.
 * @param {string} route @param {Query} query
 */
function answerKey(route, query) {
    const parameters = queryString(query);
    parameters.sort();
    return `${route}?${parameters}`;
}

/** What is true of a batch only for the moment, and would make a report look live. */
const FLEETING = new Set(["rate", "seconds_left", "playing", "waiting_for"]);

/** Each entry has a route, an answer, and a field for each parameter of its question. */
function readReport() {
    const json = document.getElementById("answers")?.textContent;
    if (!json)
        return null;
    /** @type {(Query & {route: string, answer: any})[]} */
    const answers = parseExactly(json, (name, value) => FLEETING.has(name) ? null : value);
    return new Map(answers.map(({ route, answer, ...query }) => [answerKey(route, query), answer]));
}

/** A report's answers; null when there is a daemon to ask. */
const report = readReport();

/** When a report was written, as in 2030-01-31 09:00 UTC. */
const reportDate = document.getElementById("answers")?.dataset.written;

/** Such a report holds one player's page and its replays, and no page of a batch. */
const isPlayersReport = Boolean(report?.has(answerKey("/api/player", {})));

/** @param {keyof Answers} route @param {Query} query */
function canAsk(route, query) {
    return !report || report.has(answerKey(`/api/${route}`, query));
}

/** @param {string} url @param {string} method */
async function exchange(url, method) {
    let isLate = false;
    const timer = setTimeout(() => {
        isLate = true;
        noteTrouble({ late: trouble.late + 1 });
    }, LATE_MS);
    try {
        const signal = Object(AbortSignal).timeout(TIMEOUT_MS); // which tsc 4.8 does not know
        const response = await fetch(url, { method, signal });
        return { status: response.status, text: await response.text() };
    } catch (error) {
        throw new Error(Object(error).name === "TimeoutError"
            ? `the daemon gave no answer in ${duration(TIMEOUT_MS / 1000)}; is tourneyd suspended?`
            : "the daemon does not answer; is tourneyd still running?");
    } finally {
        clearTimeout(timer);
        if (isLate)
            noteTrouble({ late: trouble.late - 1 });
    }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route @param {Query} query
 * @returns {Promise<Answers[Route]>}
 */
async function ask(route, query = {}, method = "GET") {
    if (!canAsk(route, query))
        throw new Refusal("this report does not hold that; tourneyd --http serves everything");
    if (report)
        return report.get(answerKey(`/api/${route}`, query));

    const { status, text } = await exchange(`api/${route}?${queryString(query)}`, method);
    if (status === 200)
        return parseExactly(text);
    const Failure = status === 404 ? Absence : status < 500 ? Refusal : Error;
    throw new Failure(text.startsWith("{") ? JSON.parse(text).error : `HTTP error ${status}`);
}

/** @param {unknown} error */
function reasonFor(error) {
    const reason = capitalised(error instanceof Error ? error.message : String(error));
    return /[.?]$/.test(reason) ? reason : `${reason}.`;
}
