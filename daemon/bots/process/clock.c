#include "daemon/bots/process/clock.h"

#include <inttypes.h>

enum {
    FIRST_MOVE_FACTOR = 10,
    TICKS_PER_MOVE = 20,
    SHORTEST_TICK = 2 * NS_PER_MS,
    LONGEST_TICK = 50 * NS_PER_MS,
    TICK_PER_THREAD = NS_PER_MS / 2, /* so that looking takes little of the time */
    DOUBT_PARTS = 10,                /* one such part of a limit is enough for doubt */
    MOST_STRETCH = 30, /* of a limit, however little counts: a bot can starve itself */
};

struct bot_clock bot_clock_start(int64_t move_ms, int64_t bank_ms, int64_t match_ms)
{
    int64_t per_move = move_ms * NS_PER_MS;
    return (struct bot_clock){
        .per_move = per_move,
        .bank = bank_ms * NS_PER_MS,
        .per_match = match_ms * NS_PER_MS,
        .allowance = per_move * FIRST_MOVE_FACTOR,
        .bank_left = bank_ms * NS_PER_MS,
        .tick = MAXIMUM(SHORTEST_TICK, MINIMUM(per_move / TICKS_PER_MOVE, LONGEST_TICK)),
    };
}

struct bot_clock bot_clock_start_evenly(int64_t move_ms)
{
    struct bot_clock clock = bot_clock_start(move_ms, 0, 0);
    clock.allowance = clock.per_move;
    return clock;
}

/* The waits of a thread that comes and goes between two looks are never known. */
int64_t bot_clock_patience(const struct bot_clock *clock)
{
    if (clock->match.passed >= clock->fine_until)
        return clock->tick;
    return MINIMUM(MAXIMUM(clock->fine_tick, clock->this_move.passed / 4), clock->tick);
}

static void charge(struct stopwatch *watch, int64_t time, int64_t watched)
{
    watch->passed += time;
    watch->recent += time;
    watch->watched += watched;
}

void bot_clock_pass(struct bot_clock *clock, int64_t time, bool is_awaited)
{
    clock->since_look += time;
    if (!is_awaited)
        return;
    /* A longer gap means that we were held up. */
    int64_t watched = MINIMUM(time, 2 * bot_clock_patience(clock));
    charge(&clock->this_move, time, watched);
    charge(&clock->match, time, watched);
}

static int64_t counted(struct stopwatch watch)
{
    return MINIMUM(watch.counted + watch.watched, watch.passed);
}

bool bot_clock_wants_look(const struct bot_clock *clock, bool has_answered)
{
    const struct stopwatch *move = &clock->this_move;
    int64_t patience = bot_clock_patience(clock);
    if (bot_clock_match_is_late(clock))
        return true;
    if (has_answered)
        return move->passed >= patience || counted(*move) > clock->allowance ||
               clock->match.recent >= LONGEST_TICK;
    if (move->passed == 0) /* what it did while its opponent thought is no part of this move */
        return clock->since_look - clock->match.recent >= clock->tick;
    return move->recent >= patience || bot_clock_move_is_late(clock);
}

/* `ran` is as much of the bot's running as surely belongs to this stopwatch. */
static void settle(struct stopwatch *watch, struct look look, int64_t ran, int64_t ran_unseen)
{
    int64_t idle = look.state == LOOK_BUSY ? 0 : watch->watched - look.waited;
    int64_t sure = look.state == LOOK_ASLEEP ? watch->recent : MAXIMUM(0, ran);
    int64_t likely = MAXIMUM(sure + ran_unseen, idle);
    watch->counted += watch->recent ? likely : 0;
    watch->guessed += watch->recent ? likely - sure : 0;
    watch->stuck += look.state == LOOK_STUCK ? watch->recent : 0;
    watch->recent = watch->watched = 0;
}

void bot_clock_take_look(struct bot_clock *clock, struct look look)
{
    struct stopwatch *move = &clock->this_move, *match = &clock->match;
    settle(move, look, look.ran - (clock->since_look - move->recent),
           MINIMUM(look.ran_unseen, clock->tick));
    /* A bot may also think while it is not awaited. */
    double share = (double)match->recent / (double)MAXIMUM(1, clock->since_look);
    settle(match, look, (int64_t)((double)look.ran * share),
           (int64_t)((double)look.ran_unseen * share));
    clock->since_look = 0;
    clock->fine_tick = MAXIMUM(SHORTEST_TICK, look.threads * TICK_PER_THREAD);
    if (look.has_lost_threads)
        clock->fine_until = match->passed + NS_PER_SECOND;
}

static bool is_overstretched(struct stopwatch watch, int64_t limit)
{
    return watch.passed > MOST_STRETCH * limit + 2 * NS_PER_SECOND;
}

static bool is_late(struct stopwatch watch, int64_t limit)
{
    return counted(watch) > limit || is_overstretched(watch, limit);
}

bool bot_clock_move_is_late(const struct bot_clock *clock)
{
    return is_late(clock->this_move, clock->allowance + clock->bank_left);
}

bool bot_clock_match_is_late(const struct bot_clock *clock)
{
    return clock->per_match && is_late(clock->match, clock->per_match);
}

/* On an idle machine a guess is as good as a measurement. On a very busy one not even that is fair,
 * since the bot finds its caches cold. */
static bool is_in_doubt(struct stopwatch watch, int64_t limit)
{
    int64_t part = limit / DOUBT_PARTS;
    int64_t excused = watch.passed - counted(watch);
    return watch.stuck > part || excused > (watch.guessed > part ? part : 2 * limit);
}

bool bot_clock_is_in_doubt(const struct bot_clock *clock)
{
    return bot_clock_match_is_late(clock)
               ? is_in_doubt(clock->match, clock->per_match)
               : is_in_doubt(clock->this_move, clock->allowance + clock->bank_left);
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

void bot_clock_rewind(struct bot_clock *clock, struct stopwatch move)
{
#define TAKE_BACK(part) .part = MAXIMUM(0, clock->match.part - (clock->this_move.part - move.part))
    clock->match = (struct stopwatch){TAKE_BACK(passed),  TAKE_BACK(recent),  TAKE_BACK(watched),
                                      TAKE_BACK(counted), TAKE_BACK(guessed), TAKE_BACK(stuck)};
    clock->this_move = move;
    clock->since_look = MAXIMUM(clock->since_look, clock->match.recent);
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
