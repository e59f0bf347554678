/* The seats of a match, waited for together on the calling thread. */
#ifndef DAEMON_BOTS_SEATS_H
#define DAEMON_BOTS_SEATS_H

#include "daemon/bots/seat.h"
#include "engine/base/side.h"

/* Set `stop`, and zero the rest. */
struct seats {
    struct seat of[SEATS];
    const atomic_bool *stop;
    struct seat *started[SEATS + 1]; /* and then NULL */
    struct process *bots[SEATS];     /* their processes */
    size_t bot_count;

    int64_t now; /* up to which the clocks have run */

    struct pinning pinning;
    bool has_waited; /* since the last answers */
    int64_t answers, began, pace_began;
    int64_t yielded; /* the time that slow yields have taken */
};

/* Once they have been started. */
void seats_begin(struct seats *seats, struct bot_cache *cache);

/* Waits a little for those that have been asked. Returns false once each has its line or a fault,
 * or if it was stopped. */
bool seats_wait(struct seats *seats);

/* Ends their input, gives them a moment to exit, and then kills them. With `is_patient` they have
 * longer, for when much depends on whether one exits. */
void seats_end(struct seats *seats, bool is_patient);

#endif
