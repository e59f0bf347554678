/* A referee: the program that holds the rules of a game of one's own (docs/reference/referees.md).
 */
#ifndef ENGINE_REFEREE_REFEREE_H
#define ENGINE_REFEREE_REFEREE_H

#include <stdbool.h>
#include <stdint.h>

enum { REFEREE_USUAL_TIMEOUT = 10000, REFEREE_USUAL_TRANSCRIPT = 1 << 20 };

/* It owns its texts. */
struct referee {
    char *game;    /* the name that it gives to the game */
    char *program; /* the key of its stored files; NULL if it has a path instead */
    char *args;
    bool reads_seed; /* as a line, before the start */
    int64_t timeout; /* milliseconds */
};

/* Whether two stored ones would judge alike. */
bool referee_is_same(const struct referee *one, const struct referee *other);

void referee_destroy(struct referee *referee);

#endif
