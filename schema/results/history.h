/* A league's ratings over time: the whole table, as it stood at a bounded number of moments. */
#ifndef SCHEMA_RESULTS_HISTORY_H
#define SCHEMA_RESULTS_HISTORY_H

#include "schema/db/db.h"
#include "schema/db/rows.h"

/* Whether a version has left the table since the latest moment, which moves the others' ratings. */
bool history_is_behind(struct db *db, int64_t batch);

/* Within a write transaction: adds the ratings that are stored now, which are those after
 * `done` matches, unless the latest moment says the same. */
void history_record(struct db *db, int64_t batch, int64_t done);

/* Of every version of this entrant's player, oldest first: matches, rated_at, version, elo,
 * elo_margin. */
struct rows *history_of_player(struct db *db, int64_t batch, int entrant);

#endif
