/* What an organiser sets for a league's entrants: its deadline, its quota and its rules. */
#ifndef SCHEMA_LEAGUE_CONTEST_H
#define SCHEMA_LEAGUE_CONTEST_H

#include "schema/db/clock.h"
#include "schema/queue/batch.h"

/* A column of the view `batches` that may be updated, and its new value. */
struct assignment {
    const char *column;
    struct value value;
};

/* Within a write transaction: updates the view that SQL users update. */
void contest_set(struct db *db, const struct batch *batch, const struct assignment *assignment);

/* Whoever asks for a change to the field. */
struct asker {
    struct timestamp at;
    bool may_be_late, is_entrant;
    enum {
        BARRED_NOT,
        BARRED_BY_DEADLINE,
        BARRED_BY_QUOTA,
        BARRED_BY_STATE
    } barred; /* why they were refused */
};

/* Each makes a refusal stick if it bars the asker. */
void contest_expect_open(struct db *db, int64_t batch, struct asker *asker);
void contest_expect_quota(struct db *db, int64_t batch, const char *player, struct asker *asker);

/* One row, of how things stand for the player at that time: now, closes, is_closed, quota,
 * quota_left and, if that is 0, when it is next not: quota_returns. It borrows its arguments. */
struct rows *contest_terms(struct db *db, int64_t batch, const char *player,
                           const struct timestamp *now);

/* One row: rules, the three clocks, memory and draw_margin. */
struct rows *contest_rules(struct db *db, int64_t batch);

#endif
