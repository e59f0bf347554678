/* A path that is handed in to a league: whose it is, and how it is to be started. */
#ifndef TOOLS_HAND_IN_H
#define TOOLS_HAND_IN_H

#include "daemon/bots/setup.h"
#include "tools/roster/download.h"

/* Set the first, zero the rest, and call hand_in_destroy() whatever happens. */
struct hand_in {
    bool is_refereed; /* its league is, and so has no built-ins and one protocol */
    char *path, *player;
    const struct student *student; /* in place of a path */
    enum bot_protocol protocol;
    bool names_protocol; /* in its operand */
    bool is_built_in;    /* named in place of a path, and with no files */
    bool is_litter;      /* and refused for that */
};

/* Looks the path over, and refuses what cannot be a bot. `player` may be NULL, and the operand may
 * name another protocol. */
bool hand_in_open(struct hand_in *hand_in, const char *operand, const char *player,
                  enum bot_protocol protocol, struct error *error);

/* The same for a student in a download, who is borrowed. Their files are not looked at yet. */
bool hand_in_open_student(struct hand_in *hand_in, const struct student *student,
                          enum bot_protocol protocol, struct error *error);

/* The name of what lies at a path, less its extension. The caller frees it. */
char *hand_in_name(const char *path);

/* Reads its files, which it does not keep. Call program_destroy() either way. */
bool hand_in_read(const struct hand_in *hand_in, struct program *program, struct error *error);

void hand_in_destroy(struct hand_in *hand_in);

#endif
