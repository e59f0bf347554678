#include "schema/query/games.h"
#include "schema/query/predictability.h"
#include "schema/query/replay.h"
#include "tools/command.h"
#include "tools/output/card_game.h"
#include "tools/output/match_summary.h"
#include "tools/output/transcript.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_game(const struct card_game *game, const struct batch *batch, int64_t number,
                       const char *label)
{
    print_line("Game %s of '%s' (%s)%s%s", number_grouped(number).text, batch->name,
               game->deal->game->name, *label ? ": " : "", label);
    printf("A: %s\nB: %s\n\n", game->hand[SIDE_A].bytes, game->hand[SIDE_B].bytes);
    card_game_print_moves(game);
    struct buffer result = {0};
    card_game_describe(game, &result);
    printf("\n%s.\nA: %s\nB: %s\nTable: %s\n", result.bytes, buffer_text(&game->final[SIDE_A]),
           buffer_text(&game->final[SIDE_B]), buffer_text(&game->table));
    buffer_destroy(&result);
}

static bool show_game(const struct invocation *call, const struct batch *batch, int64_t number,
                      struct error *error)
{
    struct replay_game replay;
    if (!replay_load_game(call->db, batch, number, &replay, error) || !db_commit(call->db, error))
        return false;
    struct card_game game;
    card_game_play(&game, &replay.deal);
    if (call->format == FORMAT_TABLE) {
        print_game(&game, batch, number, replay.label);
    } else {
        struct output output;
        card_game_begin_rows(&output, call->format, command_option(call, OPT_TRACE));
        if (command_option(call, OPT_TRACE))
            card_game_add_moves(&game, &output);
        else
            card_game_add_row(&game, batch->name, number, replay.label, &output);
        output_end(&output);
    }
    card_game_destroy(&game);
    return true;
}

static void print_rounds(const struct buffer *log, enum format format)
{
    static const char *const columns[] = {"round",  "move_a", "move_b", "winner",
                                          "wins_a", "wins_b", "rule"};
    struct output output;
    output_begin(&output, format, columns, COUNT_OF(columns));
    int64_t score[3] = {0};
    for (size_t i = 0; i < log->size; i++) {
        int a = round_throw(log->bytes[i], SIDE_A), b = round_throw(log->bytes[i], SIDE_B);
        enum side winner = throw_winner(a, b, THROW_COUNT);
        struct throw_rule rule = throw_rule(a, b);
        score[winner]++;
        output_row(&output,
                   (struct value[]){value_int((int64_t)i + 1), value_text(throw_name(a)),
                                    value_text(throw_name(b)), value_text(side_name(winner)),
                                    value_int(score[SIDE_A]), value_int(score[SIDE_B]),
                                    value_text(rule.text)});
    }
    output_end(&output);
}

static void print_result(const struct replay_match *replay, const struct game *game)
{
    const struct match *match = &replay->match;
    if (match->ending == MATCH_VOID) {
        print_line("Void: %s", match->detail);
        return;
    }
    struct buffer score = {0};
    if (!game_is_refereed(game))
        buffer_format(&score, " Rounds: %s to A, %s to B, %s tied.",
                      number_grouped(match->score[SIDE_A]).text,
                      number_grouped(match->score[SIDE_B]).text,
                      number_grouped(match->score[SIDE_NONE]).text);
    else if (match->is_scored)
        buffer_format(&score, " Score: %.15g to A, %.15g to B.",
                      (double)match->score[SIDE_A] / SCORE_UNIT,
                      (double)match->score[SIDE_B] / SCORE_UNIT);
    bool drawn = match->winner == SIDE_NONE;
    print_line("%s%s.%s", drawn ? "A draw" : replay->players[match->winner], drawn ? "" : " wins",
               buffer_text(&score));
    buffer_destroy(&score);
    if (match->detail)
        print_line("Forfeit (%s): %s", match_ending_name(match->ending), match->detail);
    for (size_t i = 0; i < match->stat_count; i++)
        print_line("%s: %.15g", match->stats[i].name, match->stats[i].value);
    if (!game_is_refereed(game))
        match_summary_print(replay, game->signs);
}

static bool show_match(const struct invocation *call, const struct batch *batch, int64_t number,
                       struct error *error)
{
    struct replay_match replay;
    const struct game *game = &refereed_game;
    if ((!batch->is_refereed && !replay_find_throws(call->db, batch, &game, error)) ||
        !replay_load_match(call->db, batch, number, &replay, error))
        return false;
    db_rollback(call->db);
    if (call->format == FORMAT_TABLE) {
        print_line("Match %s of '%s': %s (A) against %s (B)", number_grouped(number).text,
                   batch->name, replay.players[SIDE_A], replay.players[SIDE_B]);
        putchar('\n');
    }
    (batch->is_refereed ? transcript_print : print_rounds)(&replay.match.log, call->format);
    if (call->format == FORMAT_TABLE) {
        fputs(replay.match.log.size ? "\n" : "", stdout);
        print_result(&replay, game);
    }
    if (number <= batch->history_until)
        message("this match had an earlier referee, and no longer counts");
    match_destroy(&replay.match);
    return true;
}

static bool refuse_repeated(const char *label, const struct game_page *labelled,
                            struct error *error)
{
    error_set(error, ERROR_REFUSED,
              "several games have the label '%.200s'; choose by number:", label);
    for (size_t i = 0; i < labelled->count; i++)
        error_append(error, "%s %" PRId64, i ? "," : "", labelled->numbers[i]);
    error_append(error, "%s", labelled->next == NUMBER_NONE ? "" : ", ...");
    return false;
}

/* One of the batch's numbers always means that game, even if it is another's label. */
static bool choose_number(struct db *db, const struct batch *batch, const char *word,
                          int64_t *number, struct error *error)
{
    bool takes_labels = batch->kind->setups != SETUPS_DEALT && replay_is_cards(db, batch);
    struct game_page labelled = {0};
    if (takes_labels)
        games_labelled(db, batch->id, word, &labelled);
    if (!db_check(db, error))
        return false;
    bool is_number = number_parse(word, 1, INT64_MAX, number, error);
    if (is_number && (*number <= batch->last_number || labelled.count == 0)) {
        if (labelled.count > 0 && labelled.numbers[0] != *number)
            message("'%s' is taken as a number; it is also the label of game %" PRId64, word,
                    labelled.numbers[0]);
        return true;
    }
    if (labelled.count > 1)
        return refuse_repeated(word, &labelled, error);
    if (labelled.count == 1)
        *number = labelled.numbers[0];
    else if (takes_labels)
        error_set(error, ERROR_REFUSED, "no played game of '%s' has the number or label '%.200s'",
                  batch->name, word);
    return labelled.count == 1;
}

static void print_predictability(const struct predictability *answer, enum format format)
{
    struct output output;
    output_begin(&output, format, predictability_columns, PREDICTABILITY_COLUMNS);
    output_tidy_table(&output, 2);
    for (size_t row = 0; row < answer->count; row++) {
        struct value values[PREDICTABILITY_COLUMNS];
        predictability_values(answer, row, values);
        if (format == FORMAT_TABLE && !answer->rows[row].opponent)
            values[0] = value_text("(all)");
        output_row(&output, values);
    }
    output_end(&output);
    if (format != FORMAT_TABLE)
        return;
    char *verdict = predictability_verdict(answer);
    putchar('\n');
    print_line("%s", verdict);
    free(verdict);
}

static bool show_player(const struct invocation *call, const struct batch *batch,
                        struct error *error)
{
    struct predictability_question question = {.player = command_option(call, OPT_PLAYER),
                                               .opponent = command_option(call, OPT_OPPONENT)};
    struct predictability answer;
    bool ok = predictability_load(call->db, batch, question, &answer, error);
    db_rollback(call->db);
    if (ok)
        print_predictability(&answer, call->format);
    predictability_destroy(&answer);
    return ok;
}

static bool check_usage(const struct invocation *call, struct error *error)
{
    bool is_of_player = command_option(call, OPT_PLAYER);
    if (is_of_player == (command_operand(call, 1) != NULL))
        return error_refuse(error,
                            "usage: tourney show BATCH NUMBER, or tourney show BATCH --player P");
    if (is_of_player && command_option(call, OPT_TRACE))
        return error_refuse(error, "--trace is for one card game, and not for --player");
    return is_of_player || !command_option(call, OPT_OPPONENT) ||
           error_refuse(error, "--opponent goes with --player, and not with a NUMBER");
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    if (!check_usage(call, error) || !command_open_batch(call, DB_READ, &batch, error))
        return false;
    if (command_option(call, OPT_PLAYER))
        return show_player(call, &batch, error);
    int64_t number = 0;
    if (!choose_number(call->db, &batch, command_operand(call, 1), &number, error))
        return false;
    return replay_is_cards(call->db, &batch) ? show_game(call, &batch, number, error)
                                             : show_match(call, &batch, number, error);
}

const struct command show_command = {
    .name = "show",
    .operands = "BATCH [NUMBER]",
    .description = "Replay one game or match. Numbers start at 1. A played game's label will do"
                   " for its number, unless several games share it or it is itself one of the"
                   " batch's numbers. A match of throws ends with each side's habits, and a"
                   " refereed match is shown as its transcript.",
    .least_operands = 1,
    .most_operands = 2,
    .options = {TAKES(TRACE), TAKES(PLAYER),
                HELP(PLAYER,
                     "in place of NUMBER: show which simple predictor would have beaten this"
                     " player, over all its matches"),
                TAKES(OPPONENT), TAKES(FORMAT)},
    .run = run,
};
