#include "daemon/bots/files/tree.h"
#include "engine/throws/strategy.h"
#include "engine/tournament/statistics.h"
#include "tools/bots.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_REPEAT = 10, DRAWN_SEEDS = 1000000000 };

struct opponent {
    struct bot_match_setup setup;
    int64_t results[3]; /* matches, by the side that won them */
    int64_t forfeits, lead;
    double mean_lead, squares; /* of the leads' distances from their mean */
};

struct contest {
    struct opponent *opponents;
    int64_t opponent_count, repeat;
    const char *logs;
    char *last_causes[2]; /* a forfeit like the last is not explained again */
};

/* The 97.5th percentile of Student's t: from a table, and then by its series in 1 / degrees. */
static double student_95(int64_t degrees)
{
    static const double first[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
    if (degrees <= (int64_t)COUNT_OF(first))
        return first[degrees - 1];
    double x = 1 / (double)degrees;
    return Z_95 + x * (2.372272 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

static void prepare(void *context, int64_t index, struct bot_match_setup *setup)
{
    const struct contest *contest = context;
    *setup = contest->opponents[index / contest->repeat].setup;
    setup->number = index + 1;
}

static bool write_log(const struct contest *contest, int64_t number, const char *ending,
                      const struct buffer *content, struct error *error)
{
    char *path = memory_format("%s/%" PRId64 ".%s", contest->logs, number, ending);
    bool written = tree_write_file(path, content, error);
    free(path);
    return written;
}

static bool write_logs(const struct contest *contest, int64_t number, const struct match *match,
                       struct error *error)
{
    struct buffer rounds = {0};
    buffer_add_text(&rounds, "round,move_a,move_b,winner\n");
    for (size_t i = 0; i < match->log.size; i++) {
        int a = round_throw(match->log.bytes[i], SIDE_A);
        int b = round_throw(match->log.bytes[i], SIDE_B);
        buffer_format(&rounds, "%zu,%s,%s,%s\n", i + 1, throw_name(a), throw_name(b),
                      side_name(throw_winner(a, b, THROW_COUNT)));
    }
    bool written = write_log(contest, number, "csv", &rounds, error) &&
                   write_log(contest, number, "a.stderr", &match->bots[SIDE_A].errors, error) &&
                   write_log(contest, number, "b.stderr", &match->bots[SIDE_B].errors, error);
    buffer_destroy(&rounds);
    return written;
}

static void report_forfeit(struct contest *contest, const struct bot_match_setup *setup,
                           const struct match *match, enum side side)
{
    const struct match_bot *bot = &match->bots[side];
    struct buffer cause = {0};
    buffer_format(&cause, "%s %s ", setup->players[side], bot->cause);
    const char *errors = buffer_text(&bot->errors);
    const char *last_line = memrchr(errors, '\n', bot->errors.size - (bot->errors.size > 0));
    buffer_add_text(&cause, last_line ? last_line : errors);
    message("match %" PRId64 ", against %s, round %zu: %s %s", setup->number,
            setup->players[side_other(side)], match->log.size + 1, setup->players[side],
            bot->cause);
    if (!contest->last_causes[side] || strcmp(contest->last_causes[side], cause.bytes) != 0)
        bots_explain(bot, stderr);
    free(contest->last_causes[side]);
    contest->last_causes[side] = cause.bytes;
}

static bool take(void *context, const struct bot_match_setup *setup, const struct match *match,
                 struct error *error)
{
    struct contest *contest = context;
    struct opponent *opponent = &contest->opponents[(setup->number - 1) / contest->repeat];
    opponent->results[match->winner]++;
    opponent->forfeits += match_forfeited_by(match, SIDE_A);
    double lead = (double)(match->score[SIDE_A] - match->score[SIDE_B]);
    opponent->lead += (int64_t)lead;
    double step = lead - opponent->mean_lead;
    opponent->mean_lead += step / (double)((setup->number - 1) % contest->repeat + 1);
    opponent->squares += step * (lead - opponent->mean_lead);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        const struct match_bot *bot = &match->bots[side];
        if (bot->fault)
            report_forfeit(contest, setup, match, side);
        else if (bot->advice &&
                 (setup->number - 1) % (side == SIDE_A ? INT64_MAX : contest->repeat) == 0)
            message("%s: %s", setup->players[side], bot->advice);
    }
    return !contest->logs || write_logs(contest, setup->number, match, error);
}

/* Returns the forfeits. */
static int64_t print_rows(const struct contest *contest, enum format format)
{
    static const char *const columns[] = {"opponent", "wins",         "draws",       "losses",
                                          "forfeits", "round_margin", "margin_error"};
    struct output output;
    output_begin(&output, format, columns, COUNT_OF(columns));
    output_tidy_table(&output, 2);
    int64_t forfeits = 0, n = contest->repeat;
    for (int64_t i = 0; i < contest->opponent_count; i++) {
        const struct opponent *opponent = &contest->opponents[i];
        struct value margin_error = value_null();
        if (n > 1)
            margin_error = value_real(student_95(n - 1) *
                                      sqrt(opponent->squares / (double)(n - 1) / (double)n));
        output_row(&output, (struct value[]){
                                value_text(opponent->setup.players[SIDE_B]),
                                value_int(opponent->results[SIDE_A]),
                                value_int(opponent->results[SIDE_NONE]),
                                value_int(opponent->results[SIDE_B]), value_int(opponent->forfeits),
                                value_real((double)opponent->lead / (double)n), margin_error});
        forfeits += opponent->forfeits;
    }
    output_end(&output);
    return forfeits;
}

static bool choose(const struct invocation *call, const char *operand,
                   struct bot_match_setup *setup, enum side side, struct error *error)
{
    if (!strategy_find(operand)) {
        if (bots_choose_path(call, operand, setup, side, error))
            return true;
        if (setup->sources[side].path)
            error_append(error, ", and no such built-in player (see 'tourney players')");
        return false;
    }
    if (side == SIDE_A && (command_option(call, OPT_PROTOCOL) || command_option(call, OPT_ARGS)))
        return error_refuse(error, "--protocol and --args are for a bot, and '%s' is built in",
                            operand);
    if (access(operand, F_OK) == 0)
        message("warning: '%s' is the built-in player; the file is ./%s", operand, operand);
    setup->players[side] = operand;
    return true;
}

static bool choose_all(const struct invocation *call, struct bot_match_setup *common,
                       struct contest *contest, struct error *error)
{
    if (!choose(call, command_operand(call, 0), common, SIDE_A, error))
        return false;
    enum bot_protocol protocol = common->sources[SIDE_A].protocol;
    for (int i = 0; i < contest->opponent_count; i++) {
        struct bot_match_setup *setup = &contest->opponents[i].setup;
        *setup = *common;
        if (!choose(call, command_operand(call, i + 1), setup, SIDE_B, error))
            return false;
        protocol = MAXIMUM(protocol, setup->sources[SIDE_B].protocol);
    }
    for (int i = 0; i < contest->opponent_count; i++) {
        struct bot_match_setup *setup = &contest->opponents[i].setup;
        setup->game = common->game ? common->game : bots_default_game(protocol);
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            if (!strategy_check(setup->players[side], setup->game->signs, error))
                return false;
    }
    return true;
}

static bool read_contest(const struct invocation *call, struct bot_match_setup *common,
                         struct contest *contest, struct error *error)
{
    const struct options *options = &call->options;
    uint32_t drawn;
    if (getrandom(&drawn, sizeof drawn, 0) != sizeof drawn)
        return error_fail(error, "cannot draw a seed: %s", strerror(errno));
    common->seed = drawn % DRAWN_SEEDS;
    if (!options_number(options, OPT_REPEAT, 1, LIMIT_REPEAT, &contest->repeat, error) ||
        !options_number(options, OPT_SEED, 0, INT64_MAX, &common->seed, error) ||
        !options_number(options, OPT_DRAW_MARGIN, 0, LIMIT_ROUNDS, &common->draw_margin, error) ||
        !choose_all(call, common, contest, error))
        return false;
    if (contest->logs && mkdir(contest->logs, 0777) != 0 && !tree_is_folder(contest->logs))
        return error_fail(error, "cannot make the folder %s: %s", contest->logs, strerror(errno));
    return true;
}

static bool play(const struct invocation *call, const struct bot_match_setup *common,
                 struct contest *contest, struct error *error)
{
    struct bots_series series = {contest->opponent_count * contest->repeat, prepare, take, contest};
    if (!bots_play(&series, error))
        return false;
    int64_t forfeits = print_rows(contest, call->format);
    if (!command_option(call, OPT_SEED))
        message("to play these matches again, add --seed %" PRId64, common->seed);
    return forfeits == 0 || error_fail(error, "%s forfeited %" PRId64 " of %" PRId64,
                                       common->players[SIDE_A], forfeits, series.count);
}

static bool run(struct invocation *call, struct error *error)
{
    struct contest contest = {.opponent_count = call->options.operand_count - 1,
                              .repeat = DEFAULT_REPEAT,
                              .logs = command_option(call, OPT_LOGS)};
    contest.opponents = memory_zeroed((size_t)contest.opponent_count, sizeof *contest.opponents);
    struct bot_match_setup common;
    bool succeeded = bots_read_options(call, &common, error) &&
                     read_contest(call, &common, &contest, error) &&
                     play(call, &common, &contest, error);
    bots_destroy(&common);
    free(contest.opponents);
    free(contest.last_causes[SIDE_A]);
    free(contest.last_causes[SIDE_B]);
    return succeeded;
}

const struct command match_command = {
    "match",
    "BOT OPPONENT...",
    "play a bot against others at once, with no database",
    2,
    INT_MAX,
    BOTS_OPTIONS | TAKES(REPEAT) | TAKES(SEED) | TAKES(DRAW_MARGIN) | TAKES(LOGS) | TAKES(FORMAT),
    run,
};
