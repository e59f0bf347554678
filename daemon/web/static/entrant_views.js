// What an entrant reads: the rules, the standings, their results and their matches.
"use strict";

/** @param {Me} me @param {string} title @param {Child[]} content @returns {View} */
function leagueView(me, title, ...content) {
    return { title, content: [leagueHeading(me, title), content] };
}

async function rulesView() {
    const me = await askMe(), { batch } = me, rules = await askSparingly(me, "rules");
    /** @param {Whole | null} value */
    const ifSet = (value, unit = "") => value ? `${whole(value)}${unit}` : null;
    return leagueView(me, "Rules",
        h("section.panel", { "aria-label": "Deadline" }, facts(deadlineFacts(me))),
        rules.rules && h("section.panel", { "aria-label": "Rules" }, h("p.rules", rules.rules)),
        panel("Matches and limits", facts({
            "Throws": hasRounds(batch)
                ? `rock, paper, scissors${batch.game === "rpsls" ? ", spock, lizard" : ""}` : null,
            "Rounds a match": hasRounds(batch) ? ifSet(batch.rounds) : null,
            "Matches a pairing": ifSet(batch.repeat),
            "Ranks by": batch.rank_by,
            "Draw margin": ifSet(rules.draw_margin),
            "Time for a move": ifSet(rules.move_timeout, " ms"),
            "Spare time for a match": ifSet(rules.time_bank, " ms"),
            "Time for a match": ifSet(rules.match_timeout, " ms"),
            "Memory": ifSet(rules.memory, " MB"),
            "Largest file": fileSize(me.most_bytes),
            "New versions in 24 hours": whole(me.quota),
        })));
}

async function standingsView() {
    const me = await askMe(), answer = await askSparingly(me, "standings");
    const own = answer.standings.find(row => row.player === me.player);
    const onclick = () => landmark("tr[aria-current]").scrollIntoView({ block: "center" });
    return leagueView(me, "Table",
        own ? answer.standings.indexOf(own) >= 10 && h("p.row",
            hasPlace(own) &&
                `Your place is ${whole(own.rank)} of ${whole(answer.standings.length)}.`,
            h("button.small", { onclick }, "Find my row"))
            : h("p", "You join the table when a version of yours has passed its entry check."),
        answer.standings.length > 0 && standingsPanel(answer, me.player));
}

/** @param {Me} me @param {number | null} version */
function versionPanel({ versions }, version) {
    const own = versions.find(each => each.version === version);
    /** @param {Event & {target: HTMLSelectElement}} event */
    const onchange = ({ target }) => location.assign(address("results", { version: target.value }));
    return h("section.panel.version", { "aria-label": "Version" },
        h("div.fields", h("label", "Version", h("select", { name: "version", onchange },
            !own && h("option", { selected: true }, `${version}`),
            versions.map(each => h("option", { value: each.version, selected: each === own },
                `${each.version} (${each.state})`))))),
        own !== undefined && own.wins !== null && facts({
            "Share of points": shareOfPoints(own),
            "Wins–draws–losses": record(own),
            "Mean score": own.mean_score === null ? null : meanScore(own.mean_score),
            "Forfeits": own.forfeits ? whole(own.forfeits) : null,
            "Replays": link("matches", {}, "All matches"),
        }));
}

/** @param {Query} query */
async function resultsView({ version }) {
    const me = await askMe();
    if (me.versions.length === 0) {
        return leagueView(me, "Results", emptyState("No results yet",
            h("p", "They appear once you ", h("a", { href: "#/" }, "hand in a bot"), ".")));
    }
    const answer = await askSparingly(me, "results", { version });
    return leagueView(me, "Results",
        versionPanel(me, answer.version),
        versionErrors(me.versions.filter(each => each.version === answer.version), () => true),
        answer.forfeits.length > 0 && [logsPanel(answer), forfeitsPanel(answer)],
        opponentsPanel(answer), extremesPanels(answer),
        answer.forfeits.length === 0 && logsPanel(answer),
        ratingPanel(answer));
}

/**
 * The route pages only forwards, so `pages` holds where each page so far began.
 * @param {Query} query @returns {Promise<View>}
 */
async function ownMatchesView({ opponent, version, pages }) {
    const me = await askMe(), starts = `${pages ?? ""}`.split("-").filter(Boolean);
    const after = starts[starts.length - 1];
    const { matches, next } = me.versions.length === 0 ? { matches: [], next: null }
        : await askSparingly(me, "matches", { opponent, version, after });
    /** @param {Whole[]} trail */
    const page = trail => address("matches", { opponent, version, pages: trail.join("-") });
    const own = h("bdi", versioned(me.player, Number(version)));
    const content = [
        heading(opponent ? [own, h("span.muted", "against"), h("bdi", `${opponent}`)] : own,
            h("a", { href: address("results", { version }) }, "See all results")),
        matches.length === 0 ? emptyState("No matches yet") : panel("Matches",
            pager(`Numbers ${whole(matches[0].number)} to ` +
                whole(matches[matches.length - 1].number),
            starts.length > 0 ? page(starts.slice(0, -1)) : null,
            next === null ? null : page([...starts, next])),
            replaysTable(me.batch, matches)),
    ];
    return { title: opponent ? `Against ${opponent}` : "Matches", content };
}

/** @param {Query} query */
async function ownMatchView(query) {
    await askMe();
    return matchView(query);
}

/** @param {ListedMatch} match */
function ownPairingPanel(match) {
    const [opponent, version] = match.player_a === visit.me?.player
        ? [match.player_b, match.version_a] : [match.player_a, match.version_b];
    return h("section.panel.pairing", { "aria-label": "Pairing" },
        h("a", { href: address("matches", { opponent, version: version ?? "" }) },
            "All your matches against ", h("bdi", opponent)));
}
