// Two players, or two versions, against the opponents that both have met.
"use strict";

/** @param {Comparison} comparison @param {Query} query */
function compareChoices({ choices, has_history: hasHistory }, query) {
    const onchange = fieldToAddress("compare", query);
    /** @param {string} label @param {"one" | "other"} name */
    const choice = (label, name) => h("label", label, h("select", { name, onchange },
        choices.filter(({ chosen }) => !chosen || chosen === name).map(each => {
            const value = versioned(each.player, each.version);
            return h("option", { value, selected: each.chosen === name },
                each.state && each.state !== "current" ? `${value} (${each.state})` : value);
        })));
    return h("div.row.fields.match-filter", choice("Compare", "one"), choice("With", "other"),
        Boolean(hasHistory) && h("label.tick", h("input", { name: "history", type: "checkbox" },
            { checked: query.history === "1", onchange }), "Also opponents that are not current"));
}

/** @param {Comparison} comparison @param {Query} query */
function whichOpponents({ batch, has_history: hasHistory }, { history }) {
    if (batch.schedule !== "league")
        return "the opponents";
    return hasHistory && history === "1" ? "the other players' versions, current or not,"
        : "the other players' current versions";
}

/**
 * @param {string} title @param {Comparison} comparison @param {Query} query
 * @param {Measure} measure
 */
function contrastPanel(title, { batch, rows }, { one, other }, measure) {
    /** @param {number} value */
    const mean = value => measure === "margin" ? hundredths(value) : meanScore(value);
    /** @param {"one" | "other"} side @param {string | number} name @returns {Column<Contrast>} */
    const column = (side, name) => ({ head: String(name), kind: "number named", cell: row => [
        mean(row[`${side}_${measure}`]),
        h("small.margin.extra", ` in ${whole(row[`${side}_played`])}`)] });
    /** @param {Contrast} row */
    const name = ({ opponent }) => opponent === null ? h("b", "All")
        : playerLink(batch.batch, opponent);
    return panel(title, table(rows, [
        { head: "Opponent", kind: "name", cell: name },
        column("one", one),
        column("other", other),
        { head: "Lead", kind: "number strong", cell: row => hundredths(row[`${measure}_lead`]) },
        { head: "95% range", kind: "number muted extra", cell: row => row[`${measure}_low`] === null
            ? "–" : [row[`${measure}_low`], row[`${measure}_high`]].map(hundredths).join(" to ") },
    ]), h("p.note.extra", "Each mean is followed by the number of matches that it comes from."));
}

/** @param {Query} query @returns {Promise<View>} */
async function compareView(query) {
    const comparison = await ask("compare", query), { batch, rows } = comparison;
    const [one, other] = [query.one, query.other].map(name => playerLink(batch.batch, `${name}`));
    const isScored = rows.some(row => row.score_lead !== null);
    const content = [
        heading([one, h("span.muted", "beside"), other],
            [`Against ${whichOpponents(comparison, query)} that both have met, `,
                "each counting equally"], batch.batch),
        panel("Verdict", compareChoices(comparison, query), h("p", capitalised(comparison.heading)),
            comparison.verdicts.map(verdict => h("p.verdict", verdict)),
            comparison.caveat && h("p.note.warning", comparison.caveat)),
        rows.length > 0 && [
            isScored && contrastPanel("Mean score", comparison, query, "score"),
            contrastPanel("Points a match", comparison, query, "points"),
            (isScored || hasRounds(batch)) && contrastPanel(
                isScored ? "Score margin" : "Round margin", comparison, query, "margin"),
        ],
    ];
    return { title: `${query.one} beside ${query.other}`, content };
}
