#include "engine/cards/tally.h"
#include "schema/query/replay.h"
#include "schema/query/user_query.h"
#include "tools/command.h"
#include "tools/output/card_game.h"
#include "tools/output/test_folder.h"

#include <inttypes.h>
#include <stdlib.h>

struct test {
    struct outcome outcome; /* as it is in the batch */
    int64_t max_moves;
};

struct export
{
    struct batch batch;
    struct selection selection;
    struct test *tests;      /* one for each selected game */
    const struct game *game; /* of them all */
    struct test_folder folder;
};

/* A contest file must have a limit. An endless game stops at its first repeat, in the position that
 * the batch has. A won game's limit is round, so that it does not give the length away. */
static int64_t limit_for(const struct outcome *outcome)
{
    if (outcome->verdict == VERDICT_ENDLESS)
        return outcome->moves;
    int64_t limit = 1000;
    while (limit <= outcome->moves && limit <= INT64_MAX / 10)
        limit *= 10;
    return limit;
}

/* The answer comes from playing the deal as it is written, with its limit. */
static bool write_test(struct test_folder *folder, struct deal *deal, struct test *test,
                       struct error *error)
{
    struct card_game game;
    card_game_play(&game, deal);
    test->outcome = game.outcome;
    if (deal->max_moves == NUMBER_NONE) {
        deal->max_moves = limit_for(&game.outcome);
        card_game_destroy(&game);
        card_game_play(&game, deal);
    }
    test->max_moves = deal->max_moves;

    struct buffer input = {0}, answer = {0};
    buffer_format(&input, "%" PRId64 "\n%s 0\n%s 0\n", deal->max_moves, game.hand[SIDE_A].bytes,
                  game.hand[SIDE_B].bytes);
    card_game_answer(&game, &answer);
    bool written = test_folder_add(folder, input.bytes, answer.bytes, error);
    buffer_destroy(&input);
    buffer_destroy(&answer);
    card_game_destroy(&game);
    return written;
}

static bool write_tests(struct db *db, struct export *export, struct error *error)
{
    struct replay_game replay;
    for (size_t i = 0; i < export->selection.count; i++) {
        if (!replay_load_game(db, &export->batch, export->selection.numbers[i], &replay, error))
            return false;
        if (i > 0 && replay.deal.game != export->game)
            return error_refuse(error,
                                "these are games of %s and of %s, and a contest file cannot say "
                                "which; add --where \"game = '%s'\"",
                                export->game->name, replay.deal.game->name, export->game->name);
        export->game = replay.deal.game;
        if (!write_test(&export->folder, &replay.deal, &export->tests[i], error))
            return false;
    }
    return true;
}

static void print_tests(const struct export *export, enum format format)
{
    static const char *const columns[] = {"test",   "number", "winner",
                                          "ending", "moves",  "max_moves"};
    struct output output;
    output_begin(&output, format, columns, COUNT_OF(columns));
    for (size_t i = 0; i < export->selection.count; i++) {
        const struct outcome *outcome = &export->tests[i].outcome;
        output_row(&output, (struct value[]){
                                value_int(export->folder.first + (int64_t)i),
                                value_int(export->selection.numbers[i]),
                                value_text(side_name(verdict_winner(outcome->verdict))),
                                value_text(verdict_ending(outcome->verdict)),
                                value_int(outcome->moves), value_int(export->tests[i].max_moves)});
    }
    output_end(&output);
    message("wrote %s to %s", number_counted(export->folder.count, "test", "tests").text,
            export->folder.path);
    if (export->game != game_default(GAME_CARDS))
        message("to play or check them, add --game %s", export->game->name);
}

/* Says which games the condition could not see, and refuses to write no tests. */
static bool check_selection(const struct export *export, const char *condition, struct error *error)
{
    const struct batch *batch = &export->batch;
    if (export->selection.keep == KEEP_SUMMARY)
        message("'%s' keeps a summary, so the choice is among its notable games: the %d longest "
                "won and the first %d endless ones",
                batch->name, NOTABLE_COUNT, NOTABLE_COUNT);
    if (batch->done < batch->total)
        message("only %s games have been played", batch_describe_done(batch).text);
    return export->selection.count > 0 ||
           error_fail(error, "no game of '%s' %s", batch->name,
                      condition ? "meets the condition" : "is stored");
}

static bool run(struct invocation *call, struct error *error)
{
    const char *path = command_option(call, OPT_OUT), *condition = command_option(call, OPT_WHERE);
    int64_t most = INT64_MAX;
    struct export export = {0};
    if (!path || !*path)
        return error_refuse(error, "--out DIR is required");
    if (!command_number(call, OPT_LIMIT, &most, error) ||
        !command_open_batch(call, DB_READ, &export.batch, error))
        return false;
    if (!replay_is_cards(call->db, &export.batch))
        return error_refuse(error, "'%s' has no card games", export.batch.name);

    bool sound =
        selection_load(call->db, &export.batch, condition, most, &export.selection, error) &&
        check_selection(&export, condition, error);
    if (sound) {
        export.tests = memory_zeroed(export.selection.count, sizeof *export.tests);
        sound =
            test_folder_open(&export.folder, path, error) && write_tests(call->db, &export, error);
        test_folder_close(&export.folder, sound);
    }
    if (sound)
        print_tests(&export, call->format);
    free(export.tests);
    free(export.selection.numbers);
    return sound;
}

const struct command export_command = {
    .name = "export",
    .operands = "BATCH",
    .description = "Write games as contest tests, with their answers. The files are 1.in, 1.ok and"
                   " so on, numbered after any that are there. The exit status is 1 if no game is"
                   " chosen. See deal-files.md.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(OUT), TAKES(WHERE), TAKES(LIMIT), TAKES(FORMAT)},
    .run = run,
};
