// One card game, move by move. The engine says which cards move; this only carries them.
// Moves and game numbers are bigints here, since either may be above 2^53.
"use strict";

/** A window is fetched to begin this far back, so that there is room to step both ways. */
const WINDOW_MARGIN = 1000n;

/**
 * Whether a window has both the position after a move and the move itself.
 * @param {MoveWindow} moves @param {bigint} move
 */
function holdsMove({ after, steps }, move) {
    const count = move - BigInt(after);
    return (count > 0n || move === 0n && count === 0n) && count <= steps.length;
}

/** @param {MoveWindow} moves @param {number} count of its steps to make */
function pilesAfter(moves, count) {
    /** @type {Piles} */
    const piles = { A: [...moves.hand_a], B: [...moves.hand_b], table: [...moves.table] };
    for (const { by, card, taker, taken } of moves.steps.slice(0, count)) {
        piles[by].shift();
        piles.table.push(card);
        if (taker && taken) {
            piles.table.length -= taken.length;
            piles[taker].push(...taken);
        }
    }
    return piles;
}

/** @param {Game} game @param {Child} cursor */
function coursePanel({ course, moves, hand_a: a, hand_b: b }, cursor) {
    const axes = { x: [0, Number(moves)], y: [0, a.length + b.length] };
    const lines = ["A", "B"].map((side, i) => svg("polyline", { class: `line side-${side}`,
        points: pointList(course.map(point => [Number(point[0]), Number(point[i + 1])]), axes) }));
    return panel("Course of the game",
        legend(marked("A", "A’s hand"), marked("B", "B’s hand"),
            h("span.dashed", "The move shown")),
        chart({ ...axes, across: "Move", up: "Cards in hand" }, [lines, cursor]),
        course.length <= Number(moves) &&
            note(`The whole game is plotted, at ${whole(course.length)} evenly spaced moves.`));
}

/** @param {Piles} piles @param {Step | undefined} step the one that led to them */
function board(piles, step) {
    const arrived = { [step?.taker ?? "table"]: step ? step.taken?.length ?? 1 : 0 };
    /** @param {keyof Piles} name @param {Child} title @param {string} order */
    const pile = (name, title, order) => h("div", { class: `pile side-${name}` },
        h("p", h("b", title), " ",
            h("span.muted", `${counted(piles[name].length, "card")}, ${order}`)),
        h("div.cards", h("ol", piles[name].map((card, i, { length }) => h("li", card,
            { class: i >= length - (arrived[name] ?? 0) ? "card arrived" : "card" })))));
    return [pile("A", marked("A"), "front first"), pile("table", "Table", "newest last"),
        pile("B", marked("B"), "front first")];
}

/** @param {Game} game */
function gameResult({ ending, winner, moves, tricks, cycle_length: cycle }) {
    const inTricks = tricks === null ? "" : ` (${counted(tricks, "trick")})`;
    const length = counted(moves, "move") + inTricks;
    if (ending === "endless")
        return `Endless: a position repeats after ${length}, in a cycle of ${whole(cycle)}`;
    return ending === "won" ? `${winner} wins after ${length}` : `Drawn at the limit of ${length}`;
}

/** @param {Step | undefined} step */
function narrate(step) {
    if (!step)
        return "The hands as dealt.";
    const laid = `${step.by} lays ${step.card === "-" ? "a number card" : step.card}`;
    const taken = step.taken ? `; ${step.taker} takes ${counted(step.taken.length, "card")}` : "";
    return `${laid}${taken}.`;
}

/** Where a replay is, and the window of moves around there. */
class Playhead {
    /** @param {Game} game @param {() => void} draw called whenever there is news */
    constructor(game, draw) {
        this.game = game;
        this.draw = draw;
        /** @type {MoveWindow} */
        this.window = { ...game, after: 0, table: [] };
        this.last = BigInt(report ? game.steps.length : game.moves);
        this.move = this.wanted = 0n;
        this.isFetching = false;
        this.failure = "";
    }

    /** How many of the window's steps have been made. */
    get made() {
        return Number(this.move - BigInt(this.window.after));
    }

    /**
     * One request at a time, however fast the slider is dragged: the latest wish is met last.
     * @param {bigint} move
     */
    async seek(move) {
        this.wanted = within(move, this.last);
        if (this.isFetching)
            return;
        this.failure = "";
        while (!holdsMove(this.window, this.wanted))
            await this.fetchAround(this.wanted);
        this.move = this.wanted;
        this.draw();
    }

    /** @param {bigint} move */
    async fetchAround(move) {
        const { batch, number } = this.game, after = within(move - WINDOW_MARGIN, this.last);
        this.isFetching = true;
        try {
            const fetched = await ask("moves", { batch, number, after: `${after}` });
            if (holdsMove(fetched, this.wanted))
                this.window = fetched;
        } catch (error) {
            this.failure = reasonFor(error);
            this.wanted = this.move;
        }
        this.isFetching = false;
    }

    async seekCapture() {
        do {
            const ahead = this.window.steps.slice(this.made);
            const skipped = ahead.findIndex(step => step.taker) + 1 || ahead.length || 1;
            await this.seek(this.move + BigInt(skipped));
        } while (!this.window.steps[this.made - 1]?.taker && this.move < this.last &&
            !this.failure && !this.isFetching);
    }
}

/** @param {Game} game @param {Playhead} head */
function endNote(game, head) {
    if (head.move === BigInt(game.moves))
        return ` ${gameResult(game)}.`;
    return head.move === head.last ? " This report’s replay stops here." : "";
}

/**
 * Panels that redraw themselves: the replay, and the plot with its cursor.
 * @param {Game} game @param {bigint} start
 */
async function replayer(game, start) {
    const head = new Playhead(game, draw), piles = h("div.board");
    const cursor = svg("line", { class: "line cursor", y2: 100 });
    const { controls, keys, jump, goTo, update } =
        playback(head, "Move", ["c", "Next capture", () => head.seekCapture()]);

    function draw() {
        const { move, made } = head, step = head.window.steps[made - 1];
        const story = [h("b", `Move ${whole(`${move}`)} of ${whole(game.moves)}.`), " ",
            narrate(step), endNote(game, head)];
        update(story, "game", { batch: game.batch, number: game.number, move: `${move || ""}` });
        const x = along(Number(move), [0, Number(game.moves)]);
        fill(cursor, [{ x1: x, x2: x }]);
        patch(piles, board(pilesAfter(head.window, made), step));
    }
    const content = h("section.panel.replay", { "aria-label": "Replay" },
        controls, piles,
        head.last < BigInt(game.moves) && note("A report replays only the first ",
            `${whole(`${head.last}`)} moves of this game. `, h("code", "tourneyd --http"),
            " serves them all, and ", h("code", "tourney show"), " gives the final position."),
        h("div.spread",
            head.last > 0n && jump(head.last),
            h("p.note.extra", "Keys: ← and → step, c finds the next capture, p plays or pauses.")));
    await goTo(start);
    const course = game.steps.length > 0 && drawsItself(coursePanel(game, cursor));
    return { replay: drawsItself(content), course, keys };
}

/**
 * Links to the games on either side. A tournament's lead to the pair's other matches instead.
 * @param {Game} game
 */
function neighbours({ batch, number, last_number: last }) {
    /** @param {bigint} to @param {string} label */
    const step = (to, label) => to < 1n || to > BigInt(last) ? h("span.muted", label)
        : link("game", { batch, number: `${to}` }, label);
    return h("p.spread", step(BigInt(number) - 1n, "← Previous game"),
        step(BigInt(number) + 1n, "Next game →"));
}

/**
 * A game's moves are many, and never change. Only the links to other games follow its batch.
 * @param {Query} query
 */
async function askGame(query) {
    const answer = report ? null : await ask("batch", { batch: query.batch });
    const basis = answer && [answer.batch.created_at, answer.last_number,
        answer.batch.kind === "tournament" && answer.batch.done];
    return stay.keep("game", basis, () => ask("game", query));
}

/** @param {Query} query @returns {Promise<View>} */
async function gameView({ batch, number, move }) {
    const game = await askGame({ batch, number });
    const { replay, course, keys } = await stay.keep("replay",
        [game.game, game.hand_a, game.hand_b, game.moves, game.ending],
        () => replayer(game, typedWhole(`${move}`) ?? 0n));
    const title = `Game ${whole(game.number)}`;
    const content = [
        heading(title, [game.label && [h("bdi", game.label), " · "],
            `${game.game} · ${gameResult(game)}`], String(batch)),
        replay,
        game.pairing ? pairingPanel("game", game) : !report && neighbours(game),
        course,
    ];
    return { title, content, keys };
}
