/* One bot's three clocks in a match (docs/reference/bots.md). They count the time that it would
 * have taken on a machine with nothing else to do. Time is passed in, in nanoseconds. */
#ifndef DAEMON_BOTS_PROCESS_CLOCK_H
#define DAEMON_BOTS_PROCESS_CLOCK_H

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

/* What the bot has done since the look before. */
struct look {
    enum {
        LOOK_MIXED,  /* it may have run, slept and waited for a processor */
        LOOK_BUSY,   /* it wanted a processor, so only the time that it had one counts */
        LOOK_ASLEEP, /* all the while */
        LOOK_STUCK,  /* stopped, or waiting for a disk: that may be its doing, or not */
    } state;
    int64_t ran;        /* with threads that could have run side by side counted once */
    int64_t ran_unseen; /* in threads that are gone; some of this may be older */
    int64_t waited;     /* for a processor, by the bot or by us */
    bool has_lost_threads;
    int threads;
};

struct bot_clock {
    int64_t per_move, bank, per_match; /* the limits; the last two may be 0 for none */
    int64_t allowance, bank_left;      /* for the move in hand */

    struct stopwatch {
        int64_t passed;          /* while the bot was awaited */
        int64_t recent, watched; /* of that: since the last look; and of that, with us awake */
        int64_t counted;         /* up to the last look */
        int64_t guessed, stuck;  /* of that */
    } this_move, match;

    int64_t since_look;
    int64_t tick, fine_tick; /* between looks; and the same while it keeps losing threads, */
    int64_t fine_until;      /* which is until `match.passed` reaches this */
};

struct bot_clock bot_clock_start(int64_t move_ms, int64_t bank_ms, int64_t match_ms);

/* One limit, which is no longer for the first move. */
struct bot_clock bot_clock_start_evenly(int64_t move_ms);

/* The longest to wait for the bot before the next look at it. */
int64_t bot_clock_patience(const struct bot_clock *clock);

/* For time that has passed, whether or not the bot's move was awaited. */
void bot_clock_pass(struct bot_clock *clock, int64_t time, bool is_awaited);

/* For a move that is awaited, or has just come. Look whenever this asks, before reading a clock. */
bool bot_clock_wants_look(const struct bot_clock *clock, bool has_answered);
void bot_clock_take_look(struct bot_clock *clock, struct look look);

bool bot_clock_move_is_late(const struct bot_clock *clock);
bool bot_clock_match_is_late(const struct bot_clock *clock);

/* For a clock that has run out: whether the machine may have had a part in that. */
bool bot_clock_is_in_doubt(const struct bot_clock *clock);

/* Adds which clock has run out: "made no throw in 1000 ms", if `move` is "throw". */
void bot_clock_describe(const struct bot_clock *clock, const char *move, struct buffer *out);

/* Takes back the time that has passed since the move in hand stood so. */
void bot_clock_rewind(struct bot_clock *clock, struct stopwatch move);

void bot_clock_end_move(struct bot_clock *clock);
int64_t bot_clock_thinking_ms(const struct bot_clock *clock);

#endif
