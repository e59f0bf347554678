// A refereed match's transcript, replayed frame by frame, or turn by turn if it has no frames.
"use strict";

/** How many runs of one seat's lines are drawn before the reader has to ask for more. */
const RUNS_AT_ONCE = 500;
const LINE_LABELS = { input: "Was sent", output: "Answered", remark: "Remark", frame: "" };

/**
 * Each scene ends with a frame, but for one of the lines after the last. With no frames, a scene
 * ends where an answer is followed by more input.
 * @param {Entry[]} entries @param {boolean} hasFrames
 */
function scenesOf(entries, hasFrames) {
    /** @type {Scene[]} */
    const scenes = [];
    let isOver = true, isAnswered = false;
    for (const entry of entries) {
        if (isOver || (!hasFrames && isAnswered && entry.kind === "input")) {
            scenes.push({ lines: [], frame: null });
            isAnswered = false;
        }
        const scene = scenes[scenes.length - 1];
        isOver = entry.kind === "frame";
        isAnswered = isAnswered || entry.kind === "output";
        if (isOver)
            scene.frame = entry.text;
        else
            scene.lines.push(entry);
    }
    return scenes;
}

/**
 * Joins the lines of one kind that follow each other.
 * @param {Entry[]} lines
 */
function runsOf(lines) {
    /** @type {Entry[]} */
    const runs = [];
    for (const line of lines) {
        const run = runs[runs.length - 1];
        if (run?.kind === line.kind)
            run.text += `\n${line.text}`;
        else
            runs.push({ ...line });
    }
    return runs;
}

/** @param {Side} seat @param {string} name @param {Entry[]} lines of both seats */
function seatLines(seat, name, lines) {
    const runs = runsOf(lines.filter(line => line.seat === seat)), list = h("dl");
    const more = h("button", { onclick: addRuns }, "Show more");
    function addRuns() {
        fill(list, runs.splice(0, RUNS_AT_ONCE).map(({ kind, text }) =>
            [h("dt", LINE_LABELS[kind]), h("dd", { class: kind }, h("code", text))]));
        more.hidden = runs.length === 0;
    }
    addRuns();
    return h("section", { class: `seat side-${seat}`, "aria-label": `Lines of ${seat}` },
        h("h3", marked(seat, `${seat}: ${name}`)),
        h("div.lines", list.hasChildNodes() ? list : note("No lines."), more));
}

/** @param {RefereedMatch} match @param {Query} query */
function transcriptReplay(match, query) {
    const { batch } = query, { number, transcript } = match, names = seatNames(match);
    const frames = transcript.filter(entry => entry.kind === "frame").length;
    const scenes = scenesOf(transcript, frames > 0), count = frames || scenes.length;
    const unit = frames ? "Frame" : "Turn", screen = frameScreen(), talk = h("div.talk");
    const seats = SIDES.filter(seat => transcript.some(entry => entry.seat === seat));
    /** @type {Seekable} */
    const head = { move: 0n, wanted: 0n, last: BigInt(scenes.length - 1), failure: "", seek };
    const { controls, keys, jump, update } = playback(head, unit);

    /** @param {bigint} move */
    function seek(move) {
        head.move = head.wanted = within(move, head.last);
        const at = Number(head.move), { lines } = scenes[at];
        if (frames)
            screen.put(scenes[Math.min(at, frames - 1)].frame ?? "");
        talk.replaceChildren(
            ...lines.filter(line => !line.seat).map(line => h("p.note.warning", line.text)),
            ...seats.map(seat => seatLines(seat, names[SIDES.indexOf(seat)], lines)));
        update(h("b", at < count ? `${unit} ${whole(at + 1)} of ${whole(count)}.`
            : `After frame ${whole(count)}.`), "match", { batch, number, frame: at ? at + 1 : "" });
    }
    seek((typedWhole(`${query.frame}`) ?? 1n) - 1n);
    const content = h("section.panel.replay", { "aria-label": "Replay" },
        controls, h("div.scene", frames > 0 && screen.element, talk),
        transcript.length < match.lines && note("A report replays only the first ",
            `${whole(transcript.length)} of this transcript's ${whole(match.lines)} entries. `,
            h("code", "tourneyd --http"), " serves them all."),
        transcript.some(entry => entry.kind === "remark" && !entry.seat) &&
            note("The middle of this long transcript was cut, and is not counted here.",
                !site.isOnePlayers &&
                    [" ", h("code", "--keep-transcript"), " says how much is kept."]),
        site.isOnePlayers && note("Your opponent's lines are left out."),
        h("div.spread", count > 1 && jump(BigInt(count), 1n),
            h("p.note.extra", "Keys: ← and → step, p plays or pauses.")));
    return { content: drawsItself(content), keys };
}
