/* One match of throws: its score, its log and how it is decided. */
#ifndef ENGINE_THROWS_MATCH_H
#define ENGINE_THROWS_MATCH_H

#include "engine/base/match.h"
#include "engine/base/stop.h"
#include "engine/throws/builtin.h"

void match_add_round(struct match *match, int a, int b, int signs);

/* Plays rounds between built-ins. Returns false only if it was stopped. */
bool match_play(struct match *match, struct builtin builtins[2], int64_t rounds,
                const atomic_bool *stop);

/* Names the winner of a match that was played to its end. */
void match_decide(struct match *match, int64_t draw_margin);

/* Whether its score is that of its log, and its winner follows from that and from its ending. */
bool match_is_sound(const struct match *match, int64_t rounds, int64_t draw_margin);

#endif
