/* The game of throws, between seats: its rounds, and its protocol (docs/bots.md). */
#ifndef DAEMON_BOTS_ROUNDS_H
#define DAEMON_BOTS_ROUNDS_H

#include "daemon/bots/seats.h"
#include "daemon/bots/setup.h"
#include "engine/throws/match.h"

/* Plays until the last round, a fault or a stop, and then ends the seats. A built-in player's seat
 * is empty. The rounds in `standing` are from an earlier try: the bots are taken through them
 * again, and whatever they throw this time, those rounds stay as they were. */
void rounds_play(struct seats *seats, const struct bot_match_setup *setup,
                 const struct buffer *standing, struct match *match);

#endif
