// Several batches at once, for the type checker alone.

interface OverviewEntry extends Record<"batches" | "decks" | "finished" | "percent", number> {
    group: string | null; section: "queue" | "stopped" | "done"; done: Whole; newest: Batch;
}
interface Overview {
    totals: { batches: number; results: Whole; entries: number };
    entries: OverviewEntry[]; db_word?: string;
}

type SweptDeck = Stats & Record<"low_mean" | "high_mean", number | null>;
interface Sweep { decks: SweptDeck[]; next: number | null }
interface DeckPoint { deck: SweptDeck; at: number }
interface DeckLayout {
    series: { name: string; points: DeckPoint[] }[]; isJoined: boolean;
    x: number[]; xLabels: [number, string][]; across: string;
}

interface Difference extends Record<"one" | "other" | "difference", number> {
    measure: string; low: number | null; high: number | null; note: string;
}
interface Overlay { sides: { stats: Stats; histogram: Bin[] }[]; differences: Difference[] }
