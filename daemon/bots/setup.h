/* What a caller says about a match with bots. */
#ifndef DAEMON_BOTS_SETUP_H
#define DAEMON_BOTS_SETUP_H

#include "engine/base/program.h"
#include "engine/batch/plan.h"

#include <stdint.h>

enum { BOT_DEFAULT_KEEP_STDERR = 16384 };

enum bot_protocol { BOT_LINES, BOT_KAGGLE, BOT_RPSCONTEST };

/* By enum bot_protocol, and then NULL. */
extern const char *const bot_protocol_names[];

/* Returns the path in "kaggle:alice.py" and sets the protocol; other text is a path as it is. */
const char *bot_protocol_split(const char *text, enum bot_protocol *protocol);

/* A bot has a path or a key; a built-in player has neither. */
struct bot_source {
    const char *path; /* of a file or a folder */

    /* Of a stored program, which runs only in the sandbox. The match's thread may call `fetch`. */
    const char *key, *store;
    bool (*fetch)(const char *store, const char *key, struct program *program, struct error *error);

    enum bot_protocol protocol;
    const char *args; /* split at spaces */

    /* These hold only for a lone file that speaks in lines, outside the sandbox. */
    enum bot_home {
        BOT_IN_COPY,
        BOT_STARTS_WHERE_IT_LIES, /* if it can by itself; its working folder is still a copy */
        BOT_HAS_NO_COPY,          /* it plays in our own working folder */
    } home;
};

static inline bool bot_source_is_bot(const struct bot_source *source)
{
    return source->path || source->key;
}

struct bot_sandbox {
    bool enabled;
    char *const *allowed; /* more folders that bots may read, and then NULL */
};

/* The texts and the cache are borrowed until the match is over. */
struct bot_match_setup {
    const struct game *game;
    int64_t rounds, draw_margin, seed, number;
    const char *players[2];
    struct bot_source sources[2];
    struct bot_limits limits; /* each may be NUMBER_NONE, for its default */
    struct bot_sandbox sandbox;
    struct bot_cache *cache;
};

/* The limits, with those of `others` for any that are not given. */
struct bot_limits bot_limits_or(struct bot_limits limits, struct bot_limits others);

struct bot_limits bot_limits_by_default(enum bot_protocol protocol);

#endif
