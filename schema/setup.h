/* Reading what is to be played: a batch's plan, and the deals or pairings of a chunk. */
#ifndef SCHEMA_SETUP_H
#define SCHEMA_SETUP_H

#include "engine/chunk.h"
#include "schema/db.h"
#include "schema/spans.h"

/* Settings that cannot be played stick as ERROR_REFUSED. Call plan_destroy() either way. */
void setup_load_plan(struct db *db, int64_t batch, struct plan *plan);

/* Makes a chunk, ready to play, of the start of an unplayed span: all of it, or as much as
 * belongs together. Call chunk_destroy() either way. */
void setup_load_chunk(struct db *db, int64_t batch, const struct plan *plan, struct span span,
                      struct chunk *chunk);

/* What a game must reach to join the batch's notable ones. */
struct notable_bar setup_notable_bar(struct db *db, int64_t batch);

#endif
