// Tournaments and their players, for the type checker alone.

interface Score { wins: number; draws: number; losses: number }
/** A margin is in rounds, or in a referee's score. Only a referee gives the other two. */
interface Means { round_margin: number | null; mean_score: number | null; voids: number | null }
interface Standing extends Score, Means {
    rank: number; player: string; forfeits: number; points: number; buchholz: number | null;
    elo: number | null; elo_margin: number;
    played: number; version: number | null;
    /** Null where they do not apply. */
    to_come: number; byes: number; stage_reached: number;
}
type Remarks = Record<"verdict" | "rules" | "unfinished" | "uncounted", string | null>;
interface Tables {
    batch: BatchRules; standings: Standing[]; rating_note: string | null; remarks: Remarks;
}
interface Meeting extends Score, Means { player: string; opponent: string }
/** One choice of what a crosstable shows. `ends` are the words for its two colours. */
interface CellKind {
    name: string; label: string; legend: string; ends: string[];
    /** A colour, from -1 to 1, and the figure for it. */
    heatOf(meeting: Meeting): [number, string];
}
interface Pairing extends Score {
    stage: number; player: string; opponent: string | null;
    advanced: string | null; lead: number | null;
}
interface Duel extends Score {
    player: string; opponent: string; superiority: number;
    elo_difference: number | null; elo_difference_margin: number;
    sprt_ratio: number; sprt_bound: number;
}
interface RoundScore { wins_a: number; wins_b: number; ties: number }
interface ListedMatch extends RoundScore {
    batch: string; number: number; stage: number; player_a: string; player_b: string;
    winner: Winner | null; ending: string; detail: string | null;
    version_a: number | null; version_b: number | null;
    score_a: number | null; score_b: number | null; tuning: number | null;
}
interface BotLog {
    seat: Side | "referee"; stderr: string; milliseconds: number; cause: string | null;
}
interface Pair extends Score {
    player: string; opponent: string; previous: Whole | null; next: Whole | null;
}
/** What a match or a game says of the others between its two sides. */
interface Paired {
    pairing?: Pair | null; version_pairing?: Pair; tuning?: number | null; is_history?: boolean;
}
/** A report's has no score, and no other pages. */
interface MatchPage {
    batch: BatchRules; players: string[]; stages: number; matches: ListedMatch[];
    score?: (Score & { player: string }) | null; previous: Whole | null; next: Whole | null;
}

interface OwnScore extends Score, Means { forfeits: number }
interface Version extends OwnScore {
    player: string; version: number; state: string; args: string | null; submitted_at: string;
    error: string | null;
}
interface Trial extends Omit<OwnScore, "voids"> {
    player: string; version: number; args: string | null; state: string; played: number;
    to_come: number | null; fate: string | null;
}
interface TuningTrial {
    args: string | null; version: number; matches: number; fate: string;
    margin: number | null; margin_error: number | null;
}
interface Tuning {
    tuning: number; player: string; pattern: string; state: string; measure: string;
    budget: number; matches: number; trials: number; verdict: string; rows: TuningTrial[];
    finished_at: string | null;
}
interface Trials { trials: Trial[]; left_out: number; note: string | null; tunings: Tuning[] }
interface RosterRow extends Score {
    player: string; name: string | null; id: string | null; rank: number | null;
    version: number | null; state: string;
}
interface Roster {
    roster: RosterRow[];
    twins: { player: string; version: number; other: string; other_version: number; how: string }[];
}
interface Rating {
    matches: number; rated_at: string | null; version: number; elo: number; elo_margin: number;
}
/** Its wins, draws and losses are rounds, and null in a refereed match. */
interface OwnMatch extends Score {
    number: number; opponent: string; result: string; cause: string | null;
    score: number | null; opponent_score: number | null;
}
interface Results {
    player: string; version: number | null; batch: BatchRules;
    ratings: Rating[]; forfeits: OwnMatch[];
    opponents: (OwnScore & { opponent: string; version: number | null })[];
}
/** What only the player is told. */
interface OwnResults extends Results {
    closest: OwnMatch[]; worst: OwnMatch[];
    logs: { number: number; opponent: string; stderr: string }[];
}
interface PlayerAnswer extends Results {
    standing: Standing | null; players: number; remarks: Remarks; versions: Version[];
}
interface PlayersReport extends PlayerAnswer, OwnResults, Tables {}

type Contrast = { opponent: string | null; one_played: number; other_played: number }
    & Record<`${"one" | "other"}_${Measure}` | `${Measure}_lead`, number>
    & Record<`${Measure}_${"low" | "high"}`, number | null>;
type Measure = "points" | "margin" | "score";
interface Comparison {
    batch: BatchRules; heading: string; verdicts: string[]; rows: Contrast[];
    caveat: string | null; has_history: number;
    choices: {
        player: string; version: number | null; state: string | null;
        chosen: "one" | "other" | null;
    }[];
}
