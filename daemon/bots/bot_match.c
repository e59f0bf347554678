#include "daemon/bots/bot_match.h"

#include "daemon/bots/advice.h"
#include "daemon/bots/fault.h"
#include "daemon/bots/rules.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* For what the machine may do better at the next try. */
enum { MOST_TRIES = 10, PAUSE_US = 20000 };

struct bot_match {
    struct bot_match_setup setup;
    struct match *match;
    atomic_bool stop;

    pthread_t thread;
    bool has_thread;
    uv_async_t ended;

    const struct rules *rules;
    struct fault_doubts doubts[SEATS];
    struct buffer standing; /* the longest log of the tries that ended in doubt */

    bool failed;
    struct error failure;
    enum side hindered;
    bot_match_done *done;
    void *context;
};

static bool say_who(struct bot_match *bots, int seat)
{
    return seat == SEAT_REFEREE
               ? error_within(&bots->failure, "cannot run the referee")
               : error_within(&bots->failure, "cannot run '%s'", bots->setup.players[seat]);
}

static bool fail_for(struct bot_match *bots, int seat)
{
    bots->hindered = seat == SEAT_REFEREE ? SIDE_NONE : (enum side)seat;
    return say_who(bots, seat);
}

/* Below 2^31, which every language's generator takes, and distinct within a billion matches. */
static uint64_t bot_seed(const struct bot_match *bots, enum side side)
{
    struct random batch_stream = match_stream(bots->setup.seed, 0, SIDE_A);
    uint64_t index = 2 * (uint64_t)bots->setup.number + side;
    uint64_t word = bots->match->has_seeds ? (uint64_t)bots->match->seeds[side]
                                           : random_word(&batch_stream) + index * 0x9E3779B1;
    return word % (UINT64_C(1) << 31);
}

static void tell_setup(const struct bot_match *bots, int seat, struct bot_limits limits,
                       struct words *variables)
{
    const struct bot_match_setup *setup = &bots->setup;
    uint64_t seed =
        seat == SEAT_REFEREE ? (uint64_t)setup->referee_seed : bot_seed(bots, (enum side)seat);
    words_format(variables, "TOURNEY_GAME=%s",
                 setup->referee ? setup->referee->game : setup->game->name);
    if (!setup->referee)
        words_format(variables, "TOURNEY_ROUNDS=%" PRId64, setup->rounds);
    words_format(variables, "TOURNEY_SEED=%" PRIu64, seed);
    words_format(variables, "PYTHONHASHSEED=%" PRIu64, seed); /* it orders sets */
    words_format(variables, "TOURNEY_MOVE_TIMEOUT=%" PRId64, limits.move_timeout);
    words_format(variables, "TOURNEY_TIME_BANK=%" PRId64, limits.time_bank);
    words_format(variables, "TOURNEY_MATCH_TIMEOUT=%" PRId64, limits.match_timeout);
    words_format(variables, "TOURNEY_MEMORY=%" PRId64, limits.memory);
}

static bool prepare(struct bot_match *bots, struct seat *seat, int index)
{
    const struct bot_match_setup *setup = &bots->setup;
    const struct bot_source *source = &setup->sources[index];
    struct bot_limits usual = bot_limits_by_default(BOT_LINES);
    struct bot_limits limits = bot_limits_or(setup->limits, usual);
    /* A cap that is meant to be hard on the bots does not starve the referee. */
    seat->launch.settings.memory_mb =
        (int)MAXIMUM(limits.memory, index == SEAT_REFEREE ? usual.memory : 0);
    seat->process.errors.cap = (size_t)limits.keep_stderr;
    struct bot_sandbox sandbox = {setup->sandbox.enabled || source->key, setup->sandbox.allowed};
    if (!cache_configure_sandbox(setup->cache, &sandbox, &seat->launch, &bots->stop,
                                 &bots->failure))
        return say_who(bots, index);
    if (!seat_prepare(seat, setup->cache, source, &bots->stop, &bots->failure))
        return fail_for(bots, index);

    limits = bot_limits_or(setup->limits, bot_limits_by_default(seat_protocol(seat)));
    seat->clock = index == SEAT_REFEREE ? bot_clock_start_evenly(setup->referee->timeout)
                                        : bot_clock_start(limits.move_timeout, limits.time_bank,
                                                          limits.match_timeout);
    tell_setup(bots, index, limits, &seat->launch.variables);
    return true;
}

static void add_fault(const struct bot_match_setup *setup, const struct seat *seat, int index,
                      struct buffer *detail)
{
    buffer_add_text(detail, detail->size ? "; " : "");
    if (index == SEAT_REFEREE)
        buffer_add_text(detail, "the referee");
    else
        buffer_format(detail, "%s %" PRId64 ": %s", game_move_noun(setup->game), seat->moves + 1,
                      setup->players[index]);
    buffer_format(detail, " %s", buffer_text(&seat->cause));
    if (seat->last_words.size)
        buffer_format(detail, "; stderr: %s", seat->last_words.bytes);
}

static void decide(const struct bot_match *bots, struct seat seats[SEATS])
{
    const struct bot_match_setup *setup = &bots->setup;
    struct match *match = bots->match;
    bots->rules->conclude(seats, setup, match);

    struct buffer detail = {0};
    match->bots = memory_zeroed(SEATS, sizeof *match->bots);
    for (int index = 0; index < SEATS; index++) {
        struct match_bot *bot = &match->bots[index];
        seat_report(&seats[index], bot);
        int doubts = bots->doubts[index].ends + bots->doubts[index].clocks;
        if (setup->referee && doubts > 0 && !bot->fault)
            buffer_format(&bot->errors,
                          "[The match was begun again %s, when this was killed or held up.]\n",
                          number_counted(doubts, "time", "times").text);
        if (setup->gives_advice && seats[index].source)
            bot->advice = advice_for(&seats[index], setup->game, match, index);
        if (bot->fault)
            add_fault(setup, &seats[index], index, &detail);
    }
    match->detail = detail.bytes;

    enum match_ending a = seats[SIDE_A].fault, b = seats[SIDE_B].fault;
    match->ending = a ? a : b ? b : seats[SEAT_REFEREE].fault ? MATCH_VOID : MATCH_PLAYED;
    if (match->ending != MATCH_PLAYED)
        match->winner = !a == !b ? SIDE_NONE : a ? SIDE_B : SIDE_A;
}

static bool play(struct bot_match *bots, struct seats *seats)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (bot_source_is_bot(&bots->setup.sources[seat]) && !prepare(bots, &seats->of[seat], seat))
            return false;
    for (int seat = 0; seat < SEATS; seat++)
        if (!seat_start(&seats->of[seat], &bots->failure))
            return fail_for(bots, seat);
    bots->rules->play(seats, &bots->setup, &bots->standing, bots->match);
    return true;
}

/* The worst of the findings. */
static enum fault_finding examine(struct bot_match *bots, struct seat seats[SEATS])
{
    enum fault_finding worst = FAULT_IS_ITS_OWN;
    for (int seat = 0; seat < SEATS && !bots->stop; seat++) {
        struct error error;
        enum fault_finding finding =
            fault_examine(&seats[seat], &bots->doubts[seat], &bots->stop, &error);
        if (finding == FAULT_IS_THE_MACHINES && worst != finding) {
            bots->failure = error;
            fail_for(bots, seat);
        }
        worst = MAXIMUM(worst, finding);
    }
    return worst;
}

static enum fault_finding try_once(struct bot_match *bots)
{
    struct match *match = bots->match;
    struct seats seats = {.stop = &bots->stop};
    bots->hindered = SIDE_NONE;
    enum fault_finding finding =
        play(bots, &seats) ? examine(bots, seats.of) : FAULT_IS_THE_MACHINES;
    if (finding == FAULT_IS_ITS_OWN) {
        decide(bots, seats.of);
    } else {
        size_t known = bots->standing.size;
        if (finding == FAULT_IS_IN_DOUBT && match->log.size > known)
            buffer_add(&bots->standing, match->log.bytes + known, match->log.size - known);
        match_clear(match);
    }
    for (int seat = 0; seat < SEATS; seat++)
        seat_destroy(&seats.of[seat]);
    return finding;
}

static bool play_to_a_result(struct bot_match *bots)
{
    for (int tries = 0; !bots->stop;) {
        enum fault_finding finding = try_once(bots);
        if (finding == FAULT_IS_ITS_OWN)
            return true;
        if (finding == FAULT_IS_THE_MACHINES &&
            (bots->failure.kind != ERROR_BUSY || ++tries == MOST_TRIES))
            return false;
        usleep(PAUSE_US);
    }
    return false;
}

static void *run(void *context)
{
    struct bot_match *bots = context;
    /* Signals are for the loop, and a write to a bot that has gone must only fail. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);

    bots->failed = !play_to_a_result(bots);
    buffer_destroy(&bots->standing);
    for (int seat = 0; seat < SEATS; seat++)
        fault_doubts_destroy(&bots->doubts[seat]);
    uv_async_send(&bots->ended);
    return NULL;
}

static void on_closed(uv_handle_t *handle)
{
    struct bot_match *bots = handle->data;
    bots->failure.kind = ERROR_FAILED;
    if (bots->stop)
        error_set(&bots->failure, ERROR_FAILED, ERRAND_STOPPED);
    bots->done(bots->context, bots->failed || bots->stop ? &bots->failure : NULL, bots->hindered);
    free(bots);
}

static void on_ended(uv_async_t *ended)
{
    struct bot_match *bots = ended->data;
    if (bots->has_thread)
        pthread_join(bots->thread, NULL);
    uv_close((uv_handle_t *)ended, on_closed);
}

struct bot_match *bot_match_start(uv_loop_t *loop, const struct bot_match_setup *setup,
                                  struct match *match, bot_match_done *done, void *context)
{
    struct bot_match *bots = memory_zeroed(1, sizeof *bots);
    bots->setup = *setup;
    bots->rules = setup->referee ? &refereed_rules : &rounds_rules;
    bots->match = match;
    bots->hindered = SIDE_NONE;
    bots->done = done;
    bots->context = context;
    uv_async_init(loop, &bots->ended, on_ended); /* cannot fail: the loop has its descriptor */
    bots->ended.data = bots;
    int cause = pthread_create(&bots->thread, NULL, run, bots);
    bots->has_thread = cause == 0;
    if (!bots->has_thread) {
        bots->failed = true;
        error_set(&bots->failure, ERROR_FAILED, "this machine could not start a thread: %s",
                  strerror(cause));
        uv_async_send(&bots->ended);
    }
    return bots;
}

void bot_match_abort(struct bot_match *bots)
{
    bots->stop = true;
}
