// The entrants' page, for the type checker alone.

interface Me {
    player: string; batch: BatchRules & { rounds: number | null; repeat: number | null };
    now: string; closes: string | null; is_closed: number;
    quota: number; quota_left: number; quota_returns: string | null; most_bytes: number;
    rank: number | null; players: number; versions: Version[];
}
/** Times are in milliseconds, and memory is in megabytes. */
interface Rules {
    rules: string | null; move_timeout: number | null; time_bank: number | null;
    match_timeout: number | null; memory: number | null; draw_margin: Whole | null;
}
interface Receipt { result: string; version: number; state: string; start: string | null }
interface EntrantAnswers {
    me: Me; rules: Rules; standings: Tables; results: OwnResults;
    matches: { matches: OwnMatch[]; next: Whole | null }; match: Match | RefereedMatch;
    promote: { version: number; state: string };
}

/** An answer, and how the league stood when it was asked for. */
interface Kept { question: string; answer: any; at: number; outline: string; progress: string }

/** All that the page holds for one key. Another key gets another, so nothing can cross over. */
interface Visit {
    key: string | null;
    /** Why there is no key, or why it is of no use. */
    lack: "none" | "cut" | "refused" | "left" | null;
    me: Me | null;
    /** When `me` was asked for, by performance.now(). */
    askedAt: number;
    kept: Map<string, Kept>;
    file: File | null;
    protocol: string;
    /** The share of the file that has gone; null unless it is being sent. */
    sent: number | null;
    /** `newest` is the player's highest version at that time. */
    receipt: (Receipt & { newest: number }) | null;
    /** What to say of the last hand-in that failed, of going back, and of the copy button. */
    complaint: string; promotion: { state: string; words: string } | null; copied: string;
}
