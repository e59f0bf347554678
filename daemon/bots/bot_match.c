#include "daemon/bots/bot_match.h"

#include "daemon/bots/advice.h"
#include "daemon/bots/fault.h"
#include "daemon/bots/rounds.h"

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

    struct fault_doubts doubts[2];
    struct buffer standing; /* the rounds of the tries that ended in doubt */

    bool failed;
    struct error failure;
    enum side hindered;
    bot_match_done *done;
    void *context;
};

static bool fail_for(struct bot_match *bots, enum side side)
{
    bots->hindered = side;
    return error_within(&bots->failure, "cannot run '%s'", bots->setup.players[side]);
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

static void tell_setup(const struct bot_match *bots, enum side side, struct bot_limits limits,
                       struct words *variables)
{
    words_format(variables, "TOURNEY_GAME=%s", bots->setup.game->name);
    words_format(variables, "TOURNEY_ROUNDS=%" PRId64, bots->setup.rounds);
    words_format(variables, "TOURNEY_SEED=%" PRIu64, bot_seed(bots, side));
    words_format(variables, "PYTHONHASHSEED=%" PRIu64, bot_seed(bots, side)); /* it orders sets */
    words_format(variables, "TOURNEY_MOVE_TIMEOUT=%" PRId64, limits.move_timeout);
    words_format(variables, "TOURNEY_TIME_BANK=%" PRId64, limits.time_bank);
    words_format(variables, "TOURNEY_MATCH_TIMEOUT=%" PRId64, limits.match_timeout);
    words_format(variables, "TOURNEY_MEMORY=%" PRId64, limits.memory);
}

static bool prepare(struct bot_match *bots, struct seat *seat, enum side side)
{
    const struct bot_match_setup *setup = &bots->setup;
    const struct bot_source *source = &setup->sources[side];
    struct bot_limits limits = bot_limits_or(setup->limits, bot_limits_by_default(BOT_LINES));
    seat->launch.settings.memory_mb = (int)limits.memory;
    seat->process.errors.cap = (size_t)limits.keep_stderr;

    struct bot_sandbox sandbox = {setup->sandbox.enabled || source->key, setup->sandbox.allowed};
    if (!cache_configure_sandbox(setup->cache, &sandbox, &seat->launch, &bots->stop,
                                 &bots->failure))
        return error_within(&bots->failure, "cannot run '%s'", setup->players[side]);
    if (!seat_prepare(seat, setup->cache, source, &bots->stop, &bots->failure))
        return fail_for(bots, side);

    limits = bot_limits_or(setup->limits, bot_limits_by_default(seat_protocol(seat)));
    seat->clock = bot_clock_start(limits.move_timeout, limits.time_bank, limits.match_timeout);
    tell_setup(bots, side, limits, &seat->launch.variables);
    return true;
}

static void decide(const struct bot_match_setup *setup, struct seat seats[2], struct match *match)
{
    struct buffer detail = {0};
    match->bots = memory_zeroed(2, sizeof *match->bots);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        seat_report(&seats[side], &match->bots[side]);
        if (setup->gives_advice && seats[side].source)
            match->bots[side].advice = advice_for(&seats[side], match, side);
        if (seats[side].fault)
            buffer_format(&detail, "%sround %zu: %s %s", detail.size ? "; " : "",
                          match->log.size + 1, setup->players[side], match->bots[side].cause);
        if (seats[side].last_words.size)
            buffer_format(&detail, "; stderr: %s", seats[side].last_words.bytes);
    }
    match->detail = detail.bytes;
    enum match_ending a = seats[SIDE_A].fault, b = seats[SIDE_B].fault;
    match->ending = a ? a : b;
    if (match->ending == MATCH_PLAYED)
        match_decide(match, setup->draw_margin);
    else
        match->winner = a && b ? SIDE_NONE : a ? SIDE_B : SIDE_A;
}

static bool play(struct bot_match *bots, struct seats *seats)
{
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (bot_source_is_bot(&bots->setup.sources[side]) && !prepare(bots, &seats->of[side], side))
            return false;
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (!seat_start(&seats->of[side], &bots->failure))
            return fail_for(bots, side);
    rounds_play(seats, &bots->setup, &bots->standing, bots->match);
    return true;
}

/* The worse of the two findings. */
static enum fault_finding examine(struct bot_match *bots, struct seat seats[2])
{
    enum fault_finding worse = FAULT_IS_ITS_OWN;
    for (enum side side = SIDE_A; side <= SIDE_B && !bots->stop; side++) {
        struct error error;
        enum fault_finding finding =
            fault_examine(&seats[side], &bots->doubts[side], &bots->stop, &error);
        if (finding == FAULT_IS_THE_MACHINES && worse != finding) {
            bots->failure = error;
            fail_for(bots, side);
        }
        worse = MAXIMUM(worse, finding);
    }
    return worse;
}

/* The rounds before a doubt stand, so that a bot that is behind gains nothing by causing one. */
static enum fault_finding try_once(struct bot_match *bots)
{
    struct match *match = bots->match;
    struct seats seats = {.stop = &bots->stop};
    bots->hindered = SIDE_NONE;
    enum fault_finding finding =
        play(bots, &seats) ? examine(bots, seats.of) : FAULT_IS_THE_MACHINES;
    if (finding == FAULT_IS_ITS_OWN) {
        decide(&bots->setup, seats.of, match);
    } else {
        size_t known = bots->standing.size;
        if (finding == FAULT_IS_IN_DOUBT && match->log.size > known)
            buffer_add(&bots->standing, match->log.bytes + known, match->log.size - known);
        buffer_destroy(&match->log);
        memset(match->score, 0, sizeof match->score);
    }
    seat_destroy(&seats.of[SIDE_A]);
    seat_destroy(&seats.of[SIDE_B]);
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
