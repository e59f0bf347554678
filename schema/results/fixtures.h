/* A league's fixtures: drawing the matches that its field still owes, and calling them off. */
#ifndef SCHEMA_RESULTS_FIXTURES_H
#define SCHEMA_RESULTS_FIXTURES_H

#include "engine/batch/plan.h"
#include "schema/db/db.h"

/* Zero-initialise one, and free `list`. */
struct fixtures {
    struct fixture_row {
        struct pairing pairing; /* of entrants */
        int64_t lap;
    } * list;
    size_t count, room;
};

/* Draws the matches that are to be played next, so that about `most` of those are ready. It draws
 * none while half as many are, nor any for a version that waits for the machine. */
void fixtures_draw(struct db *db, int64_t batch, int64_t repeat, int64_t most,
                   struct fixtures *fixtures);

/* The rest are for write transactions. */

/* Numbers and queues those whose versions are still in the field. */
void fixtures_store(struct db *db, int64_t batch, const struct fixtures *fixtures);

/* Sets the league's total: what it has played, and what its field still owes, drawn or not. */
void fixtures_count(struct db *db, int64_t batch);

/* Calls off the fixtures, or the entry check, of a version that has left. */
void fixtures_call_off(struct db *db, int64_t batch, int entrant);

#endif
