// The views of a player's report.
"use strict";

/** @type {Site["views"]} */
const VIEWS = {
    "#/": { view: playerView, subject: [] },
    "#/player": { view: playerView, subject: ["batch", "player"] },
    "#/game": { view: gameView, subject: ["batch", "number"] },
    "#/match": { view: matchView, subject: ["batch", "number"] },
};
