// A knockout's bracket, and the stages of a Swiss.
"use strict";

/**
 * The pairings of each stage that has been drawn, and what the stage is called.
 * @param {BatchRules} batch @param {Pairing[]} pairings
 */
function stagesOf(batch, pairings) {
    /** @type {Pairing[][]} */
    const stages = [];
    for (const pairing of pairings)
        (stages[pairing.stage - 1] = stages[pairing.stage - 1] ?? []).push(pairing);
    /** @type {Record<number, string>} */
    const names = batch.schedule === "knockout"
        ? { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" } : {};
    return stages.map((boxes, i) => ({ boxes, name: names[boxes.length] ?? `Stage ${i + 1}` }));
}

/**
 * What decided a knockout's pairing, if its points did not.
 * @param {Batch} batch @param {Pairing} pairing
 */
function tieBreak(batch, { wins, losses, lead }) {
    const size = Math.abs(lead ?? 0);
    if (size && batch.rank_by === "score")
        return `Won by ${figure(size)} in score`;
    const margin = batch.rank_by ? `${figure(size)} in score` : counted(size, "round");
    return wins === losses && `Tied; won by ${size ? margin : "the higher seed"}`;
}

/** @param {Batch} batch @param {Pairing} pairing */
function pairingBox(batch, pairing) {
    const { player, opponent, wins, draws, losses, advanced } = pairing;
    const isPlayed = wins !== null;
    /** @param {string} name @param {number} own @param {number} other */
    const emphasis = (name, own, other) =>
        ({ class: (advanced ? advanced === name : own > other) ? "strong" : "muted" });
    const first = h("span", emphasis(player, wins, losses), playerLink(batch.batch, player));
    if (opponent === null)
        return h("li", h("div", first, h("i.muted", "bye")));

    const seats = [emphasis(player, wins, losses), emphasis(opponent, losses, wins)];
    const title = `The matches of ${player} against ${opponent}`;
    const reason = advanced !== null && tieBreak(batch, pairing);
    return h("li", h("div",
        first, h("span", seats[1], playerLink(batch.batch, opponent)),
        isPlayed && pairLink(batch.batch, { player, opponent }, { class: "points", title },
            [wins, losses].map((won, i) => h("span", seats[i], decimal(won + draws / 2)))),
        reason && h("small.muted", reason)));
}

/** @param {BatchAnswer} answer */
function stagesPanel({ batch, pairings }) {
    const isKnockout = batch.schedule === "knockout";
    return pairings.length > 0 && panel(isKnockout ? "Bracket" : "Stages",
        h("div", { class: isKnockout ? "scroll stages bracket" : "scroll stages" },
            stagesOf(batch, pairings).map(({ name, boxes }) => h("div",
                h("h3", name), h("ol", boxes.map(pairing => pairingBox(batch, pairing)))))),
        note("A pairing's points lead to its matches."));
}
