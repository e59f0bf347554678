/* How the two hands grow and shrink over a whole game, however long, for plotting. */
#ifndef ENGINE_CARDS_COURSE_H
#define ENGINE_CARDS_COURSE_H

#include "engine/cards/plain.h"

enum { COURSE_STEPS = 500 };

struct course {
    size_t count;
    struct course_point {
        int64_t move;
        int64_t first_seen; /* the same, unless whole cycles can be left out on the way to it */
        int cards[2];
    } points[COURSE_STEPS + 1];
};

/* Gives the start, the end, and even steps between. `plain` has just played `deal`. */
void course_follow(struct course *course, const struct deal *deal,
                   const struct plain_kernel *plain);

#endif
