/* What a game must provide, and the registry of games. docs/architecture.md shows how to add one.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/error.h"
#include "engine/position.h"

struct series;

struct card_rules {
    /* One character for each card, in the order of their codes from 0; hands are then written with
     * no separator. NULL if cards are numbers. */
    const char *symbols;

    /* For a game played with the 52-card deck only: the symbols of its thirteen ranks. */
    const char *suit;

    bool equal_hands;
    bool counts_tricks;
    bool repeats_between_tricks; /* a position counts as repeated only with the table empty */

    /* The rules. Plays at least one move, and on until someone takes cards from the table or wins,
     * or `last_move` has been played. An endless game must keep taking cards. */
    void (*play_trick)(struct position *position, int64_t last_move);

    /* Optional: a faster way to the same results, for processors with AVX2 (engine/series.h). */
    void (*play_vector)(struct series *series);
};

struct game {
    const char *name;
    const struct card_rules *cards; /* NULL for a game of throws */
    int signs;                      /* 0 for a card game */
};

enum game_family { GAME_CARDS = 1, GAME_THROWS = 2, GAME_ANY = GAME_CARDS | GAME_THROWS };

/* The games in turn; NULL past the last. */
const struct game *game_at(int index);

const struct game *game_default(enum game_family family);

/* Finds a game of the family by name, in any case; NULL or "" gives the default. */
bool game_find(const char *name, enum game_family family, const struct game **game,
               struct error *error);

/* Names a vector kernel where one can be compiled. */
#if defined(__x86_64__)
#define VECTOR_KERNEL(function) function
#else
#define VECTOR_KERNEL(function) NULL
#endif

#endif
