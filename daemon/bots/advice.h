/* What the author of a bot should know about a match: above all, the cure for a forfeit. */
#ifndef DAEMON_BOTS_ADVICE_H
#define DAEMON_BOTS_ADVICE_H

#include "daemon/bots/seat.h"
#include "engine/game.h"

/* Sentences, one to a line, or NULL. For a seat that has reported to the match. The caller frees
 * them. */
char *advice_for(const struct seat *seat, const struct game *game, const struct match *match,
                 int index);

#endif
