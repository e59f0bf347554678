/* Who is in a league's field: the states of its versions, and what follows from them.
 * All of this is for write transactions. */
#ifndef SCHEMA_RESULTS_FIELD_H
#define SCHEMA_RESULTS_FIELD_H

#include "schema/db/db.h"

enum version_state {
    VERSION_PENDING,
    VERSION_CURRENT,
    VERSION_TRIAL,
    VERSION_SUPERSEDED,
    VERSION_WITHDRAWN,
    VERSION_BROKEN,
};

/* By enum version_state, and then NULL. */
extern const char *const version_state_names[];

#define VERSION_IN_PLAY "state IN ('pending', 'current', 'trial')"

/* Adds an entrant for a version that is about to be stored, and returns its id. */
int field_add_entrant(struct db *db, int64_t batch, const char *player);

/* Making a version current supersedes the one that was, and making it pending queues its entry
 * check. What a version that leaves had yet to play is called off, and nothing else is touched. */
void field_set_state(struct db *db, int64_t batch, int entrant, enum version_state state);

/* The same for withdrawing many: the first for each, and then the second once, which takes far
 * longer. */
void field_withdraw(struct db *db, int64_t batch, int entrant);
void field_recount(struct db *db, int64_t batch);

/* Gives a version a second entrant, which has no matches and is not in play yet, and returns that.
 * It is the one to be listed, unless it is to play in a tuning (0 for none). */
int field_copy_version(struct db *db, int64_t batch, int entrant, int64_t tuning);

/* Ends the entry check of this number, if it is still due: its version is let in, or with a `flaw`
 * is broken. Returns whether it was due. */
bool field_end_check(struct db *db, int64_t batch, int64_t number, const char *flaw);

/* The machine could not run the version, so it waits until batch_start(). Returns whether that
 * reason is news. */
bool field_hinder(struct db *db, int64_t batch, int entrant, const char *reason);

#endif
