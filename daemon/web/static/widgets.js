// The pieces that the views are made of.
"use strict";

/** @type {Side[]} */
const SIDES = ["A", "B"];

/** @param {string} view @param {Query} query */
function address(view, query) {
    return `#/${view}?${queryString(query)}`;
}

/**
 * A link to a view, or only its content where this page lacks the view.
 * @param {LinkedView} view @param {Query} query @param {(Child | Attributes)[]} parts
 */
function link(view, query, ...parts) {
    const href = site.addressOf(view, query);
    return href ? h("a", { href }, ...parts) : h("span", ...parts);
}

/**
 * Whether a batch's matches are of throws, as opposed to cards or a referee's game.
 * @param {BatchRules} batch
 */
function hasRounds(batch) {
    return batch.keep === null && !batch.rank_by;
}

/**
 * The view that shows one of a batch's numbers.
 * @param {BatchRules} batch
 */
function replayView(batch) {
    return batch.keep === null ? "match" : "game";
}

/** @param {BatchRules} batch @param {Whole} number @param {(Child | Attributes)[]} parts */
function replayLink(batch, number, ...parts) {
    return link(replayView(batch), { batch: batch.batch, number }, ...parts);
}

/** @param {string} batch @param {string} player @param {string} text */
function playerLink(batch, player, text = player) {
    return link("player", { batch, player }, { class: "player" }, h("bdi", text));
}

/**
 * A link to all the matches of two players, unless a report holds none of them.
 * @param {string} batch @param {{player: string, opponent: string}} pair
 * @param {(Child | Attributes)[]} parts
 */
function pairLink(batch, { player, opponent }, ...parts) {
    return link("matches", { batch, player, opponent }, ...parts);
}

/** @param {Child} title @param {Child} subtitle @param {string} [batch] to lead back to */
function heading(title, subtitle, batch) {
    const back = ["← ", h("bdi", batch ?? null)];
    return h("header.heading",
        batch !== undefined && h("p.back",
            site.isOnePlayers ? h("a", { href: "#/" }, back) : link("batch", { batch }, back)),
        h("h1", title),
        h("p.muted", subtitle));
}

/** @param {string} title @param {Child[]} content */
function panel(title, ...content) {
    return h("section.panel", { "aria-label": title }, h("h2", title), content);
}

/** @param {Child[]} content */
function note(...content) {
    return h("p.note", content);
}

/**
 * What a program wrote. A long one opens at its end.
 * @param {string} text
 */
function logBox(text) {
    return h("pre.log", { tabindex: 0 }, text);
}

/**
 * A version's error: its cause, which stays in sight, and then what its program wrote.
 * @param {string} error
 */
function causeAndLog(error) {
    const [cause, log] = error.split(/\n(.*)/s);
    return [h("p.cause", cause), Boolean(log) && logBox(log)];
}

/** @param {string} state */
function badge(state) {
    return h("span", { class: `badge ${state}` }, state);
}

/** @param {string} title @param {Child[]} advice */
function emptyState(title, ...advice) {
    return h("section.panel.empty", h("h2", title), advice);
}

/**
 * Labelled values, less those that are null.
 * @param {Record<string, Child>} values
 */
function facts(values) {
    return h("dl.facts", Object.entries(values).map(([name, value]) =>
        value !== null && h("div", h("dt", name), h("dd", value))));
}

/**
 * @template Row @param {Row[]} rows @param {(Column<Row> | false)[]} wanted
 * @param {(row: Row) => Attributes} [attributesOf]
 */
function table(rows, wanted, attributesOf = () => ({})) {
    const columns = wanted.flatMap(column => column || []);
    return h("div.scroll", h("table",
        h("thead", h("tr", columns.map(({ head, kind = null }) =>
            h("th", { scope: "col", class: kind }, head)))),
        h("tbody", rows.map(row => h("tr", attributesOf(row),
            columns.map(({ cell, kind = null }) => h("td", { class: kind }, cell(row))))))));
}

/**
 * A table that hides some rows until a box is ticked, unless they are too few to be worth it.
 * @template Row @param {string} name of the box @param {Row[]} rows
 * @param {(row: Row, index: number) => boolean} isMinor @param {(Column<Row> | false)[]} columns
 * @param {(row: Row) => Attributes} attributesOf
 */
function foldedTable(name, rows, isMinor, columns, attributesOf, more = "more") {
    const minor = new Set(rows.filter(isMinor)), folds = minor.size > 3;
    return h("div.folding",
        table(rows, columns, row =>
            ({ ...attributesOf(row), class: folds && minor.has(row) && "folded" })),
        folds && h("label.tick", h("input", { name, type: "checkbox" }),
            `Show ${whole(minor.size)} ${more}`));
}

/**
 * Text after a dot in a side's colour.
 * @param {Winner} side @param {string} text
 */
function marked(side, text = side) {
    return h("bdi", { class: `marked side-${side}` }, text);
}

/**
 * Moves through a long list. A null address is an end of it.
 * @param {string} position @param {string | null} previous @param {string | null} next
 */
function pager(position, previous, next) {
    /** @param {string} label @param {string | null} href */
    const button = (label, href) => h("button", label, {
        "aria-disabled": !href, onclick: () => href && location.assign(href),
    });
    return h("div.row", h("span.muted", position),
        Boolean(previous || next) && [button("Previous", previous), button("Next", next)]);
}
