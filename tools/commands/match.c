#include "engine/throws/match.h"
#include "daemon/bots/files/tree.h"
#include "engine/throws/strategy.h"
#include "engine/tournament/statistics.h"
#include "tools/bots.h"
#include "tools/output/files.h"
#include "tools/output/transcript.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum { DEFAULT_REPEAT = 10, DRAWN_SEEDS = 1000000000 };

/* All but `setup` is from the side of the bot, which is A there. */
struct opponent {
    struct bot_match_setup setup;
    int64_t results[3]; /* matches, by the side that won them */
    int64_t forfeits, voids, scores[2];
    bool is_scored;
    double mean_lead, squares; /* of the leads' distances from their mean */
};

struct contest {
    struct opponent *opponents;
    int64_t opponent_count, repeat;
    const char *logs;
    char *last_causes[SEATS]; /* a fault like the last is not explained again */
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

/* A referee's matches come in twos, and in the second the bot is B. */
static enum side side_of_bot(const struct contest *contest, const struct bot_match_setup *setup)
{
    return setup->referee && (setup->number - 1) % contest->repeat % 2 ? SIDE_B : SIDE_A;
}

static void prepare(void *context, int64_t index, struct bot_match_setup *setup)
{
    const struct contest *contest = context;
    const struct bot_match_setup *first = &contest->opponents[index / contest->repeat].setup;
    *setup = *first;
    setup->number = index + 1;
    enum side own = side_of_bot(contest, setup);
    setup->referee_seed = match_referee_seed(setup->seed, setup->number - own);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        setup->players[side ^ own] = first->players[side];
        setup->sources[side ^ own] = first->sources[side];
    }
}

static bool write_log(const struct contest *contest, int64_t number, const char *ending,
                      const struct buffer *content, struct error *error)
{
    char *path = memory_format("%s/%" PRId64 ".%s", contest->logs, number, ending);
    bool written = tree_write_file(path, content, error);
    free(path);
    return written;
}

static void spell_rounds(const struct buffer *log, struct buffer *out)
{
    buffer_add_text(out, "round,move_a,move_b,winner\n");
    for (size_t i = 0; i < log->size; i++) {
        int a = round_throw(log->bytes[i], SIDE_A), b = round_throw(log->bytes[i], SIDE_B);
        buffer_format(out, "%zu,%s,%s,%s\n", i + 1, throw_name(a), throw_name(b),
                      side_name(throw_winner(a, b, THROW_COUNT)));
    }
}

static bool write_logs(const struct contest *contest, const struct bot_match_setup *setup,
                       const struct match *match, struct error *error)
{
    static const char *const endings[] = {"a.stderr", "b.stderr", "referee.stderr"};
    struct buffer moves = {0};
    (setup->referee ? transcript_spell : spell_rounds)(&match->log, &moves);
    bool written = write_log(contest, setup->number, setup->referee ? "txt" : "csv", &moves, error);
    for (int seat = 0; written && seat < (setup->referee ? SEATS : SEAT_REFEREE); seat++)
        written =
            write_log(contest, setup->number, endings[seat], &match->bots[seat].errors, error);
    buffer_destroy(&moves);
    return written;
}

static void report_fault(struct contest *contest, const struct bot_match_setup *setup,
                         const struct match *match, int seat)
{
    const struct match_bot *bot = &match->bots[seat];
    const char *name = seat == SEAT_REFEREE ? "the referee" : setup->players[seat];
    if (seat == SEAT_REFEREE)
        message("match %" PRId64 ", of %s (A) and %s (B), is void: %s %s", setup->number,
                setup->players[SIDE_A], setup->players[SIDE_B], name, bot->cause);
    else
        message("match %" PRId64 ", against %s, %s %" PRId64 ": %s %s", setup->number,
                setup->players[!seat], game_move_noun(setup->game), bot->move, name, bot->cause);

    const char *errors = buffer_text(&bot->errors);
    const char *last_line = memrchr(errors, '\n', bot->errors.size - (bot->errors.size > 0));
    char *cause = memory_format("%s %s %s", name, seat == SEAT_REFEREE ? "" : bot->cause,
                                last_line ? last_line : errors);
    char **last =
        &contest
             ->last_causes[seat == SEAT_REFEREE ? seat : seat ^ (int)side_of_bot(contest, setup)];
    if (!*last || strcmp(*last, cause) != 0)
        bots_explain(bot, stderr);
    free(*last);
    *last = cause;
}

static int64_t count_played(const struct opponent *opponent)
{
    return opponent->results[SIDE_A] + opponent->results[SIDE_B] + opponent->results[SIDE_NONE];
}

static void count(struct opponent *opponent, const struct match *match, enum side own)
{
    opponent->results[match->winner == SIDE_NONE ? SIDE_NONE : match->winner ^ own]++;
    opponent->forfeits += match_forfeited_by(match, own);
    opponent->is_scored |= match->is_scored;
    opponent->scores[SIDE_A] += match->score[own];
    opponent->scores[SIDE_B] += match->score[side_other(own)];

    double lead = (double)(match->score[own] - match->score[side_other(own)]);
    double step = lead - opponent->mean_lead;
    opponent->mean_lead += step / (double)count_played(opponent);
    opponent->squares += step * (lead - opponent->mean_lead);
}

static bool take(void *context, const struct bot_match_setup *setup, const struct match *match,
                 struct error *error)
{
    struct contest *contest = context;
    struct opponent *opponent = &contest->opponents[(setup->number - 1) / contest->repeat];
    if (match->ending == MATCH_VOID)
        opponent->voids++;
    else
        count(opponent, match, side_of_bot(contest, setup));

    for (int seat = 0; seat < SEATS; seat++) {
        const struct match_bot *bot = &match->bots[seat];
        if (bot->fault)
            report_fault(contest, setup, match, seat);
        else if (bot->advice &&
                 (setup->number - 1) % (seat == SIDE_B ? contest->repeat : INT64_MAX) == 0)
            message("%s: %s", seat == SEAT_REFEREE ? "the referee" : setup->players[seat],
                    bot->advice);
    }
    return !contest->logs || write_logs(contest, setup, match, error);
}

static void print_row(struct output *output, const struct opponent *opponent)
{
    bool is_refereed = opponent->setup.referee, has_margin = !is_refereed || opponent->is_scored;
    const int64_t *scores = opponent->scores, n = count_played(opponent);
    double unit = is_refereed ? SCORE_UNIT : 1, all = unit * (double)n;
    struct value none = value_null();
    output_row(output,
               (struct value[]){
                   value_text(opponent->setup.players[SIDE_B]),
                   value_int(opponent->results[SIDE_A]),
                   value_int(opponent->results[SIDE_NONE]),
                   value_int(opponent->results[SIDE_B]),
                   value_int(opponent->forfeits),
                   has_margin ? value_real((double)(scores[SIDE_A] - scores[SIDE_B]) / all) : none,
                   has_margin && n > 1
                       ? value_real(student_95(n - 1) / unit *
                                    sqrt(opponent->squares / (double)(n - 1) / (double)n))
                       : none,
                   opponent->is_scored ? value_real((double)scores[SIDE_A] / all) : none,
                   opponent->is_scored ? value_real((double)scores[SIDE_B] / all) : none,
                   is_refereed ? value_int(opponent->voids) : none,
               });
}

static void print_rows(const struct contest *contest, enum format format)
{
    static const char *const columns[] = {
        "opponent",     "wins",         "draws",      "losses",         "forfeits",
        "round_margin", "margin_error", "mean_score", "opponent_score", "voids"};
    struct output output;
    output_begin(&output, format, columns, COUNT_OF(columns));
    output_tidy_table(&output, 2);
    for (int64_t i = 0; i < contest->opponent_count; i++)
        print_row(&output, &contest->opponents[i]);
    output_end(&output);
}

static bool choose(const struct invocation *call, const char *operand,
                   struct bot_match_setup *setup, enum side side, struct error *error)
{
    if (setup->referee || !strategy_find(operand)) {
        if (bots_choose_path(call, operand, setup, side, error))
            return true;
        if (setup->sources[side].path)
            error_append(error, setup->referee
                                    ? ", and a game of your own has no built-in players"
                                    : ", and no such built-in player (see 'tourney players')");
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
            if (!setup->referee && !strategy_check(setup->players[side], setup->game->signs, error))
                return false;
    }
    return true;
}

static bool read_contest(const struct invocation *call, struct bot_match_setup *common,
                         struct contest *contest, struct error *error)
{
    uint32_t drawn;
    if (getrandom(&drawn, sizeof drawn, 0) != sizeof drawn)
        return error_fail(error, "cannot draw a seed: %s", strerror(errno));
    common->seed = drawn % DRAWN_SEEDS;
    if (contest->logs)
        common->keep_transcript = LIMIT_TRANSCRIPT;
    if (!command_number(call, OPT_REPEAT, &contest->repeat, error) ||
        !command_number(call, OPT_SEED, &common->seed, error) ||
        !command_number(call, OPT_DRAW_MARGIN, &common->draw_margin, error) ||
        !choose_all(call, common, contest, error))
        return false;
    return !contest->logs || file_make_folder(contest->logs, error);
}

static bool play(const struct invocation *call, const struct bot_match_setup *common,
                 struct contest *contest, struct error *error)
{
    struct bots_series series = {contest->opponent_count * contest->repeat, prepare, take, contest};
    if (!bots_play(&series, error))
        return false;
    print_rows(contest, call->format);
    int64_t forfeits = 0, voids = 0;
    for (int64_t i = 0; i < contest->opponent_count; i++) {
        forfeits += contest->opponents[i].forfeits;
        voids += contest->opponents[i].voids;
    }
    if (!command_option(call, OPT_SEED))
        message("to play these matches again, add --seed %" PRId64, common->seed);
    if (voids > 0)
        return error_fail(error, "void matches: %" PRId64 " of %" PRId64, voids, series.count);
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
    for (int seat = 0; seat < SEATS; seat++)
        free(contest.last_causes[seat]);
    return succeeded;
}

const struct command match_command = {
    .name = "match",
    .operands = "BOT OPPONENT...",
    .description = "Play a bot against each opponent, with no database. A player is a built-in's"
                   " name or a path, which may begin with its protocol, as in 'kaggle:alice.py'."
                   " Only the first bot gets --protocol and --args. The exit status is 1 if it"
                   " forfeits, or a match is void.",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .options = {BOTS_OPTIONS, TAKES(REPEAT),
                HELP(REPEAT, "matches against each opponent (default 10)"), TAKES(SEED),
                TAKES(DRAW_MARGIN), TAKES(LOGS), TAKES(FORMAT)},
    .run = run,
};
