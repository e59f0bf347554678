/* Choosing the one program among a hand-in's files (docs/reference/hand-ins.md). Where two could
 * well be meant, it refuses, since the wrong one might play a whole contest unnoticed. */
#ifndef DAEMON_BOTS_FORMS_CHOICE_H
#define DAEMON_BOTS_FORMS_CHOICE_H

#include "daemon/bots/forms/protocol.h"

struct choice {
    struct program_file *file; /* it may be an archive */
    bool had_rivals;
};

/* Refuses if there is none, or if there are several, which it lists. */
bool choice_make(const struct program *program, enum bot_protocol protocol, struct choice *choice,
                 struct error *error);

#endif
