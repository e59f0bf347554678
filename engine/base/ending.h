/* How a match of any game ended, and how each of its bots fared. */
#ifndef ENGINE_BASE_ENDING_H
#define ENGINE_BASE_ENDING_H

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Stored in the database by number. */
enum match_ending { MATCH_PLAYED, MATCH_CRASH, MATCH_TIMEOUT, MATCH_ILLEGAL };

struct match_bot {
    struct buffer errors; /* the start and end of its stderr, as raw bytes */
    int64_t thinking_ms;
    enum match_ending fault; /* its own; MATCH_PLAYED for none */
    char *cause;             /* "exited with status 1", or NULL */
    char *advice;            /* for its author, if that was asked for; or NULL */
    bool has_quit;           /* its fault was to exit early, with no error */
};

#endif
