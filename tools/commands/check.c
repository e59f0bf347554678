#include "tools/command.h"
#include "tools/input/answer.h"
#include "tools/input/attempts.h"
#include "tools/input/deals.h"
#include "tools/output/card_game.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERDICTS = ANSWER_MISSING + 1 };

struct total {
    char *folder;
    int64_t attempts, verdicts[VERDICTS];
};

struct judging {
    const struct game *game;
    enum { SHOW_LINES, SHOW_ROWS, SHOW_TOTALS } shows;
    struct output output; /* of the rows */
    const char *input;    /* to which `expected` is the answer */
    struct buffer expected;
    struct total all, *totals;
    size_t folder_count;
    bool has_searched;
};

static bool add_answer(void *answers, const struct deal *deal, const char *label,
                       struct error *error)
{
    enum { MOST_BYTES = 64 << 20 };
    struct card_game game;
    card_game_play(&game, deal);
    card_game_answer(&game, answers);
    card_game_destroy(&game);
    return ((struct buffer *)answers)->size < MOST_BYTES ||
           error_refuse(error, "%s: too many deals to check at once", label);
}

static bool solve(struct judging *judging, const char *input, struct error *error)
{
    if (judging->input == input)
        return true;
    judging->input = input;
    buffer_cut(&judging->expected, 0);
    struct deal_reader reader = {judging->game, NUMBER_NONE, add_answer, &judging->expected, 0};
    return deals_read_path(&reader, input, error);
}

static void print_verdict(const struct attempt *attempt, const char *answer,
                          const struct judgement *judgement)
{
    if (judgement->verdict == ANSWER_CORRECT)
        print_line("%s: correct", answer);
    else if (judgement->verdict == ANSWER_WRONG)
        print_line("%s:%ld: wrong: %s", answer, judgement->line, judgement->fault.text);
    else if (judgement->verdict == ANSWER_MISSING)
        print_line("%s: missing: no answer to %s", attempt->folder, attempt->input);
    else
        print_line("%s", judgement->fault.text);
}

static const char *const columns[] = {"folder", "test", "verdict", "input",
                                      "answer", "line", "detail"};

static void add_row(struct output *output, const struct attempt *attempt, const char *answer,
                    const struct judgement *judgement)
{
    static const char *const verdicts[] = {[ANSWER_CORRECT] = "correct",
                                           [ANSWER_WRONG] = "wrong",
                                           [ANSWER_UNREADABLE] = "unreadable",
                                           [ANSWER_MISSING] = "missing"};
    const char *detail = judgement->fault.text;
    output_row(output, (struct value[]){value_text(attempt->folder), value_text(attempt->test),
                                        value_text(verdicts[judgement->verdict]),
                                        value_text(attempt->input), value_text(answer),
                                        judgement->line ? value_int(judgement->line) : value_null(),
                                        value_text(*detail ? detail : NULL)});
}

static struct total *total_of(struct judging *judging, const char *folder)
{
    for (size_t i = 0; i < judging->folder_count; i++)
        if (strcmp(judging->totals[i].folder, folder) == 0)
            return &judging->totals[i];
    size_t last = judging->folder_count++;
    judging->totals = memory_resize(judging->totals, last + 1, sizeof *judging->totals);
    judging->totals[last] = (struct total){.folder = memory_copy_text(folder)};
    return &judging->totals[last];
}

static void add_verdict(struct total *total, const struct judgement *judgement)
{
    total->attempts++;
    total->verdicts[judgement->verdict]++;
}

static void print_totals(const struct judging *judging, enum format format)
{
    static const char *const names[] = {"folder",     "correct", "wrong",
                                        "unreadable", "missing", "total"};
    struct output output;
    output_begin(&output, format, names, COUNT_OF(names));
    for (size_t i = 0; i < judging->folder_count; i++) {
        const struct total *total = &judging->totals[i];
        output_row(&output, (struct value[]){value_text(total->folder),
                                             value_int(total->verdicts[ANSWER_CORRECT]),
                                             value_int(total->verdicts[ANSWER_WRONG]),
                                             value_int(total->verdicts[ANSWER_UNREADABLE]),
                                             value_int(total->verdicts[ANSWER_MISSING]),
                                             value_int(total->attempts)});
    }
    output_end(&output);
}

/* Returns false if the file cannot be opened. */
static bool judge_file(const char *path, const char *expected, struct judgement *judgement)
{
    struct source source;
    *judgement = (struct judgement){.verdict = ANSWER_UNREADABLE};
    if (!source_open(&source, path, &judgement->fault))
        return false;
    answer_judge(&source, expected, judgement);
    source_close(&source);
    return true;
}

static bool judge(void *context, const struct attempt *attempt, struct error *error)
{
    struct judging *judging = context;
    if (!solve(judging, attempt->input, error))
        return false;
    struct judgement judgement = {.verdict = attempt->count ? ANSWER_CORRECT : ANSWER_MISSING};
    const char *answer = NULL;
    for (size_t i = 0; i < attempt->count && judgement.verdict == ANSWER_CORRECT; i++) {
        answer = attempt->answers[i];
        if (!judge_file(answer, buffer_text(&judging->expected), &judgement) &&
            !attempt->is_from_search) {
            *error = judgement.fault;
            return false;
        }
    }
    judging->has_searched |= attempt->is_from_search;
    add_verdict(&judging->all, &judgement);
    add_verdict(total_of(judging, attempt->folder), &judgement);
    if (judging->shows == SHOW_ROWS)
        add_row(&judging->output, attempt, answer, &judgement);
    else if (judging->shows == SHOW_LINES)
        print_verdict(attempt, answer, &judgement);
    return true;
}

static bool check_all_correct(const struct total *all, struct error *error)
{
    int64_t failed = all->attempts - all->verdicts[ANSWER_CORRECT];
    if (failed == 0)
        return true;
    error_set(error, ERROR_FAILED, "wrong answers: %" PRId64 " of %" PRId64, failed, all->attempts);
    if (all->verdicts[ANSWER_MISSING])
        error_append(error, ", counting %" PRId64 " missing", all->verdicts[ANSWER_MISSING]);
    return false;
}

static bool run(struct invocation *call, struct error *error)
{
    struct judging judging = {.shows = call->format == FORMAT_TABLE ? SHOW_LINES : SHOW_ROWS};
    if (command_option(call, OPT_TOTALS))
        judging.shows = SHOW_TOTALS;
    if (!game_find(command_option(call, OPT_GAME), GAME_CARDS, &judging.game, error))
        return false;
    if (judging.shows == SHOW_ROWS)
        output_begin(&judging.output, call->format, columns, COUNT_OF(columns));
    bool read =
        attempts_visit(call->options.operands, call->options.operand_count, judge, &judging, error);
    if (judging.shows == SHOW_ROWS) {
        output_end(&judging.output);
    } else if (read && (judging.shows == SHOW_TOTALS || judging.has_searched)) {
        fputs(judging.shows == SHOW_LINES ? "\n" : "", stdout);
        print_totals(&judging, call->format);
    }
    for (size_t i = 0; i < judging.folder_count; i++)
        free(judging.totals[i].folder);
    free(judging.totals);
    buffer_destroy(&judging.expected);
    return read && check_all_correct(&judging.all, error);
}

const struct command check_command = {
    .name = "check",
    .operands = "IN OUT...",
    .description = "Judge answers to contest tests, token by token. IN is a test or a folder of"
                   " .in files, and each OUT is an answer or one pupil's folder. The exit status is"
                   " 1 unless all are correct. See deal-files.md.",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .options = {TAKES(GAME), TAKES(TOTALS), TAKES(FORMAT)},
    .run = run,
};
