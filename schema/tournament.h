/* A tournament's scores so far, and its ratings. */
#ifndef SCHEMA_TOURNAMENT_H
#define SCHEMA_TOURNAMENT_H

#include "engine/rating.h"
#include "schema/db.h"

int tournament_players(struct db *db, int64_t batch);

/* The caller frees its cells. */
struct crosstable tournament_crosstable(struct db *db, int64_t batch);

/* The first player's score against the second. */
struct score tournament_duel_score(struct db *db, int64_t batch);

/* Within a write transaction. */
void tournament_store_ratings(struct db *db, int64_t batch, int players,
                              const struct ratings *ratings);

#endif
