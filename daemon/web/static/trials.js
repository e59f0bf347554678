// A league's trials and tunings, on the organiser's page.
"use strict";

/** How many rows are shown until the reader asks for more. */
const FIRST_TRIALS = 10;

/**
 * A link that sets a trial beside its player's current version.
 * @param {string} batch @param {Trial[]} trials @param {Trial} row
 */
function trialCompareLink(batch, trials, row) {
    const current = trials.find(each => each.player === row.player && each.state === "current");
    return !report && row.state !== "current" && row.played > 0 && current !== undefined &&
        compareLink(batch, row, current);
}

/** @param {BatchRules} batch @param {Trials} answer */
function trialsPanel(batch, { trials, left_out: leftOut, note: caveat }) {
    const rows = trials.map(row => ({ ...row, voids: null }));
    const [, score, lead] = meanColumns(batch, rows);
    /** @param {Trial} row */
    const state = row => badge(row.state === "withdrawn" ? row.fate ?? row.state : row.state);
    /** @param {Trial} row */
    const compare = row => trialCompareLink(batch.batch, trials, row);
    return rows.length > 0 && panel("Trials",
        foldedTable("trials", rows, (row, i) => i >= FIRST_TRIALS && row.state !== "current", [
            { head: "Version", kind: "name strong", cell: row => [versionLink(batch.batch, row),
                h("span.brief.beside", state(row)), argsInBrief(row),
                scoreInBrief(row, Boolean(row.to_come) && `${whole(row.to_come)} to come`),
                compare(row) && h("span.brief.compare", compare(row))] },
            argsColumn(rows),
            { head: "State", kind: "extra", cell: state },
            { head: "Share", kind: "number", cell: shareOfPoints },
            { head: "W–D–L", kind: "number extra", cell: record },
            rows.some(row => row.forfeits) &&
                { head: "Forfeits", kind: "number extra", cell: row => whole(row.forfeits) },
            score,
            lead && (hasRounds(batch) ? { ...lead, kind: "number named" } : lead),
            rows.some(row => row.to_come) &&
                { head: "To come", kind: "number extra", cell: row => whole(row.to_come) },
            trials.some(compare) && { head: "Compare", kind: "extra", cell: compare },
        ], row => ({ "data-key": versioned(row.player, row.version) })),
        note(caveat, rows.some(row => row.fate === "dropped") &&
            " Dropped trials come last, by how long they lasted.",
        leftOut > 0 && [` The last ${whole(leftOut)} are left out; `,
            h("code", "tourney standings --trials"), " lists them all."]));
}

/** @param {string} batch @param {Tuning} tuning */
function tuningTable(batch, { tuning, player, rows }) {
    return foldedTable(`tuning-${tuning}`, rows, (_, i) => i >= FIRST_TRIALS, [
        { head: "Version", kind: "name strong", cell: row => [
            versionLink(batch, { player, version: row.version }),
            h("span.brief.beside", badge(row.fate)), argsInBrief(row)] },
        argsColumn(rows),
        { head: "Matches", kind: "number", cell: row => whole(row.matches) },
        { head: "Margin", kind: "number", cell: row => [hundredths(row.margin), h("small.margin",
            row.margin_error !== null && ` ±${meanScore(row.margin_error)}`)] },
        { head: "Fate", kind: "extra", cell: row => badge(row.fate) },
    ], row => ({ "data-key": row.version }));
}

/** @param {string} batch @param {Tuning} tuning @param {boolean} isLatest */
function tuningSection(batch, tuning, isLatest) {
    const { tuning: id, player, pattern, state, measure, matches, budget, trials, rows } = tuning;
    const isOver = tuning.finished_at !== null, colour = isOver ? state : "running";
    return h("details.tuning", { "data-key": id, open: isLatest || !isOver },
        h("summary", h("b", `Tuning ${whole(id)}`), " of ", h("bdi", player), " ",
            h("code", h("bdi", pattern)), " ", h("span", { class: `badge ${colour}` }, state)),
        h("div.column",
            h("div", { class: `progress ${colour}` },
                h("progress", { value: matches, max: budget },
                    { "aria-label": `Budget spent by tuning ${id}` }),
                h("p", `${counted(matches, "match", "matches")}, of a budget of ${whole(budget)}`)),
            h("p.verdict", tuning.verdict),
            tuningTable(batch, tuning),
            note(`Margins are measured in ${measure}, with their 95% ranges. They are `,
                "brought up to date each time that trials are dropped.",
                trials > rows.length && [` The last ${whole(trials - rows.length)} are left out; `,
                    "the view ", h("code", "tuning_trials"), " has them all."])));
}

/** @param {string} batch @param {Trials} answer */
function tuningsPanel(batch, { tunings }) {
    const leftOut = Math.max(...tunings.map(each => each.tuning)) - tunings.length;
    return tunings.length > 0 && panel("Tunings",
        h("div.column", tunings.map((tuning, i) => tuningSection(batch, tuning, i === 0))),
        leftOut > 0 && note(`This leaves out ${counted(leftOut, "tuning")}; the view `,
            h("code", "tunings"), " has them all."));
}

/** @param {BatchRules} batch */
async function trialPanels(batch) {
    if (batch.schedule !== "league")
        return null;
    const answer = await ask("trials", { batch: batch.batch });
    return [tuningsPanel(batch.batch, answer), trialsPanel(batch, answer)];
}
