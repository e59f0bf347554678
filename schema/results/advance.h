/* Drawing a tournament's next matches, or finishing a batch that has none left.
 * Rating a thousand players takes seconds, so the thinking is a step of
 * its own, for any thread. */
#ifndef SCHEMA_RESULTS_ADVANCE_H
#define SCHEMA_RESULTS_ADVANCE_H

#include "schema/db/db.h"

#include <stdatomic.h>

/* Reads the batch, in a transaction of its own, and thinks. `stop` may be NULL. Returns NULL on
 * failure; the caller frees anything else with advance_free(), which accepts NULL. */
struct advance *advance_prepare(struct db *db, int64_t batch, const atomic_bool *stop,
                                struct error *error);
void advance_free(struct advance *advance);

enum advanced {
    ADVANCED_NOWHERE, /* there is nothing to do until more is played, or the field changes */
    ADVANCED_PARTLY,  /* it drew matches, or the batch had changed since it was read */
    ADVANCED_TO_END,
};

/* Within a write transaction. */
enum advanced advance_store(struct db *db, const struct advance *advance);

/* Both steps. */
bool advance_batch(struct db *db, int64_t batch, struct error *error);

/* Within a write transaction: draws all that can be drawn ahead of play, for parts. */
void advance_draw_ahead(struct db *db, int64_t batch);

#endif
