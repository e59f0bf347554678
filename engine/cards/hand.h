/* Cards as people write them (docs/reference/deal-files.md). Text with two readings is refused,
 * with both. */
#ifndef ENGINE_CARDS_HAND_H
#define ENGINE_CARDS_HAND_H

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/game.h"

#include <stddef.h>
#include <stdint.h>

/* Either goes between two hands on a line. */
#define HAND_DIVIDERS "/|"

/* A hand as it was written: values, or for a game with symbols, their codes. */
struct hand {
    int size;
    uint32_t values[LIMIT_DEAL]; /* a whole deck is read as one hand, and then cut */
};

/* Reads a number, or A, T, J, Q or K, with or without a suit, from `size` bytes. */
bool hand_parse_card(const char *text, size_t size, uint32_t *value, struct error *error);

/* Adds the cards that are named in a word of `size` bytes. Debts and zeros are not read here. */
bool hand_add_word(struct hand *hand, const struct game *game, const char *word, size_t size,
                   struct error *error);

/* Reads 1 to LIMIT_HAND cards: as names if they can be, and else as debts or zeros. */
bool hand_parse(struct hand *hand, const struct game *game, const char *text, struct error *error);

/* Reads A's hand and B's. If one can only be debts, so is the other, if it can be. */
bool hand_parse_pair(struct hand hands[2], const struct game *game, const char *hand_a,
                     const char *hand_b, struct error *error);

/* Reads a whole deck of a game with symbols, and gives A the first half. */
bool hand_parse_deck(struct hand hands[2], const struct game *game, const char *text,
                     struct error *error);

#endif
