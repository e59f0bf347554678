#include "tools/bots.h"

#include "daemon/bots/forms/python.h"
#include "daemon/bots/forms/start.h"
#include "daemon/bots/process/processors.h"
#include "daemon/cli/bot_options.h"
#include "engine/base/text.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_ROUNDS = 1000, MOST_AT_ONCE = 64, MOST_UNTAKEN = 4 * MOST_AT_ONCE };

static bool read_sandbox(const struct invocation *call, struct bot_sandbox *sandbox,
                         struct error *error)
{
    sandbox->enabled = command_option(call, OPT_SANDBOX);
    if (!sandbox->enabled &&
        (command_option(call, OPT_MEMORY) || command_option(call, OPT_SANDBOX_ALLOW)))
        return error_refuse(error, "--memory and --sandbox-allow need --sandbox");
    return options_folders(&call->options, OPT_SANDBOX_ALLOW, &sandbox->allowed, error);
}

static bool read_referee(const struct invocation *call, struct bot_match_setup *setup,
                         struct error *error)
{
    static const enum option_name with[] = {OPT_REFEREE_ARGS, OPT_SEED_LINE, OPT_REFEREE_TIMEOUT};
    static const enum option_name without[] = {OPT_ROUNDS, OPT_DRAW_MARGIN, OPT_PROTOCOL};
    const char *path = command_option(call, OPT_REFEREE);
    for (size_t i = 0; i < COUNT_OF(with); i++) {
        enum option_name misplaced = path ? without[i] : with[i];
        if (command_option(call, misplaced))
            return error_refuse(error,
                                path ? "--%s does not go with --referee" : "--%s needs --referee",
                                command_options[misplaced].name);
    }
    if (!path)
        return true;

    struct referee *referee = memory_zeroed(1, sizeof *referee);
    struct program program = {0};
    bool is_read = referee_read_options(call, &program, referee, error);
    program_destroy(&program);
    setup->game = &refereed_game;
    setup->referee = referee;
    setup->sources[SEAT_REFEREE] = (struct bot_source){.path = path, .args = referee->args};
    return is_read;
}

bool bots_read_options(const struct invocation *call, struct bot_match_setup *setup,
                       struct error *error)
{
    *setup = (struct bot_match_setup){.rounds = DEFAULT_ROUNDS,
                                      .cache = bot_cache_new(),
                                      .keep_transcript = REFEREE_USUAL_TRANSCRIPT,
                                      .gives_advice = true};
    const char *game = command_option(call, OPT_GAME);
    return read_referee(call, setup, error) &&
           (!game || game_find(game, GAME_THROWS, &setup->game, error)) &&
           command_number(call, OPT_ROUNDS, &setup->rounds, error) &&
           options_bot_limits(&call->options, OPT_MOVE_TIMEOUT, &setup->limits, error) &&
           read_sandbox(call, &setup->sandbox, error);
}

void bots_destroy(struct bot_match_setup *setup)
{
    free((void *)setup->sandbox.allowed);
    if (setup->referee)
        referee_destroy((struct referee *)setup->referee);
    free((void *)setup->referee);
    bot_cache_free(setup->cache);
}

void bots_tell_detected(const char *operand, enum bot_protocol protocol)
{
    if (protocol != BOT_LINES)
        message("%s is %s, so it plays as %s:%s", operand,
                protocol == BOT_KAGGLE ? "a Kaggle agent" : "an rpscontest script",
                bot_protocol_names[protocol], operand);
}

enum bot_protocol bots_detect_protocol(const char *path)
{
    struct program program;
    enum bot_protocol protocol =
        start_read(path, &program, &(struct error){0}) ? python_detect(&program) : BOT_LINES;
    program_destroy(&program);
    bots_tell_detected(path, protocol);
    return protocol;
}

bool bots_read_protocol(const struct invocation *call, enum bot_protocol *protocol,
                        struct error *error)
{
    const char *name = command_option(call, OPT_PROTOCOL);
    int index = BOT_LINES;
    bool is_read = !name || text_choose(name, bot_protocol_names, "protocol", &index, error);
    *protocol = (enum bot_protocol)index;
    return is_read;
}

bool bots_choose_path(const struct invocation *call, const char *operand,
                      struct bot_match_setup *setup, enum side side, struct error *error)
{
    const char *name = side == SIDE_A ? command_option(call, OPT_PROTOCOL) : NULL;
    enum bot_protocol protocol = BOT_LINES;
    if (name && !bots_read_protocol(call, &protocol, error))
        return false;
    enum bot_protocol chosen = protocol;
    const char *path = setup->referee || access(operand, F_OK) == 0
                           ? operand
                           : bot_protocol_split(operand, &chosen);
    if (name && chosen != protocol)
        return error_refuse(error, "%s: --protocol says %s", operand, name);
    if (!name && path == operand && !setup->referee)
        chosen = bots_detect_protocol(path);
    setup->players[side] = operand;
    setup->sources[side] = (struct bot_source){
        .path = path,
        .protocol = chosen,
        .args = side == SIDE_A ? command_option(call, OPT_ARGS) : NULL,
    };
    return access(path, F_OK) == 0 || error_refuse(error, "%s: there is no such file", path);
}

const struct game *bots_default_game(enum bot_protocol protocol)
{
    const struct game *game;
    game_find(protocol == BOT_LINES ? NULL : "rps", GAME_THROWS, &game, &(struct error){0});
    return game;
}

void bots_explain(const struct match_bot *bot, FILE *file)
{
    struct buffer advice = {0};
    buffer_add_text(&advice, bot->advice ? bot->advice : "");
    if (bot->fault)
        print_indented(file, &bot->errors);
    char *rest = advice.bytes;
    for (const char *line; bot->advice && (line = strsep(&rest, "\n"));)
        fprintf(file, "  %s\n", line);
    buffer_destroy(&advice);
}

struct playing {
    const struct bots_series *series;
    uv_loop_t loop;
    int64_t started, taken;
    int running, at_once;
    struct error *error;
    bool failed;
    struct slot {
        struct playing *playing;
        struct bot_match_setup setup;
        struct match match;
        struct bot_match *running;
    } slots[MOST_UNTAKEN];
};

static void fail(struct playing *playing)
{
    playing->failed = true;
    for (size_t i = 0; i < MOST_UNTAKEN; i++)
        if (playing->slots[i].running)
            bot_match_abort(playing->slots[i].running);
}

static void advance(struct playing *playing);

static void on_done(void *context, const struct error *failure, enum side hindered)
{
    (void)hindered;
    struct slot *slot = context;
    struct playing *playing = slot->playing;
    slot->running = NULL;
    playing->running--;
    if (failure && !playing->failed) {
        *playing->error = *failure;
        fail(playing);
    }
    advance(playing);
}

static void advance(struct playing *playing)
{
    const struct bots_series *series = playing->series;
    for (; playing->taken < playing->started; playing->taken++) {
        struct slot *slot = &playing->slots[playing->taken % MOST_UNTAKEN];
        if (slot->running)
            break;
        if (!playing->failed &&
            !series->take(series->context, &slot->setup, &slot->match, playing->error))
            fail(playing);
        match_destroy(&slot->match);
    }
    while (!playing->failed && playing->started < series->count &&
           playing->running < playing->at_once &&
           playing->started - playing->taken < MOST_UNTAKEN) {
        struct slot *slot = &playing->slots[playing->started % MOST_UNTAKEN];
        slot->playing = playing;
        series->prepare(series->context, playing->started++, &slot->setup);
        slot->running = bot_match_start(&playing->loop, &slot->setup, &slot->match, on_done, slot);
        playing->running++;
    }
}

bool bots_play(const struct bots_series *series, struct error *error)
{
    struct playing playing = {
        .series = series, .at_once = processors_count(MOST_AT_ONCE), .error = error};
    int status = uv_loop_init(&playing.loop);
    if (status != 0)
        return error_fail(error, "%s", uv_strerror(status));
    advance(&playing);
    uv_run(&playing.loop, UV_RUN_DEFAULT);
    uv_loop_close(&playing.loop);
    return !playing.failed;
}
