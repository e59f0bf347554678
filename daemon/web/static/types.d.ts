// What the scripts pass around, for the type checker alone. docs/reference/routes.md explains the
// fields.

type Attributes = { [name: string]: string | number | boolean | null | ((event: any) => void) };
type Child = Node | string | null | false | Child[];
type Field = HTMLInputElement | HTMLSelectElement;

interface View {
    title: string;
    content: Child;
    /** It shows how far its work has come, and is to be asked for again at once. */
    isPartial?: boolean;
    /** What each key does while the focus is not in a field. */
    keys?: Record<string, (event: KeyboardEvent) => void>;
}

type LinkedView = "batch" | "game" | "match" | "matches" | "player" | "compare";

/** What differs between the organiser's page and the entrants'. Each defines a `site`. */
interface Site {
    /**
     * By path. `subject` names the parameters that say what a view is about. While only others
     * change (paging, filters, a move), the view keeps its elements, its focus and its scrolling.
     */
    views: Record<string, { view(query: Query): Promise<View>; subject: string[] } | undefined>;
    home: string;
    /** A report, whose answers never change. */
    isSaved: boolean;
    /** Its reader is one player, who sees only that player's side. */
    isOnePlayers: boolean;
    /** For an answer that is late, one that is given up, and a daemon that is not there. */
    words: Record<"slow" | "stuck" | "gone", string>;
    /** The least time between two drawings of a view, in milliseconds. */
    pace(): number;
    /** Where a link to one of the organiser's views leads here; null for nowhere. */
    addressOf(view: LinkedView, query: Query): string | null;
    askMatch(query: Query): Promise<Match | RefereedMatch>;
    pairingPanel(match: Match | RefereedMatch): Child;
    errorView(error: unknown, query: Query): View;
    /** Is called before each drawing, for what lies outside <main>. */
    onVisit(path: string, query: Query): void;
}

interface Reply { status: number; text: string }

interface Column<Row> {
    head: string;
    cell: (row: Row) => Child;
    /** Class names: `number` aligns right, and `extra` is left out on a phone. */
    kind?: string;
}

/** A replay's playhead: where it is, where it is on its way to, and how far it can go. */
interface Seekable {
    move: bigint; wanted: bigint; last: bigint; failure: string; seek(move: bigint): unknown;
}
/** A key, the label of its button, and what both do. */
type Action = [string, string, () => void];

/** A whole number, as its digits if a double cannot hold it. */
type Whole = number | string;
type Side = "A" | "B";
type Winner = Side | "draw";

interface Batch {
    batch: string; kind: string; game: string; state: string; error: string | null;
    priority: number; total: Whole; done: number; failures: number;
    rate: number | null; seconds_left: number | null; seconds: number | null;
    waiting_for: string | null; playing: string | null;
    seed: Whole | null; deck: string | null; keep: string | null; max_moves: Whole | null;
    schedule: string | null; rounds: number | null; repeat: number | null;
    draw_margin: Whole | null;
    created_at: string; started_at: string | null; finished_at: string | null;
    percent: number | null; class_size: Whole | null; is_open_ended: number;
    /** Only a hunt has these. */
    until_endless: number | null; until_moves: Whole | null; for_seconds: number | null;
    found: number | null; history_until: number | null;
    /** Only a league has these. */
    closes: string | null; quota: number | null;
    /** These are null without a referee. */
    rank_by: "wins" | "score" | null; referee: string | null; referee_args: string | null;
    voids: number | null;
}

/** As much of a batch as a player is told. */
type BatchRules = Pick<Batch,
    "batch" | "kind" | "game" | "state" | "done" | "deck" | "keep" | "schedule" | "rank_by">;

interface BatchAnswer {
    batch: Batch; stats: Stats;
    histogram: Bin[]; longest: ListedGame[]; endless: ListedGame[]; failures: Failure[];
    standings: Standing[]; rating_note: string | null; duel: Duel | null;
    head_to_head: Meeting[]; pairings: Pairing[]; matches: ListedMatch[]; last_number: Whole;
    remarks: Remarks; submissions: Version[];
}

interface Answers {
    batches: Batch[]; batch: BatchAnswer; matches: ListedMatch[]; game: Game;
    players: GameOfThrows[]; play: HumanMatch; throw: HumanMatch; player: PlayerAnswer;
    moves: MoveWindow; games: FoundGames; overview: Overview; sweep: Sweep; overlay: Overlay;
    match: Match | RefereedMatch; match_page: MatchPage; compare: Comparison; roster: Roster;
    predictability: Predictability; trials: Trials;
}
type Query = Record<string, string | number>;
