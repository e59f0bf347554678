// The views of the organiser's page.
"use strict";

/** @type {Site["views"]} */
const VIEWS = {
    "#/": { view: overviewView, subject: ["group"] },
    "#/batch": { view: batchView, subject: ["batch"] },
    "#/game": { view: gameView, subject: ["batch", "number"] },
    "#/games": { view: gamesView, subject: ["batch"] },
    "#/sweep": { view: sweepView, subject: ["group"] },
    "#/overlay": { view: overlayView, subject: ["batch", "other"] },
    "#/match": { view: matchView, subject: ["batch", "number"] },
    "#/matches": { view: matchesView, subject: ["batch"] },
    "#/player": { view: playerView, subject: ["batch", "player"] },
    "#/compare": { view: compareView, subject: ["batch"] },
    "#/play": { view: playView, subject: [] },
};
