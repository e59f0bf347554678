/* One bot's three clocks in a match (docs/bots.md). Time is passed in, in nanoseconds. */
#ifndef DAEMON_BOTS_PROCESS_CLOCK_H
#define DAEMON_BOTS_PROCESS_CLOCK_H

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)

struct bot_clock {
    int64_t per_move, bank, per_match; /* the limits; the last two may be 0 for none */
    int64_t allowance, bank_left;      /* for the move in hand */
    struct stopwatch {
        int64_t passed, excused;
    } this_move, match;
};

struct bot_clock bot_clock_start(int64_t move_ms, int64_t bank_ms, int64_t match_ms);

/* For time that has passed while the bot's move was awaited. */
static inline void bot_clock_charge(struct bot_clock *clock, int64_t time)
{
    clock->this_move.passed += time;
    clock->match.passed += time;
}

/* For time that the bot has spent waiting for a processor. That is the machine's, up to a point. */
void bot_clock_excuse(struct bot_clock *clock, int64_t time);

/* Whether the move is drawing on the bank, or would be if there were one. */
bool bot_clock_is_overrun(const struct bot_clock *clock);
bool bot_clock_move_is_late(const struct bot_clock *clock);
bool bot_clock_match_is_late(const struct bot_clock *clock);

/* Adds which clock has run out: "made no throw in 1000 ms", if `move` is "throw". */
void bot_clock_describe(const struct bot_clock *clock, const char *move, struct buffer *out);

void bot_clock_end_move(struct bot_clock *clock);
int64_t bot_clock_thinking_ms(const struct bot_clock *clock);

#endif
