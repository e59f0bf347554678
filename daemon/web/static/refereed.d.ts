// Refereed matches, for the type checker alone.

/** A remark with no seat says where the transcript was cut. */
interface Entry { kind: "input" | "output" | "remark" | "frame"; seat: Side | null; text: string }
/** A frame, and the lines that led to it. */
interface Scene { lines: Entry[]; frame: string | null }
interface RefereedMatch extends ListedMatch {
    transcript: Entry[]; after: number; lines: number; stats: { name: string; value: Whole }[];
    is_history?: boolean; logs: BotLog[]; pairing?: Pair | null;
}
