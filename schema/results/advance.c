#include "schema/results/advance.h"

#include "schema/db/sql.h"
#include "schema/queue/load.h"
#include "schema/results/drawing.h"

#include <stdlib.h>

static const struct drawing no_drawing = {0};
static const struct drawing *const drawings[DRAW_KINDS] = {
    [DRAW_AT_START] = &no_drawing, [DRAW_BY_STAGE] = &stage_drawing, [DRAW_BY_LAP] = &lap_drawing};

/* A paused or failed batch may advance: merging its parts completes it. */
static bool is_open(struct db *db, int64_t id, struct batch *batch)
{
    return batch_load(db, id, batch) && batch->state != STATE_DONE &&
           batch->state != STATE_CANCELLED;
}

static bool is_played_out(struct db *db, int64_t batch)
{
    return !spans_next(db, batch, SPAN_TODO, 0, &(struct span){0});
}

static void load(struct db *db, int64_t id, struct advance *advance)
{
    if (!is_open(db, id, &advance->batch))
        return;
    load_plan(db, id, &advance->plan);
    const struct drawing *drawing = drawings[plan_draw(&advance->plan)];
    advance->is_played_out = is_played_out(db, id);
    advance->has_work = drawing->load ? drawing->load(db, advance) : advance->is_played_out;
    if (advance->has_work)
        scores_load(db, id, &advance->scores);
}

void advance_free(struct advance *advance)
{
    if (!advance)
        return;
    plan_destroy(&advance->plan);
    scores_destroy(&advance->scores);
    free(advance->fixtures.list);
    free(advance);
}

struct advance *advance_prepare(struct db *db, int64_t batch, const atomic_bool *stop,
                                struct error *error)
{
    struct advance *advance = memory_zeroed(1, sizeof *advance);
    db_begin_read(db);
    load(db, batch, advance);
    if (!db_commit(db, error)) {
        advance_free(advance);
        return NULL;
    }
    const struct drawing *drawing = drawings[plan_draw(&advance->plan)];
    if (advance->has_work && !(drawing->think && drawing->think(advance)))
        advance->has_work = advance->is_rated =
            rating_fit(&advance->scores.table, RATING_MEAN, stop, &advance->ratings);
    return advance;
}

enum advanced advance_store(struct db *db, const struct advance *advance)
{
    const struct drawing *drawing = drawings[plan_draw(&advance->plan)];
    const struct batch *then = &advance->batch;
    if (!advance->has_work)
        return plan_keeps_order(&advance->plan) ? ADVANCED_PARTLY : ADVANCED_NOWHERE;
    struct batch now;
    if (!is_open(db, then->id, &now))
        return ADVANCED_PARTLY;
    bool is_as_read = advance->is_played_out && is_played_out(db, now.id) &&
                      now.done == then->done && now.revision == then->revision;
    if (!(drawing->is_current ? drawing->is_current(db, advance) : is_as_read))
        return ADVANCED_PARTLY;
    if (advance->is_rated)
        scores_store_ratings(db, now.id, &advance->scores, &advance->ratings);
    if (drawing->store)
        drawing->store(db, advance);
    return is_as_read && batch_finish(db, now.id) ? ADVANCED_TO_END : ADVANCED_PARTLY;
}

bool advance_batch(struct db *db, int64_t batch, struct error *error)
{
    struct advance *advance = advance_prepare(db, batch, NULL, error);
    bool sound = advance;
    if (advance && advance->has_work) {
        db_begin_write(db);
        advance_store(db, advance);
        sound = db_commit(db, error);
    }
    advance_free(advance);
    return sound;
}

void advance_draw_ahead(struct db *db, int64_t batch)
{
    struct plan plan;
    load_plan(db, batch, &plan);
    if (drawings[plan_draw(&plan)]->draw_ahead)
        drawings[plan_draw(&plan)]->draw_ahead(db, batch, &plan);
    plan_destroy(&plan);
}
