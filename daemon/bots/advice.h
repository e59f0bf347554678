/* What the author of a bot should know about a match of throws: above all, the cure for a forfeit.
 */
#ifndef DAEMON_BOTS_ADVICE_H
#define DAEMON_BOTS_ADVICE_H

#include "daemon/bots/seat.h"
#include "engine/throws/match.h"

/* Sentences, one to a line, or NULL. For a seat that has reported to the match. The caller frees
 * them. */
char *advice_for(const struct seat *seat, const struct match *match, enum side side);

#endif
