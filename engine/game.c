#include "engine/game.h"

#include "engine/base/memory.h"
#include "engine/base/text.h"

#define CARD_GAME(name) {#name, &name##_rules, 0},
#define DECLARE_RULES(name) extern const struct card_rules name##_rules;

/* The registry. The first game of each family is its default. */
#define CARD_GAMES(EACH)                                                                           \
    EACH(joc)                                                                                      \
    EACH(beggar)

CARD_GAMES(DECLARE_RULES)

static const struct game games[] = {{"rpsls", NULL, 5}, {"rps", NULL, 3}, CARD_GAMES(CARD_GAME)};

const struct game refereed_game = {"refereed", NULL, 0};

const struct game *game_at(int index)
{
    return (size_t)index < COUNT_OF(games) ? &games[index] : NULL;
}

static bool belongs(const struct game *game, enum game_family family)
{
    return family & (game->cards ? GAME_CARDS : GAME_THROWS);
}

const struct game *game_default(enum game_family family)
{
    const struct game *game = games;
    while (!belongs(game, family))
        game++;
    return game;
}

bool game_find(const char *name, enum game_family family, const struct game **game,
               struct error *error)
{
    const struct game *members[COUNT_OF(games)] = {0};
    const char *names[COUNT_OF(games) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT_OF(games); i++) {
        if (belongs(&games[i], family)) {
            members[count] = &games[i];
            names[count++] = games[i].name;
        }
    }
    int choice = 0;
    if (name && *name &&
        !text_choose(name, names, family == GAME_CARDS ? "card game" : "game", &choice, error))
        return false;
    *game = members[choice];
    return true;
}
