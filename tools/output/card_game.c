#include "tools/output/card_game.h"

#include "engine/cards/trace.h"
#include "tools/output/message.h"

#include <inttypes.h>

void card_game_play(struct card_game *game, const struct deal *deal)
{
    struct plain_kernel plain;
    *game = (struct card_game){.deal = deal};
    plain_play(&plain, deal, NULL, &game->outcome);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        deal_write_hand(deal, side, &game->hand[side]);
        deal_write_pile(deal, &plain.final.hand[side], &game->final[side]);
    }
    deal_write_pile(deal, &plain.final.table, &game->table);
}

void card_game_destroy(struct card_game *game)
{
    for (int side = 0; side < 2; side++) {
        buffer_destroy(&game->hand[side]);
        buffer_destroy(&game->final[side]);
    }
    buffer_destroy(&game->table);
}

static void add_counts(const struct outcome *outcome, struct buffer *out)
{
    buffer_format(out, "%" PRId64 " %s", outcome->moves,
                  number_noun(outcome->moves, "move", "moves"));
    if (outcome->tricks != NUMBER_NONE)
        buffer_format(out, ", %" PRId64 " %s", outcome->tricks,
                      number_noun(outcome->tricks, "trick", "tricks"));
    if (outcome->verdict == VERDICT_ENDLESS)
        buffer_format(out, "; endless, with a cycle of %" PRId64 " moves", outcome->cycle_length);
}

void card_game_describe(const struct card_game *game, struct buffer *out)
{
    enum verdict verdict = game->outcome.verdict;
    if (verdict_winner(verdict) != SIDE_NONE)
        buffer_format(out, "%s wins after ", side_name(verdict_winner(verdict)));
    else
        buffer_add_text(out,
                        verdict == VERDICT_LIMIT ? "A draw at the limit of " : "A draw after ");
    add_counts(&game->outcome, out);
}

void card_game_answer(const struct card_game *game, struct buffer *out)
{
    enum side winner = verdict_winner(game->outcome.verdict);
    const char *a = buffer_text(&game->final[SIDE_A]), *b = buffer_text(&game->final[SIDE_B]);
    const char *table = buffer_text(&game->table);
    if (game->deal->game->cards->counts_tricks) {
        buffer_format(out, "%s\n", side_name(winner));
        add_counts(&game->outcome, out);
        buffer_format(out, "\n%s/%s%s%s\n", a, b, *table ? "/" : "", table);
    } else if (winner == SIDE_NONE) {
        buffer_format(out, "%s\n%s\n%s\n", a, b, *table ? table : "0");
    } else {
        buffer_format(out, "%s\n%s\n%s\n", side_name(winner), winner == SIDE_A ? b : a, table);
    }
}

void card_game_begin_rows(struct output *output, enum format format, bool by_move)
{
    static const char *const of_games[] = {"batch",  "number", "game",    "label",   "max_moves",
                                           "winner", "ending", "moves",   "tricks",  "cycle_length",
                                           "hand_a", "hand_b", "final_a", "final_b", "final_table"};
    static const char *const of_moves[TRACE_COLUMNS] = {"move",  "player",  "card",    "taker",
                                                        "taken", "cards_a", "cards_b", "table"};
    output_begin(output, format, by_move ? of_moves : of_games,
                 by_move ? COUNT_OF(of_moves) : COUNT_OF(of_games));
}

static struct value text_of(const struct buffer *buffer)
{
    return value_text(buffer_text(buffer));
}

void card_game_add_row(const struct card_game *game, const char *batch, int64_t number,
                       const char *label, struct output *output)
{
    const struct outcome *outcome = &game->outcome;
    output_row(output, (struct value[]){
                           value_text(batch), value_int(number), value_text(game->deal->game->name),
                           value_text(*label ? label : NULL), value_count(game->deal->max_moves),
                           value_text(side_name(verdict_winner(outcome->verdict))),
                           value_text(verdict_ending(outcome->verdict)), value_int(outcome->moves),
                           value_count(outcome->tricks),
                           outcome->cycle_length ? value_int(outcome->cycle_length) : value_null(),
                           text_of(&game->hand[SIDE_A]), text_of(&game->hand[SIDE_B]),
                           text_of(&game->final[SIDE_A]), text_of(&game->final[SIDE_B]),
                           text_of(&game->table)});
}

/* A game that goes round in circles until a far limit is shown up to its first repeat. */
static int64_t moves_to_show(const struct card_game *game)
{
    enum { ALWAYS_SHOWN = 10000 };
    if (game->outcome.verdict != VERDICT_LIMIT || game->outcome.moves <= ALWAYS_SHOWN)
        return game->outcome.moves;
    struct deal unlimited = *game->deal;
    unlimited.max_moves = NUMBER_NONE;
    struct plain_kernel plain;
    struct outcome outcome;
    plain_play(&plain, &unlimited, NULL, &outcome);
    if (outcome.moves >= game->outcome.moves)
        return game->outcome.moves;
    message("the moves stop at %" PRId64 ": from there the last %" PRId64 " repeat until the limit",
            outcome.moves, outcome.cycle_length);
    return outcome.moves;
}

void card_game_add_moves(const struct card_game *game, struct output *output)
{
    struct trace trace = {0};
    for (trace_start(&trace, game->deal, moves_to_show(game)); trace_next(&trace);) {
        struct value row[TRACE_COLUMNS];
        for (enum trace_column column = TRACE_MOVE; column < TRACE_COLUMNS; column++)
            row[column] = trace_value(&trace, column);
        output_row(output, row);
    }
    trace_destroy(&trace);
}

void card_game_print_moves(const struct card_game *game)
{
    struct output output;
    card_game_begin_rows(&output, FORMAT_TABLE, true);
    card_game_add_moves(game, &output);
    output_end(&output);
}
