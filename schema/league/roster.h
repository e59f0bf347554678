/* The people behind a league's players, and their keys. A key opens one player of one league. Only
 * its digest is stored. */
#ifndef SCHEMA_LEAGUE_ROSTER_H
#define SCHEMA_LEAGUE_ROSTER_H

#include "schema/queue/batch.h"

enum { KEY_BYTES = 16, KEY_SIZE = 2 * KEY_BYTES + 1 };

/* Within a write transaction: gives a player on the roster a new key, which ends the old one. */
void roster_make_key(struct db *db, int64_t batch, const char *player, char key[KEY_SIZE]);

struct holder {
    int64_t batch;
    char player[NAME_SIZE];
};

/* Returns false if the key opens nothing. */
bool roster_find_holder(struct db *db, const char *key, struct holder *holder);

#endif
