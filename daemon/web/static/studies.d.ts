// Several batches at once, for the type checker alone.

type Pace = Pick<Batch, "state" | "percent" | "rate" | "seconds_left" | "waiting_for">;
interface OverviewEntry extends Pace, Record<"batches" | "decks" | "finished", number> {
    group: string | null; section: "queue" | "stopped" | "done"; done: Whole; newest: Batch;
}
interface Overview {
    totals: { batches: number; results: Whole; entries: number };
    entries: OverviewEntry[]; db_word?: string;
}

type SweptDeck = Stats & Record<"low_mean" | "high_mean", number | null>;
interface Sweep { decks: SweptDeck[]; next: number | null }
/** `size` is the half of RANKSxCOPIES that is not along the axis. */
interface DeckPoint { deck: SweptDeck; at: number; size?: { key: string; name: string } }
interface DeckLine { key: string; name: string; colour: string; points: DeckPoint[] }
interface DeckLayout { lines: DeckLine[]; isGrid: boolean; across: string; names?: string[] }
interface DeckMeasure {
    up: string; say: Say;
    /** The value, and the ends of its interval. */
    of(deck: SweptDeck): (number | null)[];
    /** The axis takes in both, and a dashed line marks each of the second. */
    reach?: number[]; rules?: number[];
}

/** A place on an axis, with its text; and what gives that text, down to so many decimals. */
type Label = [number, string];
type Say = (value: number, decimals: number) => string;

interface Difference extends Record<"one" | "other" | "difference", number> {
    measure: string; low: number | null; high: number | null; note: string;
}
interface Overlay { sides: { stats: Stats; histogram: Bin[] }[]; differences: Difference[] }
