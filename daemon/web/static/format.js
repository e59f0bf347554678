// Numbers and times as words.
"use strict";

/**
 * Every digit, in groups.
 * @param {Whole | null} value
 */
function whole(value) {
    return typeof value === "string" ? BigInt(value).toLocaleString("en") : decimal(value, 0);
}

/** @param {Whole} count @param {string} one */
function counted(count, one, many = `${one}s`) {
    return `${whole(count)} ${count === 1 ? one : many}`;
}

/**
 * A measurement. A huge one is visibly rounded.
 * @param {number | null} value
 */
function decimal(value, decimals = 1) {
    if (value === null)
        return "–";
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
        return value.toExponential(3);
    return value.toLocaleString("en", { maximumFractionDigits: Math.max(0, decimals) })
        .replace(/^-0$/, "0");
}

/**
 * A referee's score or statistic, of whatever size.
 * @param {Whole | null} value
 */
function figure(value) {
    const number = Number(value);
    return number && Math.abs(number) < 0.001 ? number.toExponential(2).replace(/^-/, "−")
        : decimal(value === null ? null : number, 6).replace(/^-/, "−");
}

/** @param {number | null} value */
function signed(value, decimals = 0) {
    const text = decimal(value, decimals);
    return value && value > 0 && text !== "0" ? `+${text}` : text.replace("-", "−");
}

/**
 * A count or a rate, as in 1.2M.
 * @param {number} value
 */
function compact(value) {
    return briefly(value, value < 10 ? 1 : -Infinity);
}

/**
 * As 1.2M, but with every digit down to so many decimals; -3 is down to the thousands.
 * @param {number} value @param {number} decimals
 */
function briefly(value, decimals) {
    const digits = Math.floor(Math.log10(value)) + 1 + decimals;
    if (value < 1e4 || digits > 4)
        return decimal(value, decimals);
    const notation = value < 1e15 ? "compact" : "scientific";
    return value.toLocaleString("en", { notation, maximumSignificantDigits: Math.max(3, digits) });
}

/**
 * A rare event keeps two digits, so that it does not read as none.
 * @param {number} share
 */
function percent(share) {
    const value = 100 * share;
    return `${value > 1e-12 && value < 0.01 ? value.toPrecision(2) : value.toFixed(3)}%`;
}

/**
 * A difference of two shares.
 * @param {number} gap
 */
function percentagePoints(gap) {
    return `${gap > 0 ? "+" : gap < 0 ? "−" : ""}${percent(Math.abs(gap)).slice(0, -1)}`;
}

/** @param {number} seconds */
function duration(seconds) {
    if (seconds < 0.01)
        return "under 0.01 s";
    /** @type {[string, number][]} */
    const units = [["years", 31557600], ["days", 86400], ["h", 3600], ["min", 60]];
    const [unit, size] = units.find(([, each]) => seconds >= 2 * each) ?? ["s", 1];
    return `${decimal(seconds / size, seconds < 2 ? 2 : 0)} ${unit}`;
}

/** @param {Score} score */
function record({ wins, draws, losses }) {
    return [wins, draws, losses].map(whole).join("–");
}

/** @param {Score} score */
function matchesIn({ wins, draws, losses }) {
    return wins + draws + losses;
}

/** @param {Score} score */
function shareOfPoints(score) {
    const played = matchesIn(score);
    return played ? `${(100 * (score.wins + score.draws / 2) / played).toFixed(1)}%` : "–";
}

/**
 * A player as the commands name one: with the version, in a league.
 * @param {string} player @param {number | null} version
 */
function versioned(player, version) {
    return version ? `${player}@${version}` : player;
}

/** @param {string} text */
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} time as the database keeps it */
function toTheMinute(time) {
    return time.slice(0, 16).replace("T", " ");
}

/**
 * In the reader's time zone, which is named: "Mon, Mar 1, 2027, 17:00 GMT+1".
 * @param {string} time as the database keeps it
 */
function localTime(time) {
    return new Date(time).toLocaleString("en", { weekday: "short", year: "numeric", month: "short",
        day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23",
        timeZoneName: "short" });
}

/**
 * A colon parts them, since either may be negative.
 * @param {number | null} one @param {number | null} other
 */
function scorePair(one, other) {
    return one === null ? "–" : `${figure(one)} : ${figure(other)}`;
}

/** @param {Score} score */
function scoreInWords({ wins, draws, losses }) {
    return [counted(wins, "win"), counted(draws, "draw"), counted(losses, "loss", "losses")]
        .join(", ");
}
