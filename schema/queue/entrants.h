/* For schema/queue/ only: the players of a tournament or a league. */
#ifndef SCHEMA_QUEUE_ENTRANTS_H
#define SCHEMA_QUEUE_ENTRANTS_H

#include "schema/db/rows.h"
#include "schema/queue/setups.h"

/* From the columns name, hand, program, protocol and args, which begin at `column`. */
struct entrant entrants_read(struct db *db, const struct plan *plan, struct rows *rows, int column);

/* The steps of struct setups that the two share. */
void entrants_load_game(struct db *db, int64_t batch, struct plan *plan);
void entrants_copy(const struct batch_copy *copy);

#endif
