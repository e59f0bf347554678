#include "daemon/bots/process/clock.h"

#include <inttypes.h>

enum { FIRST_MOVE_FACTOR = 10 };
enum { MOST_EXCUSED_ALLOWANCES = 4 }; /* a bot could starve itself for ever */

struct bot_clock bot_clock_start(int64_t move_ms, int64_t bank_ms, int64_t match_ms)
{
    return (struct bot_clock){.per_move = move_ms * NS_PER_MS,
                              .bank = bank_ms * NS_PER_MS,
                              .per_match = match_ms * NS_PER_MS,
                              .allowance = move_ms * NS_PER_MS * FIRST_MOVE_FACTOR,
                              .bank_left = bank_ms * NS_PER_MS};
}

static int64_t counted(struct stopwatch watch)
{
    return watch.passed - watch.excused;
}

static void excuse(struct stopwatch *watch, int64_t time, int64_t limit)
{
    int64_t most = limit ? MINIMUM(watch->passed, MOST_EXCUSED_ALLOWANCES * limit) : watch->passed;
    watch->excused = MINIMUM(watch->excused + time, most);
}

void bot_clock_excuse(struct bot_clock *clock, int64_t time)
{
    excuse(&clock->this_move, time, clock->allowance + clock->bank_left);
    excuse(&clock->match, time, clock->per_match);
}

bool bot_clock_is_overrun(const struct bot_clock *clock)
{
    return counted(clock->this_move) > clock->allowance;
}

bool bot_clock_move_is_late(const struct bot_clock *clock)
{
    return counted(clock->this_move) > clock->allowance + clock->bank_left;
}

bool bot_clock_match_is_late(const struct bot_clock *clock)
{
    return clock->per_match && counted(clock->match) > clock->per_match;
}

void bot_clock_describe(const struct bot_clock *clock, const char *move, struct buffer *out)
{
    if (bot_clock_match_is_late(clock)) {
        buffer_format(out, "used up its %" PRId64 " ms for the match",
                      clock->per_match / NS_PER_MS);
        return;
    }
    buffer_format(out, "made no %s in %" PRId64 " ms", move, clock->allowance / NS_PER_MS);
    if (clock->bank)
        buffer_format(out, ", and used up its time bank of %" PRId64 " ms",
                      clock->bank / NS_PER_MS);
}

void bot_clock_end_move(struct bot_clock *clock)
{
    int64_t overrun = MAXIMUM(0, counted(clock->this_move) - clock->allowance);
    clock->bank_left -= MINIMUM(overrun, clock->bank_left);
    clock->allowance = clock->per_move;
    clock->this_move = (struct stopwatch){0};
}

int64_t bot_clock_thinking_ms(const struct bot_clock *clock)
{
    return (counted(clock->match) + NS_PER_MS / 2) / NS_PER_MS;
}
