// The entrants' routes, and how often each is worth asking.
"use strict";

/** A contest has many pages open, so each asks seldom. */
const QUIET_MS = 5000;

/** An answer is kept for the first while matches are played, and for the second if none are. */
const BUSY_KEEP_MS = 10000, IDLE_KEEP_MS = 60000;

/** An upload that makes no progress for this long is given up. */
const STALL_MS = 60000;

/** @param {Visit} own */
function authorization(own) {
    return `Bearer ${own.key}`;
}

/**
 * As answerIn(). A reply that is not JSON is from a proxy in front of the daemon.
 * @param {Visit} own @param {Reply} reply
 */
function entrantAnswerIn(own, reply) {
    const isOurs = reply.text.startsWith("{");
    if (isOurs && reply.status === 401)
        own.lack = "refused";
    if (!isOurs && reply.status === 413)
        throw new Refusal("the file is larger than the contest's server takes");
    if (!isOurs && (reply.status === 200 || reply.status >= 500))
        throw new Error(site.words.gone);
    return answerIn(reply);
}

/**
 * @template {keyof EntrantAnswers} Route
 * @param {Route} route @param {Query} query
 * @returns {Promise<EntrantAnswers[Route]>}
 */
async function askAsEntrant(route, query = {}, method = "GET") {
    const own = visit;
    const reply = await exchange(`entrant/${route}?${queryString(query)}`,
        { method, headers: { Authorization: authorization(own) } });
    const answer = entrantAnswerIn(own, reply);
    if (own !== visit)
        throw new Refusal("another link has been opened");
    return answer;
}

/** Gives the latest answer, which is not this one if another has overtaken it. */
async function askMe() {
    const askedAt = performance.now(), me = await askAsEntrant("me");
    if (!visit.me || askedAt >= visit.askedAt)
        Object.assign(visit, { me, askedAt });
    return visit.me ?? me;
}

/**
 * Asks for what is costly to answer only when `me` shows that it may have changed.
 * @template {"rules" | "standings" | "results" | "matches" | "match"} Route
 * @param {Me} me @param {Route} route @param {Query} query
 * @returns {Promise<EntrantAnswers[Route]>}
 */
async function askSparingly({ batch, versions, rank, players }, route, query = {}) {
    const question = `${queryString(query)}`, at = performance.now(), old = visit.kept.get(route);
    const outline = `${[batch.state, versions.map(each => [each.version, each.state])]}`;
    const progress = `${[batch.done, rank, players]}`;
    // The results of a version that has played thousands of matches take long to work out.
    const played = Math.max(0, ...versions.map(matchesIn));
    const patience = route === "results" ? Math.max(1, played / 500) : 1;
    if (old?.question === question && old.outline === outline &&
        at - old.at < patience * (old.progress === progress ? IDLE_KEEP_MS : BUSY_KEEP_MS))
        return old.answer;
    const answer = await askAsEntrant(route, query);
    visit.kept.set(route, { question, answer, at, outline, progress });
    return answer;
}

/** Quick only during an entry check. A version that waits for the machine may do so for hours. */
function entrantPace() {
    const isChecked = visit.me?.versions.some(each => each.state === "pending" && !each.error);
    return isChecked ? LIVE_MS : QUIET_MS;
}

/**
 * Milliseconds to the deadline by the server's clock, since the reader's may be wrong.
 * @param {Me} me
 */
function timeLeft({ closes, now, is_closed: isClosed }) {
    return isClosed ? 0 : closes ? Date.parse(closes) - Date.parse(now) : Infinity;
}

/**
 * Unlike fetch(), this tells of its progress.
 * @param {Visit} own @param {Query} query @param {ArrayBuffer} body
 * @param {(share: number) => void} onProgress @returns {Promise<Reply>}
 */
function upload(own, query, body, onProgress) {
    return new Promise((resolve, reject) => {
        const request = new XMLHttpRequest();
        let timer = 0;
        function restartTimer() {
            clearTimeout(timer);
            timer = setTimeout(() => request.abort(), STALL_MS);
        }
        request.upload.onprogress = ({ loaded, total }) => {
            restartTimer();
            onProgress(loaded / (total || 1));
        };
        request.onloadend = () => {
            clearTimeout(timer);
            if (request.status)
                resolve({ status: request.status, text: request.responseText });
            else
                reject(new Error(site.words.gone));
        };
        request.open("POST", `entrant/submit?${queryString(query)}`);
        request.setRequestHeader("Authorization", authorization(own));
        request.setRequestHeader("Content-Type", "application/octet-stream");
        request.send(body);
        restartTimer();
    });
}
