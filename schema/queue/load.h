/* Reading what is to be played: a batch's plan, and the deals or pairings of a chunk. */
#ifndef SCHEMA_QUEUE_LOAD_H
#define SCHEMA_QUEUE_LOAD_H

#include "engine/batch/chunk.h"
#include "schema/db/db.h"
#include "schema/queue/spans.h"

/* Settings that cannot be played stick as ERROR_REFUSED. Call plan_destroy() either way. */
void load_plan(struct db *db, int64_t batch, struct plan *plan);

/* Finds the next unplayed range; false if there is none. */
bool load_find_next(struct db *db, int64_t batch, const struct plan *plan,
                    const struct cursor *cursor, struct span *span);

/* Makes a chunk, ready to play, of the start of an unplayed span: all of it, or as much as
 * belongs together. Call chunk_destroy() either way. */
void load_chunk(struct db *db, int64_t batch, const struct plan *plan, struct span span,
                struct chunk *chunk);

/* Makes a chunk of the first entry check past the cursor's number that is due, if there is one: a
 * match of its version, as A, against a built-in or, with a referee, against itself. Call
 * chunk_destroy() either way. */
bool load_check(struct db *db, int64_t batch, const struct plan *plan, const struct cursor *cursor,
                struct chunk *chunk);

/* Whether a chunk that has entrants of its own is still what is stored under its numbers. */
bool load_agrees(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk);

/* Of a batch that has one. Call referee_destroy() either way. */
void load_referee(struct db *db, int64_t batch, struct referee *referee);

/* What a game must reach to join the batch's notable ones. */
struct notable_bar load_notable_bar(struct db *db, int64_t batch);

#endif
