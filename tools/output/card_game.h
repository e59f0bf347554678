/* One card game, played here and now, and the ways to print it. */
#ifndef TOOLS_OUTPUT_CARD_GAME_H
#define TOOLS_OUTPUT_CARD_GAME_H

#include "engine/cards/plain.h"
#include "tools/output/output.h"

struct card_game {
    const struct deal *deal;
    struct outcome outcome;
    struct buffer hand[2], final[2], table;
};

/* The game borrows `deal`. */
void card_game_play(struct card_game *game, const struct deal *deal);
void card_game_destroy(struct card_game *game);

/* "A wins after 49 moves". */
void card_game_describe(const struct card_game *game, struct buffer *out);

/* The contest's three lines; for a game that counts tricks, the winner, the counts and the final
 * position. */
void card_game_answer(const struct card_game *game, struct buffer *out);

/* Rows for other programs: one for the game, with the columns of card_games, or one a move. */
void card_game_begin_rows(struct output *output, enum format format, bool by_move);
void card_game_add_row(const struct card_game *game, const char *batch, int64_t number,
                       const char *label, struct output *output);
void card_game_add_moves(const struct card_game *game, struct output *output);

/* The moves as a table. */
void card_game_print_moves(const struct card_game *game);

#endif
