/* The daemon runs a tuning, from what is in the database. This only starts one and waits for it. */
#include "engine/base/text.h"
#include "tools/bots.h"
#include "tools/league.h"
#include "tools/progress.h"

#include <stdlib.h>

struct watch {
    struct invocation *call;
    struct batch league;
    struct tuning tuning;
    bool has_warned; /* of a daemon that will not run the trials */
};

static bool read_request(const struct invocation *call, struct tuning_request *request,
                         struct error *error)
{
    int patterns = 0;
    for (int i = 0; i < call->options.use_count; i++)
        patterns += call->options.uses[i].option == OPT_ARGS;
    if (patterns != 1 || command_operand(call, 2))
        return error_refuse(error,
                            "give one PATH and one --args, in quotes so that the shell leaves"
                            " its braces alone: --args 'depth={1..5} decay={0.9,0.99}'");
    request->pattern = command_option(call, OPT_ARGS);
    return (combinations_expand(request->pattern, &request->combinations, error) ||
            error_within(error, "--args")) &&
           command_number(call, OPT_BUDGET, &request->budget, error);
}

static bool read_bot(const struct watch *watch, struct hand_in *hand_in, struct program *program,
                     struct error *error)
{
    const struct invocation *call = watch->call;
    const char *operand = command_operand(call, 1);
    enum bot_protocol protocol;
    if (!bots_read_protocol(call, &protocol, error))
        return false;
    if (!hand_in_open(hand_in, operand, command_option(call, OPT_AS), protocol, error))
        return error_within(error, "%s", operand);
    if (hand_in->is_built_in)
        return error_refuse(error, "%s: a built-in takes no arguments", operand);
    char *given = hand_in->player;
    hand_in->player = versions_spell_player(call->db, watch->league.id, given);
    free(given);
    if (!hand_in_read(hand_in, program, error))
        return error_within(error, "%s", operand);
    bots_tell_detected(operand, league_choose_protocol(call, watch->league.id, hand_in, program));
    return true;
}

static void tell_start(const struct watch *watch, bool is_new)
{
    const struct tuning *tuning = &watch->tuning;
    if (tuning->state == TUNING_DONE) {
        message("tuning %d of '%s' has answered this already; another --budget tunes afresh",
                (int)tuning->id, watch->league.name);
        return;
    }
    message("%s tuning %d of '%s': %s of %s, in at most %s", is_new ? "starting" : "going on with",
            (int)tuning->id, watch->league.name,
            number_counted(tuning->trials, "trial", "trials").text, tuning->player,
            number_counted(tuning->budget, "match", "matches").text);
    if (tuning->trials == 1)
        message("--args has one combination; braces hold a list, {1,5,9}, or a range, {1..9}");
    if (!tunings_will_have_rival(watch->call->db, watch->league.id, tuning->player))
        message(
            "%s has no current version to measure the winner against; --as names another player",
            tuning->player);
    int64_t other = tunings_find_other(watch->call->db, watch->league.id, tuning);
    if (other != NUMBER_NONE)
        message(
            "tuning %d of %s goes on beside it; 'tourney withdraw' with --trials stops them all",
            (int)other, tuning->player);
}

static bool start(struct watch *watch, const struct tuning_request *request, struct error *error)
{
    struct db *db = watch->call->db;
    struct hand_in hand_in = {.is_refereed = watch->league.is_refereed};
    struct program program = {0};
    struct asker asker = league_asker(watch->call);
    int64_t id;
    bool is_new;
    bool has_started =
        read_bot(watch, &hand_in, &program, error) &&
        changes_tune(db, watch->league.id,
                     (struct submission){.player = hand_in.player,
                                         .protocol = bot_protocol_names[hand_in.protocol],
                                         .program = &program,
                                         .asker = &asker},
                     request, &id, &is_new, error);
    if (has_started && tunings_load(db, watch->league.id, id, &watch->tuning))
        tell_start(watch, is_new);
    program_destroy(&program);
    hand_in_destroy(&hand_in);
    return has_started;
}

static bool is_under_way(void *context, struct progress_goal *goal)
{
    struct watch *watch = context;
    struct tuning *tuning = &watch->tuning;
    if (!tunings_load(watch->call->db, watch->league.id, tuning->id, tuning))
        return true; /* the wait will find that the league is gone */
    bool is_done = tuning->state >= TUNING_DONE;
    if (!is_done && !watch->has_warned &&
        !watch->league.has_stored_code) /* else any wait says so */
        watch->has_warned = !command_check_submissions(watch->call);
    *goal = (struct progress_goal){.done = tuning->matches,
                                   .total = is_done ? tuning->matches : tuning->budget,
                                   .note = is_done ? NULL : tunings_describe(tuning)};
    return !is_done;
}

static void tell_broken(const struct watch *watch)
{
    struct db *db = watch->call->db;
    int64_t entrant = tunings_first_broken(db, watch->league.id, watch->tuning.id);
    if (entrant == NUMBER_NONE)
        return;
    struct rows *row = versions_report(db, watch->league.id, (int)entrant, VERSIONS_ONE, 1);
    while (rows_next(row)) {
        message("the first trial to fail its entry check was %s@%s:", watch->tuning.player,
                rows_text_of(row, "version"));
        struct buffer reason = {0};
        buffer_format(&reason, "%s", rows_text_of(row, "error"));
        print_indented(stderr, &reason);
        buffer_destroy(&reason);
    }
}

static void advise(const struct watch *watch)
{
    const struct tuning *tuning = &watch->tuning;
    int64_t current = versions_current(watch->call->db, watch->league.id, tuning->player);
    if (current != tuning->rival) {
        message("the current version of %s has changed since; tune again to measure against it",
                tuning->player);
    } else if (tuning_is_close(tuning)) {
        message("this took %s; a larger --budget would narrow the interval",
                number_counted(tuning->matches, "match", "matches").text);
    } else if (tuning_has_gain(tuning) || current == NUMBER_NONE) {
        char *version = memory_format("%s@%d", tuning->player, (int)tuning->winner);
        char *words[] = {shell_word(watch->league.name), shell_word(version)};
        message("to make it current: tourney promote %s %s", words[0], words[1]);
        free(words[0]);
        free(words[1]);
        free(version);
    }
}

static bool conclude(const struct watch *watch, struct error *error)
{
    const struct invocation *call = watch->call;
    const struct tuning *tuning = &watch->tuning;
    tell_broken(watch);
    if (tuning->voids > 0)
        message("%s void; 'tourney matches --forfeits' gives the cause",
                number_counted(tuning->voids, "match was", "matches were").text);
    output_report(tunings_trials(call->db, watch->league.id, tuning->id), call->format);
    char *verdict = tunings_describe(tuning);
    bool is_done = tuning->state == TUNING_DONE || error_fail(error, "%s", verdict);
    if (is_done && call->format == FORMAT_TABLE) {
        putchar('\n');
        print_line("%s", verdict);
    }
    fflush(stdout);
    if (is_done && call->format != FORMAT_TABLE)
        message("%s", verdict);
    if (is_done)
        advise(watch);
    free(verdict);
    return is_done;
}

static bool run(struct invocation *call, struct error *error)
{
    struct tuning_request request = {.budget = NUMBER_NONE};
    struct watch watch = {.call = call};
    bool has_started = read_request(call, &request, error) &&
                       league_open(call, &watch.league, error) && start(&watch, &request, error);
    combinations_destroy(&request.combinations);
    if (!has_started)
        return false;
    if (progress_wait_for_goal(call, watch.league.id, is_under_way, &watch, error))
        return conclude(&watch, error);
    struct batch now;
    if (batch_load(call->db, watch.league.id, &now) && !batch_is_runnable(&now))
        error_append(error, "; after 'tourney resume', the same command goes on");
    return false;
}

const struct command tune_command = {
    .name = "tune",
    .operands = "LEAGUE PATH",
    .description = "Find a bot's best arguments. Each combination plays as a trial, and the winner"
                   " is then measured against the current version. After Ctrl-C the daemon goes on,"
                   " and the same command waits for it again. The exit status is 1 if the tuning is"
                   " stopped or has no winner. See tuning.md.",
    .least_operands = 2,
    .most_operands = INT_MAX, /* so as to explain braces that the shell has expanded */
    .options = {TAKES(AS), TAKES(PROTOCOL), TAKES(ARGS),
                HELP(ARGS, "required: the lists and ranges to try, in quotes, such as 'depth={1..5}"
                           " decay={0.9,0.99} noise={0..1..0.25}'; up to 1,000 combinations"),
                TAKES(BUDGET), TAKES(FORMAT)},
    .run = run,
};
