/* Where a bot's files come from, and how it is to be started. */
#ifndef DAEMON_BOTS_FORMS_SOURCE_H
#define DAEMON_BOTS_FORMS_SOURCE_H

#include "daemon/bots/forms/protocol.h"
#include "engine/base/program.h"

/* A bot has a path or a key; a built-in player has neither. */
struct bot_source {
    const char *path; /* of a file or a folder */

    /* Of a stored program, which runs only in the sandbox. The match's thread may call `fetch`. */
    const char *key, *store;
    bool (*fetch)(const char *store, const char *key, struct program *program, struct error *error);

    enum bot_protocol protocol;
    bool detects_protocol; /* that is only the default, and the build may find another */
    const char *args;      /* split at spaces */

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

/* Call program_destroy() either way. */
bool bot_source_read(const struct bot_source *source, struct program *program, struct error *error);

#endif
