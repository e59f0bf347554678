/* Every setting of a batch, once. This table makes the options of `tourney enqueue`, the range
 * checks of both the command and the SQL triggers, the loading of a plan, the settings in the
 * routes' JSON, and what `split` copies to a part.
 *
 * A new number needs a row here, a field in struct plan, and a column in the migration, in its
 * enqueue_ view and in `batches`. tests/schema/parts/test_settings.c notices one that is missing.
 */
#ifndef ENGINE_BATCH_SETTINGS_H
#define ENGINE_BATCH_SETTINGS_H

#include "engine/batch/plan.h"

/* EACH(NAME, option, what the help calls its value, the kinds that take it, storage, help)
 *
 *   NUMBER(name, lowest, highest)   a column of _batch and a field of the plan
 *   BOT_LIMIT(name, ...)            a NUMBER in the plan's `bots`
 *   SECONDS(name, ...)              a NUMBER, but its option is a time such as 8h
 *   WORD(name)                      a column of _batch, which schema/queue/load.c interprets
 *   INPUT(name, ...)                the trigger stores it in some other shape
 *   INPUT_NUMBER(name, ...)         the same, with a lowest and a highest */
/* clang-format off */
#define SETTINGS(EACH) \
    EACH(GAME, "game", "G", FOR_EVERY_KIND, WORD(game), \
         "joc (default) or beggar") \
    EACH(GAMES, "games", "N", FOR_SHUFFLES, INPUT_NUMBER(games, 1, LIMIT_GAMES), \
         "how many shuffles to play") \
    EACH(DECK, "deck", "DECK", FOR_DECKS, WORD(deck), \
         "ranks times copies (default " DECK_DEFAULT "), or cards and counts, such as" \
         " J:4,Q:4,N:12; a range such as 4..13x2..4, or repeating the option, makes a batch" \
         " for each deck") \
    EACH(CLASSES, "classes", NULL, FOR_ALL_DEALS, \
         INPUT(classes, .lowest = 0, .highest = 1, .stored = "class_size"), \
         "get the same odds from far fewer games, by playing one of all the deals that differ" \
         " only by renaming ranks (joc only)") \
    EACH(UNTIL_ENDLESS, "until-endless", NULL, FOR_SHUFFLES, NUMBER(until_endless, 0, 1), \
         "stop at the first endless game") \
    EACH(UNTIL_MOVES, "until-moves", "N", FOR_SHUFFLES, NUMBER(until_moves, 1, INT64_MAX), \
         "stop at the first game that is won after N moves or more") \
    EACH(FOR, "for", "TIME", FOR_SHUFFLES, SECONDS(for_seconds, 1, LIMIT_HUNT_SECONDS), \
         "stop after this much play, such as 90s, 1h30m or 2d; waiting does not count") \
    EACH(KEEP, "keep", "LEVEL", FOR_DECKS, WORD(keep), \
         "outcomes (a row for each game; the default), positions (also its hands) or summary" \
         " (only totals and notable games)") \
    EACH(MAX_MOVES, "max-moves", "N", FOR_EVERY_KIND, NUMBER(max_moves, 0, INT64_MAX), \
         "call a card game a draw after N moves, unless its deal has a limit (default: play" \
         " until it is won or repeats)") \
    EACH(PLAYERS, "players", "A,B,C", FOR_TOURNAMENT, INPUT(players, .stored = NULL), \
         "who plays, in seeding order; up to 1,000 (default: the bots in --bots, else every" \
         " built-in but ensemble:2; in a league, nobody)") \
    EACH(HANDS, "hands", "FILE", FOR_TOURNAMENT, INPUT(hands, .stored = NULL), \
         "play a card game between the hands in a CSV file with the columns player and hand") \
    EACH(FROM, "from", "LEAGUE", FOR_TOURNAMENT, INPUT(from_league, .stored = NULL), \
         "hold a final between that league's current versions, with its settings and a new" \
         " seed") \
    EACH(TOP, "top", "N", FOR_TOURNAMENT, INPUT_NUMBER(top, 2, LIMIT_PLAYERS), \
         "take only the best N entrants into the final, and none of your own bots") \
    EACH(ROUNDS, "rounds", "N", FOR_TOURNAMENT, NUMBER(rounds, 1, LIMIT_ROUNDS), \
         "rounds in a match of throws (default 1000)") \
    EACH(REPEAT, "repeat", "N", FOR_TOURNAMENT, NUMBER(repeat, 1, LIMIT_REPEAT), \
         "matches for each pairing (default 10, or 100,000 with --sprt)") \
    EACH(SCHEDULE, "schedule", "S", FOR_TOURNAMENT, WORD(schedule), \
         "round-robin (default), gauntlet, knockout, swiss or league") \
    EACH(STAGES, "stages", "N", FOR_TOURNAMENT, NUMBER(stages, 1, LIMIT_PLAYERS / 2), \
         "stages of a Swiss, up to half the field (default: as many as a knockout has)") \
    EACH(DRAW_MARGIN, "draw-margin", "N", FOR_TOURNAMENT, NUMBER(draw_margin, 0, LIMIT_ROUNDS), \
         "call a lead of N rounds or fewer a draw (default 0)") \
    EACH(SPRT, "sprt", "ELO0,ELO1", FOR_TOURNAMENT, INPUT(sprt, .stored = "sprt_elo0, sprt_elo1"), \
         "with two players, stop once a sequential test accepts one of these as the first's" \
         " lead in Elo; the lower first, within 1,000 of 0") \
    EACH(REFEREE, "referee", "PATH", FOR_TOURNAMENT, WORD(referee), \
         "the program that holds the rules of your own game; see referees.md") \
    EACH(REFEREE_ARGS, "referee-args", "TEXT", FOR_TOURNAMENT, WORD(referee_args), \
         "the referee's arguments, split at spaces; up to 1,000 bytes") \
    EACH(SEED_LINE, "seed-line", NULL, FOR_TOURNAMENT, NUMBER(seed_line, 0, 1), \
         "send the referee '###Seed N' before '###Start 2'") \
    EACH(REFEREE_TIMEOUT, "referee-timeout", "MS", FOR_TOURNAMENT, \
         NUMBER(referee_timeout, 1, LIMIT_MOVE_MS), \
         "the referee's time to ask for a move or end the match (default 10000)") \
    EACH(RANK_BY, "rank-by", "WHAT", FOR_TOURNAMENT, WORD(rank_by), \
         "wins (default) or score (the mean of the referee's scores)") \
    EACH(KEEP_TRANSCRIPT, "keep-transcript", "BYTES", FOR_TOURNAMENT, \
         NUMBER(keep_transcript, 0, LIMIT_TRANSCRIPT), \
         "how much to keep of a refereed match's transcript (default 1048576)") \
    EACH(SEED, "seed", "S", FOR_SHUFFLES | FOR_TOURNAMENT, NUMBER(seed, 0, INT64_MAX), \
         "the same seed gives the same games; 0 to 2^63-1 (default: drawn at random, and" \
         " stored or shown)") \
    EACH(PRIORITY, "priority", "P", FOR_EVERY_KIND, \
         NUMBER(priority, -LIMIT_PRIORITY, LIMIT_PRIORITY), \
         "higher is played first, and equals share the workers (default 0)") \
    BOT_SETTINGS(EACH)

/* The daemon and the commands that play bots take these too. They stay last. */
#define BOT_SETTINGS(EACH) \
    EACH(MOVE_TIMEOUT, "move-timeout", "MS", FOR_TOURNAMENT, \
         BOT_LIMIT(move_timeout, 1, LIMIT_MOVE_MS), \
         "a bot's time for a move (default 1000), and ten times that for its first") \
    EACH(TIME_BANK, "time-bank", "MS", FOR_TOURNAMENT, BOT_LIMIT(time_bank, 0, LIMIT_MATCH_MS), \
         "a bot's spare time in a match, for moves that overrun (default: none, or 60000 for" \
         " a Kaggle agent)") \
    EACH(MATCH_TIMEOUT, "match-timeout", "MS", FOR_TOURNAMENT, \
         BOT_LIMIT(match_timeout, 1, LIMIT_MATCH_MS), \
         "a bot's time for a whole match (default: no limit)") \
    EACH(MEMORY, "memory", "MB", FOR_TOURNAMENT, \
         BOT_LIMIT(memory, LIMIT_LEAST_MEMORY_MB, LIMIT_MEMORY_MB), \
         "a sandboxed bot's memory (default 512)") \
    EACH(KEEP_STDERR, "keep-stderr", "BYTES", FOR_TOURNAMENT, \
         BOT_LIMIT(keep_stderr, 0, LIMIT_STDERR), \
         "how much to keep of a bot's stderr in a match (default 16384)")
/* clang-format on */

#define SETTING_ENUM(name, ...) SETTING_##name,
enum setting_name { SETTINGS(SETTING_ENUM) SETTING_COUNT };

struct setting {
    const char *name; /* of its column in the enqueue_ views */
    unsigned kinds;
    int64_t lowest, highest; /* both 0 for text */
    const char *stored;      /* the columns of _batch that hold it, or NULL */
    size_t field;            /* the offset of its int64_t in struct plan, or 0 */
};

/* By enum setting_name. */
extern const struct setting batch_settings[];

static inline bool setting_is_number(const struct setting *setting)
{
    return setting->lowest < setting->highest;
}

static inline bool setting_applies(const struct setting *setting, const struct batch_kind *kind)
{
    return setting->kinds & kind->settings;
}

/* For a setting that has one. */
static inline int64_t *setting_field(const struct setting *setting, struct plan *plan)
{
    return (int64_t *)((char *)plan + setting->field);
}

/* Adds ", COLUMN" for each column of _batch that holds a setting. */
void settings_list_stored(struct buffer *out);

#endif
