/* Python bots: which protocol one was written for, and the adapters that speak those. */
#ifndef DAEMON_BOTS_FORMS_PYTHON_H
#define DAEMON_BOTS_FORMS_PYTHON_H

#include "daemon/bots/forms/compilation.h"
#include "daemon/bots/forms/protocol.h"

#define PYTHON_ADAPTER BUILT "/adapter.py"

/* What rpscontest.com ran. Without it, that adapter imitates it in Python 3. */
extern const struct tool python_2;

/* Adds PYTHON_ADAPTER and what it needs. */
void python_add_adapter(struct program *program, enum bot_protocol protocol);

struct python_guess {
    bool is_deaf;               /* it is Python whose main file never reads its input */
    bool only_defines;          /* functions or classes, and calls none */
    enum bot_protocol protocol; /* that it looks written for; BOT_LINES for no other */
    bool is_plain;              /* it could not be meant for `lines` */
};

struct python_guess python_guess(const struct program *program);

/* Its protocol if that is plain, and else BOT_LINES. */
enum bot_protocol python_detect(const struct program *program);

#endif
