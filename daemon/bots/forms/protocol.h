/* The ways in which a bot may speak. All but `lines` are Python, and go through an adapter. */
#ifndef DAEMON_BOTS_FORMS_PROTOCOL_H
#define DAEMON_BOTS_FORMS_PROTOCOL_H

#include "engine/base/program.h"

enum bot_protocol { BOT_LINES, BOT_KAGGLE, BOT_RPSCONTEST };

/* By enum bot_protocol, and then NULL. */
extern const char *const bot_protocol_names[];

/* Returns the path in "kaggle:alice.py" and sets the protocol; other text is a path as it is. */
const char *bot_protocol_split(const char *text, enum bot_protocol *protocol);

/* What a Python file that never reads its input looks written for. */
struct protocol_guess {
    enum bot_protocol protocol; /* BOT_LINES for no other */
    bool is_plain;              /* it could not be meant for `lines` */
    bool only_defines;          /* functions or classes, and calls none */
};

struct protocol_guess bot_protocol_guess(const struct program_file *file);

#endif
