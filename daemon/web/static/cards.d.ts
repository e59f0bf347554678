// Card batches and games, for the type checker alone.

type Share = "a" | "b" | "draw";
type Stats = Record<"games" | "wins_a" | "wins_b" | "draws" | "endless" | "mean_moves", number>
    & Record<"shortest" | "median" | "p90" | "p99" | "longest" | "max_moves", Whole | null>
    & { lead: number; low_lead: number | null; high_lead: number | null }
    & Record<`deals_${Share | "endless"}`, Whole | null>
    & Record<`${"share" | "low" | "high"}_${Share}`, number>
    & Record<`fraction_${Share}` | "basis_note" | "longest_note" | "deck", string | null>
    & Record<"batch" | "game" | "state" | "basis", string>;

interface Bin extends Record<"to_moves" | "deals" | "deals_at_limit", Whole | null> {
    from_moves: Whole; games: number; at_limit: number;
}
interface Failure { number: number; label: string | null; error: string }
interface ListedGame {
    number: Whole; label: string | null; winner: Winner;
    moves: Whole; tricks: Whole | null; cycle_length: Whole | null;
}

interface FoundGames {
    games: (ListedGame & { ending: string })[];
    next: Whole | null; matching: Whole | null; label_is: "whole" | "part" | null;
}
interface GameSearch extends FoundGames { isOver: boolean }

interface Step { by: Side; card: string; taker?: Side; taken?: string[] }
interface MoveWindow {
    after: Whole; hand_a: string[]; hand_b: string[]; table: string[]; steps: Step[];
}
interface Game extends ListedGame, Omit<MoveWindow, "after" | "table"> {
    batch: string; game: string; ending: string; pairing: Pair | null;
    course: Whole[][]; last_number: Whole;
}
type Piles = Record<Side | "table", string[]>;
