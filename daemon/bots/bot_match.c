#include "daemon/bots/bot_match.h"

#include "daemon/bots/rounds.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct bot_match {
    struct bot_match_setup setup;
    struct match *match;
    atomic_bool stop;

    pthread_t thread;
    bool has_thread;
    uv_async_t ended;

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

static bool prepare(struct bot_match *bots, struct seat *seat, enum side side)
{
    const struct bot_match_setup *setup = &bots->setup;
    const struct bot_source *source = &setup->sources[side];
    struct bot_limits limits =
        bot_limits_or(setup->limits, bot_limits_by_default(source->protocol));
    struct words *variables = &seat->launch.variables;
    words_format(variables, "TOURNEY_GAME=%s", setup->game->name);
    words_format(variables, "TOURNEY_ROUNDS=%" PRId64, setup->rounds);
    words_format(variables, "TOURNEY_SEED=%" PRIu64, bot_seed(bots, side));
    words_format(variables, "TOURNEY_MOVE_TIMEOUT=%" PRId64, limits.move_timeout);
    words_format(variables, "TOURNEY_TIME_BANK=%" PRId64, limits.time_bank);
    words_format(variables, "TOURNEY_MATCH_TIMEOUT=%" PRId64, limits.match_timeout);
    seat->launch.settings.memory_mb = (int)limits.memory;

    struct bot_sandbox sandbox = {setup->sandbox.enabled || source->key, setup->sandbox.allowed};
    if (!cache_configure_sandbox(setup->cache, &sandbox, &seat->launch, &bots->stop,
                                 &bots->failure))
        return error_within(&bots->failure, "cannot run '%s'", setup->players[side]);
    return seat_prepare(seat, setup->cache, source, &limits, &bots->stop, &bots->failure) ||
           fail_for(bots, side);
}

static void decide(const struct bot_match_setup *setup, struct seat seats[2], struct match *match)
{
    struct buffer detail = {0};
    match->bots = memory_zeroed(2, sizeof *match->bots);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        seat_report(&seats[side], &match->bots[side]);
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
    rounds_play(seats, &bots->setup, bots->match);
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        if (!process_check(&seats->of[side].process, &bots->failure))
            return fail_for(bots, side);
    decide(&bots->setup, seats->of, bots->match);
    return true;
}

static void *run(void *context)
{
    struct bot_match *bots = context;
    /* Signals are for the loop, and a write to a bot that has gone must only fail. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);

    struct seats seats = {.stop = &bots->stop};
    bots->failed = !play(bots, &seats);
    seat_destroy(&seats.of[SIDE_A]);
    seat_destroy(&seats.of[SIDE_B]);
    uv_async_send(&bots->ended);
    return NULL;
}

static void on_closed(uv_handle_t *handle)
{
    struct bot_match *bots = handle->data;
    bots->failure.kind = ERROR_FAILED;
    if (bots->stop)
        error_set(&bots->failure, ERROR_FAILED, BUILD_STOPPED);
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
