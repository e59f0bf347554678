// Which simple predictor would have beaten a player, on that player's page.
"use strict";

/**
 * The last count that was asked for, when the player had `played` matches. It has neither an answer
 * nor a failure while it is under way, and gets neither once its stay is over.
 * @type {{subject: string, played: number, stay: Stay, answer?: Predictability, failure?: string}
 *     | null}
 */
let lastCount = null;

/**
 * The page does not wait for it, and is drawn again when it comes.
 * @param {string} subject @param {Query} query @param {number} played
 */
async function countPredictability(subject, query, played) {
    const count = lastCount = { subject, played, stay };
    await ask("predictability", query).then(answer => Object.assign(count, { answer }),
        error => Object.assign(count, { failure: reasonFor(error) }));
    if (count === lastCount)
        show();
}

/** @param {string} batch @param {PredictabilityRow[]} rows */
function predictabilityTable(batch, rows) {
    /** @param {PredictabilityRow} row */
    const name = ({ opponent, version }) => opponent === null ? h("b", "All")
        : playerLink(batch, versioned(opponent, version));
    return table(rows, [
        { head: "Opponent", kind: "name", cell: name },
        { head: "Predictor", cell: row => row.predictor ?? h("span.muted", "none") },
        { head: "In 100 rounds", kind: "number strong",
            cell: row => hundredths(row.per_100_rounds) },
        { head: "Its lead", kind: "number extra", cell: row => signed(row.predictor_lead) },
        { head: "Luck", kind: "number muted extra", cell: row => whole(row.luck) },
        { head: "Opponent's lead", kind: "number extra", cell: row => signed(row.opponent_lead) },
        { head: "Matches", kind: "number extra", cell: row => whole(row.matches) },
        rows.some(row => row.cut_short) &&
            { head: "Cut short", kind: "number extra", cell: row => whole(row.cut_short) },
    ]);
}

/**
 * A count reads every match, so it is made once, and again only when the reader asks.
 * @param {PlayerAnswer} answer
 */
function predictabilityPanel({ batch, player, version, opponents }) {
    const query = { batch: batch.batch, player: versioned(player, version) };
    const played = opponents.reduce((sum, row) => sum + matchesIn(row), 0);
    if (report || !hasRounds(batch) || played === 0)
        return null;
    const subject = JSON.stringify(query);
    const isDropped = lastCount?.stay.isOver && !lastCount.answer && !lastCount.failure;
    if (lastCount?.subject !== subject || isDropped)
        countPredictability(subject, query, played);
    const { answer, failure } = lastCount ?? {};
    const again = h("button", "Count again", { onclick() {
        lastCount = null;
        show();
    } });
    if (!answer) {
        return panel("Predictability", h("div.row",
            h("span.muted", failure ?? "Reading the matches…"), Boolean(failure) && again));
    }
    const field = opponents.map(row => versioned(row.opponent, row.version));
    const isStale = lastCount?.played !== played || answer.rows.some(row =>
        row.opponent !== null && !field.includes(versioned(row.opponent, row.version)));
    return panel("Predictability", h("p.verdict", answer.verdict),
        isStale && h("div.row", h("span.muted", "The matches have changed since."), again),
        predictabilityTable(batch.batch, answer.rows),
        note("Leads are in rounds, summed over the matches. A predictor is named only if its ",
            "lead is more than luck might give."));
}
