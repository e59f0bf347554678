#include "daemon/bots/seats.h"

enum {
    LONGEST_WAIT_MS = 50,
    GRACE_MS = 200,           /* for a bot to exit by itself after its input ends */
    PACE_ANSWERS = 16,        /* the pace is judged over this many */
    QUICK_ANSWER_NS = 100000, /* a match at this pace is pinned to one processor, */
    SLOW_ANSWER_NS = 500000,  /* and at this one it is freed */
    PARTS_PER_YIELDED = 20,   /* slow yields may take one such part of the match */
};

void seats_begin(struct seats *seats, struct bot_cache *cache)
{
    seats->pinning.processors = cache_processors(cache);
    seats->now = seats->began = seats->pace_began = process_now_ns();
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (seats->of[side].process.running)
            seats->bots[seats->bot_count++] = &seats->of[side].process;
}

static void pass_time(struct seats *seats)
{
    int64_t before = seats->now;
    seats->now = process_now_ns();
    for (struct seat *seat = seats->of; seat < seats->of + 2; seat++)
        bot_clock_pass(&seat->clock, seats->now - before, seat->asked_for);
    if (seats->now - seats->pace_began > LONGEST_WAIT_MS * NS_PER_MS)
        pinning_free(&seats->pinning, seats->bots, seats->bot_count);
}

/* A yield may also hand our processor to another program, for the whole of its slice. */
static void pin(struct seats *seats)
{
    bool takes_turns =
        seats->bot_count > 1 && seats->yielded * PARTS_PER_YIELDED < seats->now - seats->began;
    if (takes_turns != seats->pinning.takes_turns)
        pinning_free(&seats->pinning, seats->bots, seats->bot_count);
    pinning_pin(&seats->pinning, seats->bots, seats->bot_count, takes_turns);
}

static void judge_pace(struct seats *seats)
{
    if (++seats->answers % PACE_ANSWERS != 0 || seats->bot_count == 0)
        return;
    int64_t pace = (seats->now - seats->pace_began) / PACE_ANSWERS;
    if (pace < QUICK_ANSWER_NS)
        pin(seats);
    else if (pace > SLOW_ANSWER_NS)
        pinning_free(&seats->pinning, seats->bots, seats->bot_count);
    seats->pace_began = seats->now;
}

bool seats_wait(struct seats *seats)
{
    struct process *awaited[2];
    size_t count = 0;
    int64_t patience = LONGEST_WAIT_MS * NS_PER_MS;
    for (struct seat *seat = seats->of; seat < seats->of + 2; seat++) {
        if (seat->asked_for)
            seat_listen(seat);
        if (seat->asked_for) {
            awaited[count++] = &seat->process;
            patience = MINIMUM(patience, bot_clock_patience(&seat->clock));
        }
    }
    /* On our own processor, a bot has often answered by the time that telling it returns. */
    bool is_hopeful = !seats->has_waited && seats->pinning.state == PINNING_PINNED;
    seats->has_waited = count > 0 && !stop_requested(seats->stop);
    if (!seats->has_waited) {
        judge_pace(seats);
        return false;
    }
    bool has_news = false;
    bool yields = is_hopeful && seats->pinning.takes_turns;
    if (yields)
        sched_yield();
    for (size_t i = 0; is_hopeful && i < count; i++)
        has_news |= process_read_output(awaited[i]);
    if (!has_news)
        process_await(awaited, count, (int)((patience + NS_PER_MS - 1) / NS_PER_MS));
    int64_t before = seats->now;
    pass_time(seats);
    if (yields && seats->now - before > SLOW_ANSWER_NS) {
        seats->yielded += seats->now - before;
        if (seats->pinning.state == PINNING_PINNED)
            pin(seats);
    }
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
        process_await(seats->bots, seats->bot_count, LONGEST_WAIT_MS);
    a->has_left = !a->process.running;
    b->has_left = !b->process.running;
    for (size_t i = 0; i < seats->bot_count; i++)
        process_kill(seats->bots[i]);
    pinning_free(&seats->pinning, seats->bots, seats->bot_count);
}
