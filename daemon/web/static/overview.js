// The list of batches, and the progress that heads each batch's page.
"use strict";

const ENTRIES_A_PAGE = 50;
const SECTIONS = {
    queue: report ? "Unfinished" : "In the queue", stopped: "Stopped", done: "Done",
};

/** @param {{state: string}} batch */
function isPending(batch) {
    return batch.state === "running" || batch.state === "queued";
}

/** @param {Batch} batch */
function isHuman({ batch, game, rank_by: rankBy }) {
    return batch === `human-${game}` && !rankBy;
}

/**
 * What a hunt stops at; null for any other batch.
 * @param {Batch} batch
 */
function huntWords({ until_endless: endless, until_moves: moves, for_seconds: seconds }) {
    const ends = [endless && "an endless game", moves && `a win in ${whole(moves)} moves or more`,
        seconds && `${duration(seconds)} of play`].filter(Boolean);
    return ends.length > 0 ? `shuffles until ${ends.join(", or ")}` : null;
}

/** @param {Batch} batch */
function describeBatch(batch) {
    const { game, kind, schedule, deck } = batch;
    if (isHuman(batch))
        return `${game} · played in the browser`;
    const kinds = {
        "deals": "given deals", "shuffles": huntWords(batch) ?? "shuffles",
        "all-deals": batch.class_size ? "every deal, by classes" : "every deal",
    };
    return [game, batch.rank_by && "refereed", schedule ?? Object(kinds)[kind] ?? kind,
        deck && `deck ${deck}`].filter(Boolean).join(" · ");
}

/** @param {{state: string}} batch */
function stateBadge({ state }) {
    return report && isPending({ state }) ? h("span.badge.paused", "unfinished")
        : h("span", { class: `badge ${state}` }, state);
}

/**
 * How fast a batch or a group is going, or why it is not; empty if neither applies.
 * @param {Pace} pace
 */
function paceWords({ rate, seconds_left: left, waiting_for: wait }) {
    return [rate !== null && `${rate ? compact(rate) : "under 0.1"} a second`,
        left !== null && `${duration(left)} left`, wait && `waiting for ${wait}`]
        .filter(Boolean).join(" · ");
}

/** @param {Batch} batch */
function timeTaken(batch) {
    const { seconds, started_at: start, finished_at: end } = batch;
    // A batch that was not timed has only its dates, which count any pauses too.
    if (batch.state === "done" && start && end && !isHuman(batch))
        return `took ${duration(seconds ?? (Date.parse(end) - Date.parse(start)) / 1000)}`;
    return null;
}

/** @param {Batch} batch */
function progress(batch) {
    const { done, total, failures, voids, playing, error } = batch;
    const size = batch.kind === "tournament" ? counted(total, "match", "matches")
        : counted(total, "game");
    const played = batch.is_open_ended ? counted(done, "game")
        : done === total ? size : `${whole(done)} of ${size}`;
    const bar = { value: batch.percent ?? 0, max: 100 };
    return h("div", { class: `progress ${batch.state}` },
        h("progress", bar, { "aria-label": `Progress of ${batch.batch}` }),
        h("p.spread",
            h("span", played,
                failures > 0 && `, ${whole(failures)} unplayable`,
                Boolean(voids) && `, ${whole(voids)} void`),
            h("span.muted", paceWords(batch) || timeTaken(batch))),
        playing && h("p.muted", `Playing match ${playing}`),
        error && h("p.error", error));
}

/**
 * The part of a batch's name before its last '/', if it has one.
 * @param {Batch} batch
 */
function groupOf({ batch }) {
    return batch.slice(0, Math.max(0, batch.lastIndexOf("/")));
}

/** @param {Batch} batch */
function batchEntry(batch) {
    return h("li",
        h("div",
            h("h3", link("batch", { batch: batch.batch }, batch.batch), stateBadge(batch)),
            h("p.muted", describeBatch(batch))),
        progress(batch));
}

/** @param {OverviewEntry} entry @param {string} group @param {Query} query */
function groupEntry(entry, group, { search }) {
    const { state, batches, decks, finished, done, percent } = entry;
    const members = address("", { group, search });
    return h("li",
        h("div",
            h("h3", h("a", { href: decks > 1 ? address("sweep", { group }) : members }, group),
                h("span.badge", decks > 1 ? "sweep" : "group"), stateBadge(entry)),
            h("p.muted", h("a", { href: members }, counted(batches, "batch", "batches")),
                Boolean(search) && " that fit the search")),
        h("div", { class: `progress ${state}` },
            h("progress", { value: percent ?? 0, max: 100 },
                { "aria-label": `Progress of ${group}` }),
            h("p.spread",
                h("span", `${counted(done, "result")}, `,
                    `${whole(finished)} of ${whole(batches)} batches done`),
                h("span.muted", paceWords(entry)))));
}

/**
 * How many of a list come before the page that the address names.
 * @param {Query} query
 */
function skippedBy({ after }) {
    return Math.max(0, Math.floor(Number(after)) || 0);
}

/**
 * The way through a list of known length, if it has more than one page.
 * @param {string} view @param {Query} query @param {number} total @param {number} size of a page
 */
function listPager(view, query, total, size) {
    const after = skippedBy(query), last = Math.min(after + size, total);
    /** @param {number} start */
    const page = start => address(view, { ...query, after: Math.max(0, start) || "" });
    return (after > 0 || last < total) && pager(
        after < last ? `${whole(after + 1)} to ${whole(last)} of ${whole(total)}` : "No more",
        after > 0 ? page(Math.min(after, total) - size) : null, last < total ? page(last) : null);
}

/**
 * The search by name, and the way through what it finds.
 * @param {Overview} overview @param {string} view @param {Query} query
 */
function overviewTools({ totals }, view, query) {
    /** @param {Event & {target: HTMLInputElement}} event */
    const oninput = ({ target }) =>
        location.replace(address(view, { ...query, search: typedIn(target), after: "" }));
    return h("div.spread",
        h("input", { name: "search", type: "search", value: query.search ?? "", oninput },
            { placeholder: "Search by name", "aria-label": "Search by name" }),
        listPager(view, query, totals.entries, ENTRIES_A_PAGE));
}

/** @param {Overview} overview */
function nothingQueued({ db_word: path }) {
    const option = path ? ` --db ${path}` : "";
    return emptyState("No batches yet",
        h("p", "Queue one from a terminal", !report && ", and watch it being played here", ":"),
        h("pre", `tourney enqueue shuffles --games 1e6${option}\n`,
            `tourney enqueue tournament${option}`),
        !report && h("p", "Or ", h("a", { href: "#/play" }, "play the machine yourself"), "."));
}

/** @param {Query} query @returns {Promise<View>} */
async function overviewView(query) {
    const { group, search, after } = query;
    const overview = await ask("overview", report ? { group } : { group, search, after });
    const { totals, entries } = overview, title = String(group || "Batches");
    if (totals.batches === 0 && !group && !search)
        return { title, content: [heading(title, null), nothingQueued(overview)] };
    const sections = Object.entries(SECTIONS).map(([section, name]) => {
        const own = entries.filter(entry => entry.section === section);
        return own.length > 0 && panel(name, h("ul.batches", own.map(entry => entry.group === null
            ? batchEntry(entry.newest) : groupEntry(entry, entry.group, query))));
    });
    const content = [
        heading(h("bdi", title), [
            counted(totals.results, "result"), " in ", counted(totals.batches, "batch", "batches"),
            Boolean(group) && entries.some(entry => entry.decks > 0) &&
                [" · ", h("a", { href: address("sweep", { group }) }, "Plot them by deck")]]),
        !report && overviewTools(overview, "", query),
        totals.batches === 0 ? emptyState("No batch has such a name") : sections,
    ];
    return { title, content };
}
