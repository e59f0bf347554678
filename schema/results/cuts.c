#include "schema/results/cuts.h"

#include "engine/base/match.h"
#include "engine/tournament/tuning.h"
#include "schema/db/sql.h"
#include "schema/results/field.h"

#include <math.h>
#include <stdlib.h>

#define OF_TUNING " WHERE batch = ?1 AND id = ?2"

/* A tuning as it is due for a cut. Its trials are those in play: once the winner is chosen, that
 * and then its rival. */
struct cut {
    struct db *db;
    int64_t batch, id;
    int64_t laps, block_laps, rounds;
    bool has_winner, ranks_by_score;
    struct tuning_budget budget;
    struct tuning_results results;
    int entrants[LIMIT_PLAYERS];
    int64_t played[LIMIT_PLAYERS];
};

/* The first after that id, or NUMBER_NONE. */
static int64_t find_due(struct db *db, int64_t batch, int64_t after)
{
    return sql_number(
        db,
        "SELECT id FROM _tuning t WHERE batch = ?1 AND id > ?2 AND finished_at IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM _version WHERE batch = ?1 AND tuning = t.id AND state = 'pending')"
        " AND NOT EXISTS (SELECT 1 FROM _trial_laps WHERE batch = ?1 AND tuning = t.id AND to_come > 0)"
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
        cut->ranks_by_score = rows_int(row, 3);
        cut->block_laps = cuts_block_laps(cut->rounds == NUMBER_NONE);
        cut->results = (struct tuning_results){
            .opponents = (int)sql_within(row, 7, 0, LIMIT_PLAYERS),
            .blocks = cut->laps / cut->block_laps,
            .measure = cut->ranks_by_score ? MEASURE_SCORE : MEASURE_MARGIN};
        int64_t block = cut->block_laps * MAXIMUM(cut->results.opponents, 1);
        int64_t budget = sql_within(row, 4, 1, LIMIT_BUDGET);
        int64_t spent = sql_within(row, 5, 0, LIMIT_GAMES);
        cut->budget =
            (struct tuning_budget){rows_int(row, 6), budget / block, (budget - spent) / block};
        sql_run(cut->db, "UPDATE _tuning SET matches = ?3" OF_TUNING, cut->batch, cut->id, spent);
    }
    sql_expect(cut->db, cut->block_laps && cut->laps % cut->block_laps == 0, "a tuning's laps");
}

/* What a match was worth to one side. The rounds before a forfeit may have gone well, and a bot
 * that crashes while it is ahead must not be chosen for that. */
static double worth(const struct cut *cut, const struct match *match, enum side side)
{
    if (match->ending == MATCH_VOID)
        return NAN;
    if (cut->ranks_by_score)
        return (double)match->score[side] / SCORE_UNIT;
    if (cut->rounds == NUMBER_NONE)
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
    while (rows_next(rows)) {
        struct match match = {.score = {sql_within(rows, 3, -LIMIT_GAMES, LIMIT_GAMES),
                                        sql_within(rows, 4, -LIMIT_GAMES, LIMIT_GAMES)},
                              .winner = (enum side)rows_int(rows, 5),
                              .ending = (enum match_ending)rows_int(rows, 6)};
        int64_t block = (sql_within(rows, 1, 1, cut->laps) - 1) / cut->block_laps;
        if (cut->db->failed)
            continue;
        *tuning_value(&cut->results, trial, (int)rows_int(rows, 0), block) +=
            worth(cut, &match, (enum side)rows_int(rows, 2)) / (double)cut->block_laps;
        cut->played[trial] += match.ending != MATCH_VOID;
    }
}

static void load_trials(struct cut *cut)
{
    struct tuning_results *results = &cut->results;
    int64_t skipped[LIMIT_PLAYERS];
    struct rows *rows = sql_query(cut->db,
                                  "SELECT entrant, skipped FROM _trial_laps"
                                  " WHERE batch = ? AND tuning = ? ORDER BY entrant LIMIT ?",
                                  cut->batch, cut->id, LIMIT_PLAYERS);
    for (; rows_next(rows); results->trials++) {
        cut->entrants[results->trials] = (int)rows_int(rows, 0);
        skipped[results->trials] = sql_within(rows, 1, 0, cut->laps) / cut->block_laps;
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

/* SQLite stores NAN as NULL. */
static void store_margin(const struct cut *cut, int trial, const char *fate)
{
    struct estimate margin = tuning_margin(&cut->results, trial);
    sql_run(cut->db,
            "INSERT OR REPLACE INTO _tuned (batch, entrant, matches, margin, margin_error, fate)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            cut->batch, cut->entrants[trial], cut->played[trial], margin.mean, margin.error, fate);
}

static void add_blocks(const struct cut *cut, int64_t blocks)
{
    sql_run(cut->db, "UPDATE _tuning SET laps = laps + ?3" OF_TUNING, cut->batch, cut->id,
            blocks * cut->block_laps);
}

/* Only one that ran its course has a field, and so can stand for the same question asked again. */
static void end(const struct cut *cut, bool is_complete)
{
    for (int trial = 0; trial < cut->results.trials; trial++)
        field_withdraw(cut->db, cut->batch, cut->entrants[trial]);
    sql_run(cut->db,
            "UPDATE _tuning SET finished_at = " SQL_NOW ", field = iif(?3, " SQL_FIELD
            ", NULL)" OF_TUNING,
            cut->batch, cut->id, is_complete);
}

/* The current version plays as a trial of the tuning, and so on the winner's seeds. A field that is
 * full has no room for that. */
static void begin_confirming(const struct cut *cut)
{
    sql_run(cut->db, "UPDATE _tuning SET chosen_at = laps" OF_TUNING, cut->batch, cut->id);
    int64_t current = sql_number(
        cut->db,
        "SELECT entrant FROM _version WHERE batch = ?1 AND state = 'current'"
        " AND player = (SELECT player FROM _tuning" OF_TUNING ")"
        " AND (SELECT count(*) FROM _version WHERE batch = ?1 AND " VERSION_IN_PLAY ") < ?3"
        " AND (SELECT max(id) FROM _entrant WHERE batch = ?1) < ?4",
        cut->batch, cut->id, LIMIT_PLAYERS, LIMIT_VERSIONS);
    if (current == NUMBER_NONE) {
        end(cut, true);
        return;
    }
    add_blocks(cut, tuning_confirmation(cut->budget));
    field_set_state(cut->db, cut->batch,
                    field_copy_version(cut->db, cut->batch, (int)current, cut->id), VERSION_TRIAL);
}

static void choose(const struct cut *cut)
{
    bool goes_on[LIMIT_PLAYERS];
    int64_t blocks = tuning_choose(&cut->results, cut->budget, goes_on);
    for (int trial = 0; trial < cut->results.trials; trial++) {
        store_margin(cut, trial, !goes_on[trial] ? "dropped" : blocks ? NULL : "winner");
        if (!goes_on[trial])
            field_withdraw(cut->db, cut->batch, cut->entrants[trial]);
    }
    if (blocks)
        add_blocks(cut, blocks);
    else
        begin_confirming(cut);
}

static void confirm(const struct cut *cut)
{
    enum { WINNER, RIVAL };
    struct estimate lead = tuning_lead(&cut->results, WINNER, RIVAL);
    store_margin(cut, WINNER, "winner");
    sql_run(cut->db, "UPDATE _tuning SET lead = ?3, lead_error = ?4" OF_TUNING, cut->batch, cut->id,
            lead.mean, lead.error);
    end(cut, true);
}

static void make(struct db *db, int64_t batch, int64_t id)
{
    struct cut cut = {.db = db, .batch = batch, .id = id};
    load_tuning(&cut);
    if (db->failed)
        return;
    load_trials(&cut);
    if (cut.results.opponents == 0 || cut.results.trials < (cut.has_winner ? 2 : 1))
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
