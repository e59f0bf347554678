// Matches of throws, for the type checker alone.

interface Round { a: string; b: string; winner: Winner; rule: string }
interface NumberedRound extends Round { round: number }
interface Match extends ListedMatch {
    lead: number[][]; after: number; codes: string; key: Record<string, Round>;
    score_before: Record<Side, number>; logs: BotLog[]; pairing?: Pair | null;
}

interface GameOfThrows {
    game: string; throws: string[]; players: { player: string; idea: string }[];
}
interface HumanMatch extends RoundScore {
    id: number; game: string; opponent: string; rounds: number; round: number;
    last: Round | null; winner: Winner | null; number: number | null; recent: Round[];
    /** The page's own mark on a match that the daemon has forgotten. */
    isLost?: boolean;
}

interface PredictabilityRow {
    opponent: string | null; version: number | null; matches: number; cut_short: number;
    opponent_lead: number; luck: number;
    predictor: string | null; predictor_lead: number | null; per_100_rounds: number | null;
}
interface Predictability { verdict: string; rows: PredictabilityRow[] }
