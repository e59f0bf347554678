/* Where a bot starts: reading a hand-in, and finding the one program in it
 * (docs/reference/hand-ins.md). */
#ifndef DAEMON_BOTS_FORMS_START_H
#define DAEMON_BOTS_FORMS_START_H

#include "daemon/bots/forms/form.h"
#include "daemon/bots/forms/protocol.h"
#include "engine/base/stop.h"

/* Unpacks an archive, if it is all that could be the bot. `stop` may be NULL. */
bool start_unpack(struct program *program, const atomic_bool *stop, struct error *error);

/* Reads a hand-in from a path, and then does that. Call program_destroy() either way. */
bool start_read(const char *path, struct program *program, struct error *error);

struct start {
    struct program_file *file;
    const struct form *form; /* NULL if the system is to start the file */
    bool had_rivals;         /* so its author had better be told of the choice */
};

/* Finds where and how a bot starts, or refuses with the reason that it cannot. */
bool start_find(const struct program *program, enum bot_protocol protocol, struct start *start,
                struct error *error);

/* If all but some documents lies in one folder, that folder becomes the program. Files move. */
void start_drop_cover(struct program *program, struct start *start);

#endif
