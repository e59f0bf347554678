/* The stated limits (docs/reference/batches.md). The SQL triggers take theirs from here. */
#ifndef ENGINE_BASE_LIMITS_H
#define ENGINE_BASE_LIMITS_H

enum {
    LIMIT_HAND = 1000,           /* cards */
    LIMIT_DEAL = 2 * LIMIT_HAND, /* cards */
    LIMIT_NAME = 200,            /* characters in the name of a batch or player */
    LIMIT_LABEL = 4096,          /* characters */
    LIMIT_LINE = 1 << 20,        /* bytes in a line of an input file */
    LIMIT_DECKS = 1000,          /* enqueued by one command */
    LIMIT_PARTS = 10000,         /* made by one split */
    LIMIT_PLAYERS = 1000,
    LIMIT_VERSIONS = 100000, /* in a league, of all its players */
    LIMIT_ARGS = 1000,       /* bytes */
    LIMIT_BUDGET = 10000000, /* matches of a tuning */
    LIMIT_RULES = 1 << 18,   /* bytes of the text that a league's entrants read */
    LIMIT_ROUNDS = 10000000,
    LIMIT_REPEAT = 1000000000,
    LIMIT_PRIORITY = 1000000000, /* either side of 0 */
    LIMIT_HUNT_SECONDS = 1000000000,
    LIMIT_MOVE_MS = 3600000,
    LIMIT_MATCH_MS = 1000000000, /* also the largest time bank */
    LIMIT_STDERR = 1 << 20,      /* bytes kept of one bot's, in one match */
    LIMIT_TRANSCRIPT = 16 << 20, /* bytes kept of one match's */
    LIMIT_SCORE = 1000000000,    /* that a referee gives, either side of 0 */
    LIMIT_LEAST_MEMORY_MB = 16,
    LIMIT_MEMORY_MB = 1 << 20,
    LIMIT_GIVEN_DEALS = 2000000000, /* in a batch */
};

/* New versions that an entrant may upload in 24 hours, unless the organiser says otherwise. */
enum { USUAL_QUOTA = 50 };

enum {
    NAME_SIZE = 4 * LIMIT_NAME + 1, /* bytes, with the NUL */
    IDENTITY_SIZE =
        33, /* of the random text that tells one database, or one batch, from any other */
};

#define LIMIT_CARD 2147483647
#define LIMIT_GAMES 1000000000000000

#endif
