/* The games that Tourney knows, of cards and of throws, by name. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/base/error.h"

struct card_rules;

struct game {
    const char *name;
    const struct card_rules *cards; /* NULL but for a card game */
    int signs;                      /* 0 but for a game of throws */
};

/* Stands for every game whose rules are a referee's. No name finds it. */
extern const struct game refereed_game;

static inline bool game_is_refereed(const struct game *game)
{
    return game == &refereed_game;
}

/* What a bot's moves are counted in. */
static inline const char *game_move_noun(const struct game *game)
{
    return game_is_refereed(game) ? "turn" : "round";
}

enum game_family { GAME_CARDS = 1, GAME_THROWS = 2, GAME_ANY = GAME_CARDS | GAME_THROWS };

/* The games in turn; NULL past the last. */
const struct game *game_at(int index);

const struct game *game_default(enum game_family family);

/* Finds a game of the family by name, in any case; NULL or "" gives the default. */
bool game_find(const char *name, enum game_family family, const struct game **game,
               struct error *error);

#endif
