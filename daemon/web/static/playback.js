// What every replay has: buttons, a slider and keys that move a playhead, and a clock that plays.
"use strict";

const SLIDER_STEPS = 1000000n;

/** @param {bigint} value @param {bigint} most */
function within(value, most) {
    return value < 0n ? 0n : value > most ? most : value;
}

/**
 * The buttons, and the keys that do the same.
 * @param {Seekable} head @param {Action[]} more @param {() => void} pause
 */
function stepControls(head, more, pause) {
    /** @type {Action[]} */
    const actions = [
        ["Home", "Start", () => head.seek(0n)],
        ["ArrowLeft", "Back", () => head.seek(head.wanted - 1n)],
        ["ArrowRight", "Forward", () => head.seek(head.wanted + 1n)],
        ...more,
        ["End", "End", () => head.seek(head.last)],
    ];
    /** @type {Record<string, () => void>} */
    const keys = {};
    const buttons = actions.map(([key, label, act]) => {
        keys[key] = () => {
            pause();
            act();
        };
        return h("button", { onclick: keys[key], "aria-keyshortcuts": key }, label);
    });
    return { keys, buttons };
}

/**
 * Controls that redraw themselves. Whoever moves the head calls `update` with a sentence about its
 * place, and that place's address.
 * @param {Seekable} head @param {string} unit what it counts @param {Action[]} more
 */
function playback(head, unit, ...more) {
    const steps = within(head.last, SLIDER_STEPS) || 1n, own = stay;
    const status = h("p.story", { role: "status" });
    const slider = h("input", { type: "range", max: `${steps}`, "aria-label": unit },
        { oninput: event => goTo(BigInt(event.target.value) * head.last / steps) });
    // A select would keep the focus, and with it the keys.
    const speeds = [2, 8, 30], speed = h("button.speed", { title: "Speed", onclick: () => {
        speeds.push(...speeds.splice(0, 1));
        head.seek(head.wanted);
    } });
    const playButton = h("button.primary", { onclick: togglePlay });
    const { keys, buttons } = stepControls(head, more, pause);
    let isPlaying = false;

    /** @param {Child} story @param {string} view @param {Query} query */
    function update(story, view, query) {
        const { move, last, failure } = head;
        if (isPlaying && move < last && !failure && status.isConnected)
            own.after("playing", 1000 / speeds[0], () => head.seek(move + 1n));
        else
            pause();
        playButton.textContent = isPlaying ? "Pause" : "Play";
        speed.textContent = `${speeds[0]} a second`;
        status.setAttribute("aria-live", isPlaying ? "off" : "polite");
        slider.value = `${move * steps / (last || 1n)}`;
        patch(status, [story, " ", h("span.error", failure || [])]);
        slider.setAttribute("aria-valuetext", status.firstChild?.textContent ?? "");
        if (status.isConnected)
            own.noteAddress(view, query);
    }
    function pause() {
        isPlaying = false;
        own.cancel("playing");
    }
    /** @param {bigint} move */
    function goTo(move) {
        pause();
        return head.seek(move);
    }
    function togglePlay() {
        isPlaying = !isPlaying;
        head.seek(isPlaying ? (head.move + 1n) % (head.last + 1n) : head.move);
    }
    /** A field for a number up to `most`, where `first` stands for the start. */
    const jump = (/** @type {bigint} */ most, first = 0n) => jumpForm(unit, `${most}`, typed => {
        goTo(BigInt(typed) - first);
        slider.focus({ preventScroll: true });
    });
    const controls = [h("div.row.controls", playButton, buttons, speed), slider, status];
    return { controls, keys: { ...keys, p: togglePlay }, jump, goTo, update };
}
