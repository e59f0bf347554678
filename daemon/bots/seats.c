#include "daemon/bots/seats.h"

enum {
    LONGEST_TICK_MS = 50,
    TICKS_PER_TIMEOUT = 20,
    GRACE_MS = 200,           /* for a bot to exit by itself after its input ends */
    PACE_ANSWERS = 16,        /* the pace is judged over this many */
    QUICK_ANSWER_NS = 100000, /* a match at this pace is pinned to one processor, */
    SLOW_ANSWER_NS = 500000,  /* and at this one it is freed */
};

void seats_begin(struct seats *seats, struct bot_cache *cache)
{
    int64_t timeout = MAXIMUM(seats->of[SIDE_A].clock.per_move, seats->of[SIDE_B].clock.per_move);
    seats->tick_ms =
        (int)MAXIMUM(2, MINIMUM(timeout / NS_PER_MS / TICKS_PER_TIMEOUT, LONGEST_TICK_MS));
    seats->pinning.processors = cache_processors(cache);
    seats->now = seats->pace_began = process_now_ns();
    seats->next_tick = seats->now + seats->tick_ms * NS_PER_MS;
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (seats->of[side].process.running)
            seats->bots[seats->bot_count++] = &seats->of[side].process;
}

static void pass_time(struct seats *seats)
{
    int64_t before = seats->now, tick = seats->tick_ms * NS_PER_MS;
    seats->now = process_now_ns();
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (seats->of[side].asked_for)
            bot_clock_charge(&seats->of[side].clock, MINIMUM(seats->now - before, 2 * tick));
    if (seats->now < seats->next_tick)
        return;
    seats->next_tick = seats->now + tick;
    seat_excuse_waiting(&seats->of[SIDE_A]);
    seat_excuse_waiting(&seats->of[SIDE_B]);
    if (seats->now - seats->pace_began > LONGEST_TICK_MS * NS_PER_MS)
        pinning_free(&seats->pinning, seats->bots, seats->bot_count);
}

static void judge_pace(struct seats *seats)
{
    if (++seats->answers % PACE_ANSWERS != 0 || seats->bot_count == 0)
        return;
    int64_t pace = (seats->now - seats->pace_began) / PACE_ANSWERS;
    if (pace < QUICK_ANSWER_NS)
        pinning_pin(&seats->pinning, seats->bots, seats->bot_count);
    else if (pace > SLOW_ANSWER_NS)
        pinning_free(&seats->pinning, seats->bots, seats->bot_count);
    seats->pace_began = seats->now;
}

bool seats_wait(struct seats *seats)
{
    struct process *awaited[2];
    size_t count = 0;
    for (struct seat *seat = seats->of; seat < seats->of + 2; seat++) {
        if (seat->asked_for)
            seat_listen(seat);
        if (seat->asked_for)
            awaited[count++] = &seat->process;
    }
    /* On our own processor, a bot has often answered by the time that telling it returns. */
    bool is_hopeful = !seats->has_waited && seats->pinning.state == PINNING_PINNED;
    seats->has_waited = count > 0 && !stop_requested(seats->stop);
    if (!seats->has_waited) {
        judge_pace(seats);
        return false;
    }
    bool has_news = false;
    for (size_t i = 0; is_hopeful && i < count; i++)
        has_news |= process_read_output(awaited[i]);
    if (!has_news)
        process_await(awaited, count, seats->tick_ms);
    pass_time(seats);
    return true;
}

void seats_end(struct seats *seats)
{
    struct seat *a = &seats->of[SIDE_A], *b = &seats->of[SIDE_B];
    seat_end_input(a);
    seat_end_input(b);
    int64_t deadline = process_now_ns() + GRACE_MS * NS_PER_MS;
    while ((a->process.running || b->process.running) && process_now_ns() < deadline &&
           !stop_requested(seats->stop))
        process_await(seats->bots, seats->bot_count, seats->tick_ms);
    a->has_left = !a->process.running;
    b->has_left = !b->process.running;
    for (size_t i = 0; i < seats->bot_count; i++)
        process_kill(seats->bots[i]);
    pinning_free(&seats->pinning, seats->bots, seats->bot_count);
}
