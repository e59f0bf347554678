/* The tournament half of storing a chunk, within a ledger's transaction. */
#ifndef SCHEMA_RESULTS_MATCHES_H
#define SCHEMA_RESULTS_MATCHES_H

#include "engine/batch/chunk.h"
#include "schema/db/db.h"

/* How many of the chunk's matches count: all, or up to the one that gives the SPRT its verdict. */
size_t matches_until_verdict(struct db *db, int64_t batch, const struct plan *plan,
                             const struct chunk *chunk, const char **verdict);

/* Stores the first `count` matches, their rounds and bots' logs, and what they add to the players'
 * scores. */
void matches_store(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk,
                   size_t count);

/* Stores the verdict and the log of the entry check that the chunk played, if that is still due. */
void matches_store_check(struct db *db, int64_t batch, const struct plan *plan,
                         const struct chunk *chunk);

#endif
