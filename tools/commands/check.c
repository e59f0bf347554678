#include "tools/command.h"
#include "tools/input/answer.h"
#include "tools/input/attempts.h"
#include "tools/input/deals.h"
#include "tools/output/card_game.h"

#include <stdlib.h>
#include <string.h>

struct judging {
    const struct game *game;
    struct output *output; /* NULL for lines that people read */
    const char *input;     /* to which `expected` is the answer */
    struct buffer expected;
    int attempts, wrong, missing;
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

static void print_verdict(const struct attempt *attempt, const struct judgement *judgement)
{
    if (judgement->verdict == ANSWER_CORRECT)
        print_line("%s: correct", attempt->answer);
    else if (judgement->verdict == ANSWER_WRONG)
        print_line("%s:%ld: wrong: %s", attempt->answer, judgement->line, judgement->fault.text);
    else if (judgement->verdict == ANSWER_MISSING)
        print_line("%s: missing: no answer to %s", attempt->folder, attempt->input);
    else
        print_line("%s", judgement->fault.text);
}

static const char *const columns[] = {"folder", "test", "verdict", "input",
                                      "answer", "line", "detail"};

static void add_row(struct output *output, const struct attempt *attempt,
                    const struct judgement *judgement)
{
    static const char *const verdicts[] = {[ANSWER_CORRECT] = "correct",
                                           [ANSWER_WRONG] = "wrong",
                                           [ANSWER_UNREADABLE] = "unreadable",
                                           [ANSWER_MISSING] = "missing"};
    const char *name = basename(attempt->input), *detail = judgement->fault.text;
    char *test = memory_format("%.*s", (int)strcspn(name, "."), name);
    output_row(output, (struct value[]){value_text(attempt->folder), value_text(test),
                                        value_text(verdicts[judgement->verdict]),
                                        value_text(attempt->input), value_text(attempt->answer),
                                        judgement->line ? value_int(judgement->line) : value_null(),
                                        value_text(*detail ? detail : NULL)});
    free(test);
}

static bool judge(void *context, const struct attempt *attempt, struct error *error)
{
    struct judging *judging = context;
    struct judgement judgement = {.verdict = ANSWER_MISSING};
    if (!solve(judging, attempt->input, error))
        return false;
    if (attempt->answer) {
        struct source source;
        if (!source_open(&source, attempt->answer, error))
            return false;
        answer_judge(&source, buffer_text(&judging->expected), &judgement);
        source_close(&source);
    }
    judging->attempts++;
    judging->wrong += judgement.verdict != ANSWER_CORRECT;
    judging->missing += judgement.verdict == ANSWER_MISSING;
    if (judging->output)
        add_row(judging->output, attempt, &judgement);
    else
        print_verdict(attempt, &judgement);
    return true;
}

static bool run(struct invocation *call, struct error *error)
{
    struct output output;
    struct judging judging = {.output = call->format == FORMAT_TABLE ? NULL : &output};
    if (!game_find(command_option(call, OPT_GAME), GAME_CARDS, &judging.game, error))
        return false;
    if (judging.output)
        output_begin(&output, call->format, columns, COUNT_OF(columns));
    bool read =
        attempts_visit(call->options.operands, call->options.operand_count, judge, &judging, error);
    if (judging.output)
        output_end(&output);
    buffer_destroy(&judging.expected);
    if (!read || judging.wrong == 0)
        return read;
    error_set(error, ERROR_FAILED, "wrong answers: %d of %d", judging.wrong, judging.attempts);
    if (judging.missing)
        error_append(error, ", counting %d missing", judging.missing);
    return false;
}

const struct command check_command = {
    "check", "IN OUT...", "judge contest answers, token by token",
    2,       INT_MAX,     {TAKES(GAME), TAKES(FORMAT)},
    run,
};
