// Where the organiser's answers come from: the daemon's routes, or those that a report carries.
"use strict";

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
    const held = new Map();
    for (const { route, answer, ...query } of answers) {
        held.set(answerKey(route, query), answer);
        if (query.player) { // it also answers to the name of the version that it is about
            const player = versioned(answer.player, answer.version);
            held.set(answerKey(route, { ...query, player }), answer);
        }
    }
    return held;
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
    return answerIn(await exchange(`api/${route}?${queryString(query)}`, { method }));
}
