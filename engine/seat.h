/* A built-in player in one match. It is told of each round only when that is over, and starts every
 * match with a blank memory and a random stream of its own. */
#ifndef ENGINE_SEAT_H
#define ENGINE_SEAT_H

#include "engine/random.h"
#include "engine/throws.h"

#include <stddef.h>

struct seat {
    int (*choose)(struct seat *seat);
    int signs;
    int64_t round;    /* rounds finished */
    int mine, theirs; /* the last round's throws, once there is one */
    struct random random;
    const char *script; /* the letters of a `script:` player */
    int setting;        /* from the strategy's table row */
    void *memory;       /* the strategy's own; zero at the start */
};

static inline int seat_choose(struct seat *seat)
{
    return seat->choose(seat);
}

/* Call after each seat_choose(). */
static inline void seat_observe(struct seat *seat, int mine, int theirs)
{
    seat->mine = mine;
    seat->theirs = theirs;
    seat->round++;
}

static inline int seat_random_throw(struct seat *seat)
{
    return random_below(&seat->random, seat->signs);
}

#endif
