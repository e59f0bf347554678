#include "daemon/bots/seats.h"

enum {
    LONGEST_WAIT_MS = 50,
    GRACE_MS = 200, /* for a bot to exit by itself after its input ends */
    LONG_GRACE_MS = 2000,
    PACE_ANSWERS = 16,        /* the pace is judged over this many */
    QUICK_ANSWER_NS = 100000, /* a match at this pace is pinned to one processor, */
    SLOW_ANSWER_NS = 500000,  /* and at this one it is freed */
    PARTS_PER_YIELDED = 20,   /* slow yields may take one such part of the match */
};

void seats_begin(struct seats *seats, struct bot_cache *cache)
{
    seats->pinning.processors = cache_processors(cache);
    seats->now = seats->began = seats->pace_began = process_now_ns();
    for (struct seat *seat = seats->of; seat < seats->of + SEATS; seat++) {
        if (seat->process.running) {
            seats->started[seats->bot_count] = seat;
            seats->bots[seats->bot_count++] = &seat->process;
        }
    }
}

static void pass_time(struct seats *seats)
{
    int64_t before = seats->now;
    seats->now = process_now_ns();
    for (struct seat **seat = seats->started; *seat; seat++)
        bot_clock_pass(&(*seat)->clock, seats->now - before, seat_clock_runs(*seat));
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

/* How long to wait at most, in milliseconds. */
static int patience_of(const struct seats *seats)
{
    int64_t patience = LONGEST_WAIT_MS * NS_PER_MS;
    for (struct seat *const *seat = seats->started; *seat; seat++)
        if (seat_clock_runs(*seat))
            patience = MINIMUM(patience, bot_clock_patience(&(*seat)->clock));
    return (int)((patience + NS_PER_MS - 1) / NS_PER_MS);
}

/* On our own processor, a bot has often answered by the time that telling it returns. */
static void await(struct seats *seats, bool is_hopeful)
{
    for (struct seat **seat = seats->started; *seat; seat++)
        seat_get_ready(*seat);
    bool has_news = false, yields = is_hopeful && seats->pinning.takes_turns;
    if (yields)
        sched_yield();
    for (struct seat **seat = seats->started; is_hopeful && *seat; seat++)
        has_news |= (*seat)->is_asked && process_read_output(&(*seat)->process);
    if (!has_news)
        process_await(seats->bots, seats->bot_count, patience_of(seats));

    int64_t before = seats->now;
    pass_time(seats);
    if (yields && seats->now - before > SLOW_ANSWER_NS) {
        seats->yielded += seats->now - before;
        if (seats->pinning.state == PINNING_PINNED)
            pin(seats);
    }
}

bool seats_wait(struct seats *seats)
{
    bool had_waited = seats->has_waited, is_awaited = false;
    for (struct seat **seat = seats->started; *seat; seat++) {
        if ((*seat)->is_asked || had_waited)
            seat_listen(*seat);
        is_awaited |= (*seat)->is_asked;
    }
    seats->has_waited = is_awaited && !stop_requested(seats->stop);
    if (seats->has_waited)
        await(seats, !had_waited && seats->pinning.state == PINNING_PINNED);
    else if (had_waited)
        judge_pace(seats);
    return seats->has_waited;
}

static bool is_any_running(const struct seats *seats)
{
    for (size_t i = 0; i < seats->bot_count; i++)
        if (seats->bots[i]->running)
            return true;
    return false;
}

void seats_end(struct seats *seats, bool is_patient)
{
    for (struct seat *seat = seats->of; seat < seats->of + SEATS; seat++)
        seat_end_input(seat);
    int64_t deadline = process_now_ns() + (is_patient ? LONG_GRACE_MS : GRACE_MS) * NS_PER_MS;
    while (is_any_running(seats) && process_now_ns() < deadline && !stop_requested(seats->stop))
        process_await(seats->bots, seats->bot_count, LONGEST_WAIT_MS);
    for (struct seat *seat = seats->of; seat < seats->of + SEATS; seat++) {
        seat->has_left = !seat->process.running;
        process_kill(&seat->process);
    }
    pinning_free(&seats->pinning, seats->bots, seats->bot_count);
}
