// A person against a built-in. The daemon chooses, judges and keeps the score.
"use strict";

/** The throws may appear where Start was, so they wait out the second tap of a double one. */
const SETTLING_MS = 500;

/** What the view is drawn from. It outlives the view, so that one may look elsewhere. */
const sitting = {
    games: /** @type {GameOfThrows[]} */ ([]),
    match: /** @type {HumanMatch | null} */ (null),
    /** What the form holds. */
    wanted: { game: "rpsls", opponent: "ensemble", rounds: "10" },
    /** The throws that are not yet answered, in order. */
    unanswered: /** @type {string[]} */ ([]),
    start: /** @type {"idle" | "confirming" | "sent" | "settling"} */ ("idle"),
    startProblem: "",
    throwProblem: "",
};

/** @param {HumanMatch | null} match @returns {match is HumanMatch} */
function isInPlay(match) {
    return match !== null && !match.winner && !match.isLost;
}

/**
 * The tab keeps a copy, for after a reload.
 * @param {HumanMatch} match
 */
function holdMatch(match) {
    sitting.match = match;
    store("sessionStorage", "match", JSON.stringify(match));
}

function recallMatch() {
    sitting.match = JSON.parse(stored("sessionStorage", "match") ?? "null");
    if (sitting.match) {
        const { game, opponent, rounds } = sitting.match;
        sitting.wanted = { game, opponent, rounds: String(rounds) };
    }
}

/**
 * Asks about the match in hand, and takes the answer unless a later one has overtaken it.
 * @param {HumanMatch} match @param {"play" | "throw"} route @param {Query} query
 */
async function updateMatch(match, route, query = {}) {
    const answer = await ask(route, { id: match.id, ...query }, route === "play" ? "GET" : "POST")
        .catch(error => error instanceof Absence ? { ...match, isLost: true }
            : Promise.reject(error));
    if (sitting.match?.id !== answer.id || answer.round < sitting.match.round)
        return;
    if (answer.round > sitting.match.round || answer.isLost)
        sitting.throwProblem = "";
    holdMatch(answer);
}

/** @param {Partial<typeof sitting>} change */
function changeSitting(change = {}) {
    Object.assign(sitting, change);
    const stage = document.querySelector(".stage");
    if (stage instanceof HTMLElement)
        patch(stage, stageContent());
}

async function startMatch() {
    changeSitting({ start: "sent", startProblem: "" });
    try {
        holdMatch(await ask("play", sitting.wanted, "POST"));
    } catch (error) {
        changeSitting({ start: "idle", startProblem: reasonFor(error) });
        return;
    }
    changeSitting({ start: "settling", throwProblem: "" });
    showArena();
    setTimeout(() => sitting.start === "settling" && changeSitting({ start: "idle" }), SETTLING_MS);
}

function showArena() {
    const arena = document.querySelector(".arena");
    arena?.querySelector("button")?.focus({ preventScroll: true });
    arena?.scrollIntoView({ block: "nearest" });
}

/**
 * A throw names its round, so that one sent twice is played once.
 * @param {HumanMatch} match @param {string} name
 * @returns {Promise<boolean>} whether it was answered in good time
 */
async function sendThrow(match, name) {
    const sent = performance.now();
    try {
        await updateMatch(match, "throw", { round: match.round + 1, throw: name });
    } catch (error) {
        changeSitting({ throwProblem: error instanceof Refusal ? reasonFor(error)
            : "That throw got no answer. Throw again: it will not count twice." });
        return false;
    }
    changeSitting({ start: sitting.start === "confirming" ? "idle" : sitting.start });
    if (!isInPlay(sitting.match))
        document.querySelector(".arena .verdict")?.scrollIntoView({ block: "nearest" });
    return performance.now() - sent < LATE_MS;
}

/**
 * Quick throws are sent one after another. Those behind one that stalls are dropped, since they
 * were only tries at making it work.
 * @param {string | undefined} name
 */
async function throwHand(name) {
    const { unanswered } = sitting;
    if (!name || sitting.start === "sent" || unanswered.push(name) > 1)
        return;
    while (unanswered.length > 0 && isInPlay(sitting.match) &&
        await sendThrow(sitting.match, unanswered[0]))
        unanswered.shift();
    unanswered.length = 0;
}

/** @returns {Promise<View>} */
async function playView() {
    if (!report && !sitting.match)
        recallMatch();
    Object.assign(sitting, { games: await ask("players") });
    if (sitting.match && sitting.match.number === null && !sitting.match.isLost)
        await updateMatch(sitting.match, "play");

    /** @param {KeyboardEvent} event */
    const throwByKey = ({ key, repeat }) => repeat || throwHand(throwNames()[Number(key) - 1]);
    const keys = Object.fromEntries([1, 2, 3, 4, 5].map(key => [key, throwByKey]));
    const content = [heading("Play the machine", "It picks each throw before it sees yours."),
        h("div.stage", { onkeydown: ignoreHeldEnter }, stageContent())];
    return { title: "Play", content, keys };
}
