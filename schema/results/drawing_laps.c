/* A league: fixtures are drawn a few at a time, while others are played and the field changes. */
#include "schema/db/sql.h"
#include "schema/queue/spans.h"
#include "schema/results/cuts.h"
#include "schema/results/drawing.h"
#include "schema/results/history.h"

#include <stdlib.h>

/* It is rated afresh at each draw: of this many matches, or of this part of a lap if that is more,
 * since the time that rating takes grows with the lap. */
enum { LEAST_DRAWN = 1024, DRAWS_IN_A_LAP = 8, MOST_DRAWN_AHEAD = 10000000 };

/* Whether no match has been numbered since the league was read. Hand-ins may never pause, so only
 * another's draw, or a new referee, makes ours out of date. */
static bool is_latest_draw(struct db *db, const struct advance *advance)
{
    return advance->batch.is_part ||
           sql_number(db,
                      "SELECT 1 FROM _fixture WHERE batch = ?1 AND number > ?2"
                      " UNION ALL SELECT 1 FROM _match WHERE batch = ?1 AND number > ?2"
                      " UNION ALL SELECT 1 FROM _batch WHERE id = ?1 AND history_until > ?2",
                      advance->batch.id, advance->last_drawn) != 1;
}

static void draw_next(struct db *db, const struct advance *advance, struct fixtures *fixtures)
{
    int64_t batch = advance->batch.id, players = scores_players(db, batch);
    fixtures_draw(db, batch, advance->plan.repeat,
                  MAXIMUM(LEAST_DRAWN, players * (players - 1) / 2 / DRAWS_IN_A_LAP), fixtures);
}

static bool load(struct db *db, struct advance *advance)
{
    const struct batch *batch = &advance->batch;
    int64_t drawn = sql_number(db, "SELECT count(*) FROM _fixture WHERE batch = ?", batch->id);
    int64_t checks =
        sql_number(db,
                   "SELECT count(*) FROM _check CROSS JOIN _version USING (batch, entrant)"
                   " WHERE batch = ? AND _check.has_passed IS NULL AND state = 'pending'",
                   batch->id);
    sql_expect(db, drawn + checks == spans_size(db, batch->id, SPAN_TODO),
               "the numbers to play are not those that were drawn");
    advance->last_drawn = batch_last_drawn(db, batch->id);
    sql_expect(db, is_latest_draw(db, advance), "a match is past the league's last number");
    if (!batch->is_part && (advance->is_played_out || batch->done + drawn != batch->total))
        draw_next(db, advance, &advance->fixtures);
    if (batch->done != batch->total &&
        sql_number(
            db,
            "SELECT 1 FROM _version WHERE batch = ? AND is_waiting = 1 AND hindrance IS NOT NULL",
            batch->id) == 1)
        advance->is_played_out = false; /* the rest waits for the machine */
    if (advance->fixtures.count == 0 && !advance->is_played_out &&
        !history_is_behind(db, batch->id) && !cuts_are_due(db, batch->id))
        return false;

    /* clang-format off */
    const char *sql = sql_text(db,
        "SELECT id, coalesce(" SQL_WORST_OPPONENT("own.id") ", ?2) FROM _entrant own"
        " WHERE batch = ?1 AND is_ranked = 1 LIMIT ?3", scores_with_opponents(db, batch->id));
    /* clang-format on */
    for (struct rows *rows = sql_query(db, sql, batch->id, BYE, LIMIT_PLAYERS); rows_next(rows);)
        advance->worst[advance->ranked++] =
            (struct pairing){(int)rows_int(rows, 0), (int)rows_int(rows, 1)};
    return true;
}

static void store(struct db *db, const struct advance *advance)
{
    int64_t batch = advance->batch.id;
    history_record(db, batch, advance->batch.done);
    for (const struct pairing *each = advance->worst; each < advance->worst + advance->ranked;
         each++)
        sql_run(db,
                "UPDATE _entrant SET worst = nullif(?, ?) WHERE batch = ? AND id = ? AND is_ranked",
                each->second, BYE, batch, each->first);
    fixtures_store(db, batch, &advance->fixtures);
    if (cuts_make(db, batch)) { /* which may add laps, and the league must not end before those */
        struct fixtures more = {0};
        draw_next(db, advance, &more);
        fixtures_store(db, batch, &more);
        free(more.list);
    }
    fixtures_count(db, batch);
    if (advance->fixtures.count == 0 &&
        advance->is_played_out) /* nothing is left for any to wait for */
        sql_run(
            db,
            "UPDATE _version SET hindrance = NULL WHERE batch = ? AND is_waiting = 0 AND hindrance IS NOT NULL",
            batch);
}

/* Entry checks go first, since they decide who is to play. What this machine could not run, another
 * may. */
static void draw_ahead(struct db *db, int64_t batch, const struct plan *plan)
{
    if (sql_number(db, "SELECT 1 FROM _check WHERE batch = ? AND has_passed IS NULL", batch) == 1)
        return;
    struct fixtures fixtures = {0};
    sql_run(db, "UPDATE _version SET is_waiting = 0 WHERE batch = ? AND hindrance IS NOT NULL",
            batch);
    fixtures_draw(db, batch, plan->repeat, MOST_DRAWN_AHEAD, &fixtures);
    fixtures_store(db, batch, &fixtures);
    free(fixtures.list);
}

const struct drawing lap_drawing = {
    .load = load, .is_current = is_latest_draw, .store = store, .draw_ahead = draw_ahead};
