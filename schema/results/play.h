/* How a version played, as a digest by which the view `twins` finds those that play alike. It is
 * taken from a match that is the same for every version: with throws its probe, and with a referee
 * its entry check. */
#ifndef SCHEMA_RESULTS_PLAY_H
#define SCHEMA_RESULTS_PLAY_H

#include "engine/batch/chunk.h"
#include "schema/db/db.h"

/* Within a write transaction, for the entry check that the chunk played. A match that was not
 * played to its end, or that had no move, leaves no digest. */
void play_store(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk);

#endif
