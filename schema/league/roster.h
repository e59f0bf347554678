/* The people behind a league's players, and their keys. A key opens one player of one league. Only
 * its digest is stored. */
#ifndef SCHEMA_LEAGUE_ROSTER_H
#define SCHEMA_LEAGUE_ROSTER_H

#include "schema/queue/batch.h"

enum { KEY_BYTES = 16, KEY_SIZE = 2 * KEY_BYTES + 1 };

/* Everyone on the roster in its order, and then the other players who have handed in files: player,
 * name, id, account, is_invited, is_listed. */
struct rows *roster_people(struct db *db, int64_t batch);

/* The players who have handed in files, and whom the view roster_standings leaves out. */
struct rows *roster_left_out(struct db *db, int64_t batch);

/* Whether the league has a roster, and the player is not on it. */
bool roster_lacks(struct db *db, int64_t batch, const char *player);

/* Within a write transaction: puts a player at the end of the roster, or changes what it says of
 * them. The other texts may be NULL. */
void roster_put(struct db *db, int64_t batch, const char *player, const char *name, const char *id,
                const char *account);

/* Within a write transaction: gives a player on the roster a new key, which ends the old one. */
void roster_make_key(struct db *db, int64_t batch, const char *player, char key[KEY_SIZE]);

struct holder {
    int64_t batch;
    char player[NAME_SIZE];
};

/* Returns false if the key opens nothing. */
bool roster_find_holder(struct db *db, const char *key, struct holder *holder);

#endif
