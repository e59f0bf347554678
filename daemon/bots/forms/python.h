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

/* Returns whether it is Python whose main file never reads its input. If not, the guess is `lines`.
 */
bool python_guess(const struct program *program, struct protocol_guess *guess);

/* Its protocol if that is plain, and else BOT_LINES. */
enum bot_protocol python_detect(const struct program *program);

/* The same for a hand-in, but Python that never reads its input keeps the protocol of its player's
 * `latest` version, which may be NULL. `is_news` says that it was detected instead. */
enum bot_protocol python_choose_protocol(const struct program *program, const char *latest,
                                         bool *is_news);

#endif
