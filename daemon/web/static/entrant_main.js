// The entrants' page: its views, and its start.
"use strict";

/**
 * A view that needs a key.
 * @param {(query: Query) => Promise<View>} view @param {string[]} subject
 * @returns {Site["views"][0]}
 */
function withKey(view, ...subject) {
    return { view: async query => visit.lack ? strangerView(visit.lack) : view(query), subject };
}

function showSignedIn() {
    landmark("#sections").hidden = Boolean(visit.lack);
    landmark("#sign-out").hidden = !visit.key;
}

/**
 * An entrant's own name leads to their results, and any other to their matches against it. Those
 * are against its current version, so a rival's numbered one leads nowhere.
 * @param {LinkedView} view @param {Query} query
 */
function entrantAddress(view, { number, player, opponent }) {
    const own = visit.me?.player, { version } = currentAddress().query;
    if (view === "match")
        return address("match", { number });
    if (view === "matches")
        return address("matches", { opponent, version });
    if (view !== "player")
        return null;
    return player === own || `${player}`.startsWith(`${own}@`)
        ? address("results", { version: `${player}`.slice(`${own}@`.length) })
        : namesVersion(player) ? null : address("matches", { opponent: player, version });
}

/** @param {unknown} error @returns {View} */
function entrantErrorView(error) {
    showSignedIn();
    if (visit.lack)
        return strangerView(visit.lack);
    const mayPass = !(error instanceof Refusal);
    const title = mayPass ? "Waiting for the server" : "Nothing to show";
    const content = emptyState(title, h("p", reasonFor(error)),
        mayPass ? note("This page keeps checking, so there is no need to reload it.")
            : h("p", h("a", { href: "#/" }, "Back to your page")));
    return { title, content };
}

/** @type {Site} */
const site = {
    views: {
        "#/": withKey(homeView),
        "#/results": withKey(resultsView),
        "#/matches": withKey(ownMatchesView, "opponent", "version"),
        "#/match": withKey(ownMatchView, "number"),
        "#/standings": withKey(standingsView),
        "#/rules": withKey(rulesView),
    },
    home: "#/",
    isSaved: false,
    isOnePlayers: true,
    words: {
        slow: "The contest's server is slow to answer.",
        stuck: "the contest's server gave no answer",
        gone: "the contest's server cannot be reached",
    },
    pace: entrantPace,
    addressOf: entrantAddress,
    askMatch: async ({ number, after }) =>
        askSparingly(visit.me ?? await askMe(), "match", { number, after }),
    pairingPanel: ownPairingPanel,
    errorView: entrantErrorView,
    onVisit(path) {
        const section = path.startsWith("#/match") ? "#/results" : path;
        for (const each of landmark("#sections").querySelectorAll("a"))
            each.setAttribute("aria-current", String(each.hash === section));
        showSignedIn();
    },
};

recallKey();
takeKeyFromAddress();
addEventListener("hashchange", takeKeyFromAddress); // before the router's, which must not see a key
addEventListener("dragover", handleDrag);
addEventListener("dragleave", handleDrag);
addEventListener("drop", handleDrag);
landmark("#sign-out").onclick = signOut;
signOuts.addEventListener("message", ({ data: key }) => key === visit.key && leave());
startRouter();
