/* The game of throws, between seats: its rounds, and its protocol (docs/bots.md). */
#ifndef DAEMON_BOTS_ROUNDS_H
#define DAEMON_BOTS_ROUNDS_H

#include "daemon/bots/seats.h"
#include "engine/throws/match.h"

/* Plays until the last round, a fault or a stop, and then ends the seats. A built-in player's seat
 * is empty. */
void rounds_play(struct seats *seats, const struct bot_match_setup *setup, struct match *match);

#endif
