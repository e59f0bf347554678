/* For advance.c only: how the matches of each kind of schedule are drawn. Any step may be NULL. */
#ifndef SCHEMA_RESULTS_DRAWING_H
#define SCHEMA_RESULTS_DRAWING_H

#include "schema/queue/batch.h"
#include "schema/results/fixtures.h"
#include "schema/results/scores.h"

struct advance {
    struct batch batch; /* as it was read */
    struct plan plan;
    struct scores scores;
    struct ratings ratings;
    bool is_played_out, has_work, is_rated;

    struct stage stage; /* the latest, and then the next */
    bool had_bye[LIMIT_PLAYERS];

    struct fixtures fixtures;
    int64_t last_drawn;
    struct pairing worst[LIMIT_PLAYERS]; /* each ranked entrant, and its worst opponent or BYE */
    int ranked;
};

struct drawing {
    /* Returns whether there is anything to do; without it, there is once the batch is played out.
     */
    bool (*load)(struct db *db, struct advance *advance);

    /* Has the scores, and no database. Returns true if the batch need not be rated yet. */
    bool (*think)(struct advance *advance);

    /* Whether what was loaded may be stored; without it, only if the batch has not changed. */
    bool (*is_current)(struct db *db, const struct advance *advance);

    void (*store)(struct db *db, const struct advance *advance);
    void (*draw_ahead)(struct db *db, int64_t batch, const struct plan *plan);
};

extern const struct drawing stage_drawing, lap_drawing;

#endif
