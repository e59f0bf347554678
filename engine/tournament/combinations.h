/* The arguments that a pattern stands for: `depth={1..3} {fast,slow}` gives six. Braces hold a
 * list, or a range with an optional step, such as {0..1..0.25}. */
#ifndef ENGINE_TOURNAMENT_COMBINATIONS_H
#define ENGINE_TOURNAMENT_COMBINATIONS_H

#include "engine/base/error.h"

#include <stddef.h>

struct combinations {
    char **all; /* the last braces vary fastest */
    size_t count;
};

/* Refuses more than LIMIT_PLAYERS, and two that are the same. Destroy them either way. */
bool combinations_expand(const char *pattern, struct combinations *combinations,
                         struct error *error);
void combinations_destroy(struct combinations *combinations);

#endif
