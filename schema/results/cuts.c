#include "schema/results/cuts.h"

#include "engine/base/match.h"
#include "engine/tournament/tuning.h"
#include "schema/db/sql.h"
#include "schema/queue/programs.h"
#include "schema/results/field.h"

#include <math.h>
#include <stdlib.h>

#define MOST_SCORE ((int64_t)LIMIT_SCORE * SCORE_UNIT)
#define OF_TUNING " WHERE batch = ?1 AND id = ?2"

/* A tuning as it is due for a cut. Its trials are those in play: once the winner is chosen, that
 * and then its rival. */
struct cut {
    struct db *db;
    int64_t batch, id;
    int64_t laps, rounds;
    bool has_winner;
    struct tuning_budget budget;
    struct tuning_results results;
    int entrants[LIMIT_PLAYERS];
    int64_t played[LIMIT_PLAYERS];
};

/* The first after that id, or NUMBER_NONE. One whose winner or rival has left has no more to learn,
 * and one with no opponent waits for any that is being checked. */
static int64_t find_due(struct db *db, int64_t batch, int64_t after)
{
    return sql_number(
        db,
        "SELECT id FROM _tuning t WHERE batch = ?1 AND id > ?2 AND finished_at IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM _version WHERE batch = ?1 AND tuning = t.id AND state = 'pending')"
        " AND NOT EXISTS (SELECT 1 FROM _trial_laps WHERE batch = ?1 AND tuning = t.id AND to_come > 0"
        "  AND (chosen_at IS NULL OR (SELECT count(*) FROM _version WHERE batch = ?1 AND tuning = t.id AND state = 'trial') > 1))"
        " AND (SELECT min(state) FROM _version WHERE batch = ?1 AND state IN ('current', 'pending')"
        "  AND player <> t.player AND asked >= 0) IS NOT 'pending'"
        " ORDER BY id",
        batch, after);
}

bool cuts_are_due(struct db *db, int64_t batch)
{
    return find_due(db, batch, 0) != NUMBER_NONE;
}

#define OPPONENTS                                                                                         \
    " FROM _entrant WHERE batch = ?1 AND is_ranked = 1 AND name <> (SELECT player FROM _tuning" OF_TUNING \
    ")"

static void load_tuning(struct cut *cut)
{
    struct rows *row = sql_query(
        cut->db,
        "SELECT laps, chosen_at IS NOT NULL, rounds, rank_by IS 'score', t.budget, s.matches, trials,"
        " (SELECT count(*)" OPPONENTS
        ") FROM _batch b CROSS JOIN _tuning t ON t.batch = ?1 AND t.id = ?2"
        " CROSS JOIN _tuning_state s ON s.batch = ?1 AND tuning = ?2 WHERE b.id = ?1",
        cut->batch, cut->id);
    while (rows_next(row)) {
        cut->laps = sql_within(row, 0, 0, LIMIT_BUDGET);
        cut->has_winner = rows_int(row, 1);
        cut->rounds = rows_count(row, 2);
        int64_t block_laps = cuts_block_laps(cut->rounds == NUMBER_NONE);
        cut->results =
            (struct tuning_results){.opponents = (int)sql_within(row, 7, 0, LIMIT_PLAYERS),
                                    .blocks = cut->laps / block_laps,
                                    .block_laps = block_laps,
                                    .measure = rows_int(row, 3) ? MEASURE_SCORE : MEASURE_MARGIN};
        int64_t block = block_laps * MAXIMUM(cut->results.opponents, 1);
        int64_t budget = sql_within(row, 4, 1, LIMIT_BUDGET);
        int64_t spent = sql_within(row, 5, 0, LIMIT_GAMES);
        cut->budget =
            (struct tuning_budget){rows_int(row, 6), budget / block, (budget - spent) / block};
        sql_run(cut->db, "UPDATE _tuning SET matches = ?3" OF_TUNING, cut->batch, cut->id, spent);
    }
    sql_expect(cut->db, cut->laps % cut->results.block_laps == 0, "a tuning's laps");
}

static bool counts_wins(const struct cut *cut)
{
    return cut->rounds == NUMBER_NONE && cut->results.measure == MEASURE_MARGIN;
}

/* What a match was worth to one side. The rounds before a forfeit may have gone well, and a bot
 * that crashes while it is ahead must not be chosen for that. */
static double worth(const struct cut *cut, const struct match *match, enum side side)
{
    if (match->ending == MATCH_VOID)
        return NAN;
    if (cut->results.measure == MEASURE_POINTS)
        return match->winner == SIDE_NONE ? 0.5 : match->winner == side;
    if (cut->results.measure == MEASURE_SCORE)
        return (double)match->score[side] / SCORE_UNIT;
    if (counts_wins(cut))
        return (match->winner == side) - (match->winner == side_other(side));
    return (double)(match_forfeited_by(match, side)
                        ? -cut->rounds
                        : match->score[side] - match->score[side_other(side)]);
}

static void load_matches(struct cut *cut, int trial)
{
    struct rows *rows = sql_query(
        cut->db,
        "WITH sides (side) AS (VALUES (0), (1)),"
        " opponents AS MATERIALIZED (SELECT id, row_number() OVER (ORDER BY seeding) - 1 AS nth" OPPONENTS
        ")"
        " SELECT nth, stage, side, wins_a, wins_b, winner, ending FROM opponents CROSS JOIN sides"
        " CROSS JOIN _match INDEXED BY _match_of_pair ON in_league AND batch = ?1"
        " AND player_a = iif(side, id, ?3) AND player_b = iif(side, ?3, id)",
        cut->batch, cut->id, cut->entrants[trial]);
    int64_t lead = 0;
    while (rows_next(rows)) {
        struct match match = {.score = {sql_within(rows, 3, -MOST_SCORE, MOST_SCORE),
                                        sql_within(rows, 4, -MOST_SCORE, MOST_SCORE)},
                              .winner = (enum side)rows_int(rows, 5),
                              .ending = (enum match_ending)rows_int(rows, 6)};
        enum side side = (enum side)rows_int(rows, 2);
        int64_t block = (sql_within(rows, 1, 1, cut->laps) - 1) / cut->results.block_laps;
        if (cut->db->failed)
            continue;
        *tuning_value(&cut->results, trial, (int)rows_int(rows, 0), block) +=
            worth(cut, &match, side);
        if (match.ending == MATCH_VOID)
            continue;
        cut->played[trial]++;
        lead += match.score[side] - match.score[side_other(side)];
    }
    sql_expect(
        cut->db,
        sql_number(
            cut->db,
            "SELECT (total(wins + draws + losses), coalesce(sum(lead), 0)) = (?4, ?5) FROM _score"
            " WHERE batch = ?1 AND player = ?3 AND opponent IN (SELECT id" OPPONENTS ")",
            cut->batch, cut->id, cut->entrants[trial], cut->played[trial], lead) == 1,
        "a trial's matches do not add up to its scores");
}

static void load_trials(struct cut *cut)
{
    struct tuning_results *results = &cut->results;
    int64_t skipped[LIMIT_PLAYERS];
    struct rows *rows = sql_query(cut->db,
                                  "SELECT entrant, skipped FROM _trial_laps"
                                  " WHERE batch = ? AND tuning = ? ORDER BY entrant LIMIT ?",
                                  cut->batch, cut->id, LIMIT_PLAYERS);
    free(results->values);
    for (results->trials = 0; rows_next(rows); results->trials++) {
        cut->played[results->trials] = 0;
        cut->entrants[results->trials] = (int)rows_int(rows, 0);
        skipped[results->trials] = sql_within(rows, 1, 0, cut->laps) / cut->results.block_laps;
    }
    results->values = memory_zeroed(
        (size_t)(results->blocks * results->trials * results->opponents), sizeof *results->values);
    for (int trial = 0; trial < results->trials; trial++) {
        for (int opponent = 0; opponent < results->opponents; opponent++)
            for (int64_t block = 0; block < skipped[trial]; block++)
                *tuning_value(results, trial, opponent, block) = NAN;
        load_matches(cut, trial);
    }
}

/* An interval that is wider than wins and losses can differ says nothing. SQLite stores NAN as
 * NULL. */
static double error_of(const struct cut *cut, struct estimate estimate)
{
    return counts_wins(cut) && estimate.error > 2 ? NAN : estimate.error;
}

static void store_margin(const struct cut *cut, int trial, const char *fate)
{
    struct estimate margin = tuning_margin(&cut->results, trial);
    sql_run(cut->db,
            "INSERT OR REPLACE INTO _tuned (batch, entrant, matches, margin, margin_error, fate)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            cut->batch, cut->entrants[trial], cut->played[trial], margin.mean,
            error_of(cut, margin), fate);
}

static void add_blocks(const struct cut *cut, int64_t blocks)
{
    sql_run(cut->db, "UPDATE _tuning SET laps = laps + ?3" OF_TUNING, cut->batch, cut->id,
            blocks * cut->results.block_laps);
}

/* Only one that ran its course keeps its field, and so can stand for the same question asked again.
 */
static void end(const struct cut *cut, bool is_complete)
{
    for (int trial = 0; trial < cut->results.trials; trial++)
        field_withdraw(cut->db, cut->batch, cut->entrants[trial]);
    sql_run(cut->db,
            "UPDATE _tuning SET finished_at = " SQL_NOW ", field = iif(?3, field, NULL)" OF_TUNING,
            cut->batch, cut->id, is_complete);
}

/* The current version plays as a trial of the tuning, and so on the winner's seeds. A field that is
 * full has no room for that. If the two are the same, the lead is known to be nothing. */
static void begin_confirming(const struct cut *cut, int winner)
{
    int64_t current = NUMBER_NONE, number = NUMBER_NONE;
    bool is_same = false;
    struct rows *row = sql_query(
        cut->db,
        "SELECT c.entrant, c.number, (c.protocol, c.args) IS (w.protocol, w.args), c.program, w.program"
        " FROM _version w CROSS JOIN _version c ON c.batch = ?1 AND c.state = 'current' AND c.player = w.player"
        " WHERE w.batch = ?1 AND w.entrant = ?2 AND c.program IS NOT NULL"
        " AND (SELECT count(*) FROM _version WHERE batch = ?1 AND " VERSION_IN_PLAY ") < ?3"
        " AND (SELECT max(id) FROM _entrant WHERE batch = ?1) < ?4",
        cut->batch, winner, LIMIT_PLAYERS, LIMIT_VERSIONS);
    while (rows_next(row)) {
        current = rows_int(row, 0);
        number = rows_int(row, 1);
        is_same = rows_int(row, 2) && programs_are_alike(rows_text(row, 3), rows_text(row, 4));
    }
    sql_run(cut->db,
            "UPDATE _tuning SET chosen_at = laps, field = " SQL_FIELD ", rival = ?3,"
            " lead = iif(?4, 0.0, NULL), lead_error = iif(?4, 0.0, NULL)" OF_TUNING,
            cut->batch, cut->id, value_count(number), is_same);
    if (current == NUMBER_NONE || is_same) {
        end(cut, true);
        return;
    }
    add_blocks(cut, tuning_confirmation(cut->budget));
    field_set_state(cut->db, cut->batch,
                    field_copy_version(cut->db, cut->batch, (int)current, cut->id), VERSION_TRIAL);
}

static void choose(struct cut *cut)
{
    bool goes_on[LIMIT_PLAYERS];
    int64_t blocks = tuning_choose(&cut->results, cut->budget, goes_on);
    int kept = 0;
    for (int trial = 0; trial < cut->results.trials; trial++) {
        kept = goes_on[trial] ? cut->entrants[trial] : kept;
        store_margin(cut, trial, !goes_on[trial] ? "dropped" : blocks ? NULL : "winner");
        if (!goes_on[trial])
            field_withdraw(cut->db, cut->batch, cut->entrants[trial]);
    }
    if (blocks)
        add_blocks(cut, blocks);
    else
        begin_confirming(cut, kept);
}

static void confirm(struct cut *cut)
{
    enum { WINNER, RIVAL };
    struct estimate lead = tuning_lead(&cut->results, WINNER, RIVAL);
    store_margin(cut, WINNER, "winner");
    sql_run(cut->db, "UPDATE _tuning SET lead = ?3, lead_error = ?4" OF_TUNING, cut->batch, cut->id,
            lead.mean, error_of(cut, lead));
    if (cut->rounds != NUMBER_NONE) { /* the table goes by points, and those may disagree */
        cut->results.measure = MEASURE_POINTS;
        load_trials(cut);
        lead = tuning_lead(&cut->results, WINNER, RIVAL);
        sql_run(cut->db, "UPDATE _tuning SET points_lead = ?3, points_error = ?4" OF_TUNING,
                cut->batch, cut->id, lead.mean, lead.error);
    }
    end(cut, true);
}

static void make(struct db *db, int64_t batch, int64_t id)
{
    struct cut cut = {.db = db, .batch = batch, .id = id, .results.block_laps = 1};
    load_tuning(&cut);
    if (db->failed)
        return;
    load_trials(&cut);
    if (db->failed || cut.results.opponents == 0 || cut.results.trials < (cut.has_winner ? 2 : 1))
        end(&cut, false);
    else if (cut.has_winner)
        confirm(&cut);
    else
        choose(&cut);
    field_recount(db, batch);
    free(cut.results.values);
}

bool cuts_make(struct db *db, int64_t batch)
{
    bool has_made = false;
    for (int64_t id = 0; (id = find_due(db, batch, id)) != NUMBER_NONE; has_made = true)
        make(db, batch, id);
    return has_made;
}
