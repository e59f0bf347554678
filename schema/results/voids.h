/* Void matches: those that a referee did not see through. */
#ifndef SCHEMA_RESULTS_VOIDS_H
#define SCHEMA_RESULTS_VOIDS_H

#include "engine/batch/chunk.h"
#include "schema/db/connection.h"

/* A batch fails after so many, if its referee has seen no match through. */
enum { VOIDS_TO_FAIL = 10 };

/* Once the chunk's first `count` matches are stored. Returns false if that fails the batch. */
bool voids_add(struct db *db, int64_t batch, const struct chunk *chunk, size_t count);

#endif
