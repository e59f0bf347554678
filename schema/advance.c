#include "schema/advance.h"

#include "schema/setup.h"
#include "schema/sql.h"
#include "schema/tournament.h"

#include <stdlib.h>

struct step {
    struct plan plan;
    struct crosstable table;
    int64_t done;

    int stage, count; /* the latest stage and its pairings, and then the next */
    struct pairing pairings[LIMIT_PLAYERS];
    bool had_bye[LIMIT_PLAYERS];

    int champion; /* of a knockout that is over; else BYE */
    struct ratings ratings;
};

/* The number of games done, if the batch is ready to advance; else NUMBER_NONE. A paused batch may
 * be: merging its parts completes it. */
static int64_t done_if_ready(struct db *db, int64_t batch)
{
    return sql_number(db,
                      "SELECT done FROM _batch WHERE id = ?1"
                      " AND state IN ('queued', 'running', 'paused')"
                      " AND NOT EXISTS (SELECT 1 FROM _span WHERE batch = ?1 AND role = 'todo')",
                      value_int(batch));
}

static void load_stages(struct db *db, int64_t batch, struct step *step)
{
    struct rows *rows = sql_query(db,
                                  "SELECT stage, first, coalesce(second, ?) FROM _pairing"
                                  " WHERE batch = ? ORDER BY stage, slot",
                                  value_int(BYE), value_int(batch));
    while (rows_next(rows)) {
        if (rows_int(rows, 0) != step->stage)
            step->count = 0;
        step->stage = (int)rows_int(rows, 0);
        struct pairing pairing = {(int)rows_int(rows, 1), (int)rows_int(rows, 2)};
        step->had_bye[pairing.first] |= pairing.second == BYE;
        step->pairings[step->count++] = pairing;
    }
}

/* Leaves no pairings if there is no next stage. */
static void draw_next_stage(struct step *step)
{
    const struct plan *plan = &step->plan;
    struct pairing *pairings = step->pairings;
    if (plan->schedule == SCHEDULE_SWISS) {
        step->count = step->stage < plan->stages
                          ? schedule_swiss(&step->table, step->had_bye, plan->repeat, pairings)
                          : 0;
    } else if (step->stage == 0) {
        step->count = schedule_knockout_start(plan->players, pairings);
    } else {
        if (step->count == 1)
            step->champion = schedule_knockout_winner(&step->table, pairings[0]);
        step->count = schedule_knockout_next(&step->table, pairings, step->count, pairings);
    }
    step->stage++;
}

static void mark_reached(struct db *db, int64_t batch, int player, int stage, bool by_bye)
{
    sql_run(db, "UPDATE _entrant SET reached = ?, byes = byes + ? WHERE batch = ? AND place = ?",
            value_int(stage), value_int(by_bye), value_int(batch), value_int(player));
}

static void store_stage(struct db *db, int64_t batch, const struct step *step)
{
    int64_t number = step->done + 1;
    for (int slot = 0; slot < step->count; slot++) {
        struct pairing pairing = step->pairings[slot];
        bool bye = pairing.second == BYE;
        sql_run(db,
                "INSERT INTO _pairing (batch, stage, slot, first, second, number)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                value_int(batch), value_int(step->stage), value_int(slot), value_int(pairing.first),
                bye ? value_null() : value_int(pairing.second),
                bye ? value_null() : value_int(number));
        mark_reached(db, batch, pairing.first, step->stage, bye);
        if (!bye) {
            mark_reached(db, batch, pairing.second, step->stage, false);
            number += step->plan.repeat;
        }
    }
    spans_add(db, batch, SPAN_TODO, (struct span){step->done + 1, number - 1});
}

static void store_finish(struct db *db, int64_t batch, const struct step *step)
{
    if (step->champion != BYE)
        mark_reached(db, batch, step->champion, step->stage, false);
    tournament_store_ratings(db, batch, step->plan.players, &step->ratings);
    sql_run(db, "UPDATE _batch SET state = 'done', finished_at = " SQL_NOW " WHERE id = ?",
            value_int(batch));
}

static bool load_step(struct db *db, int64_t batch, struct step *step, struct error *error)
{
    db_begin_read(db);
    step->champion = BYE;
    step->done = done_if_ready(db, batch);
    if (step->done != NUMBER_NONE) {
        setup_load_plan(db, batch, &step->plan);
        step->table = tournament_crosstable(db, batch);
        load_stages(db, batch, step);
    }
    return db_commit(db, error);
}

static bool take_step(struct db *db, int64_t batch, struct step *step, const atomic_bool *stop,
                      bool *finished, struct error *error)
{
    if (plan_is_staged(&step->plan))
        draw_next_stage(step);
    bool is_last = step->count == 0;
    if (is_last && !rating_fit(&step->table, RATING_MEAN, stop, &step->ratings))
        return true;

    db_begin_bulk(db);
    bool unchanged = done_if_ready(db, batch) == step->done;
    if (unchanged && is_last)
        store_finish(db, batch, step);
    else if (unchanged)
        store_stage(db, batch, step);
    if (!db_commit(db, error))
        return false;
    *finished = unchanged && is_last;
    return true;
}

bool advance_batch(struct db *db, int64_t batch, const atomic_bool *stop, bool *finished,
                   struct error *error)
{
    struct step *step = memory_zeroed(1, sizeof *step);
    *finished = false;
    bool sound = load_step(db, batch, step, error) &&
                 (step->done == NUMBER_NONE || take_step(db, batch, step, stop, finished, error));
    plan_destroy(&step->plan);
    free(step->table.cells);
    free(step);
    return sound;
}
