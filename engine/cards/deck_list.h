/* Which cards a deck holds, and the two ways to write that: RANKSxCOPIES, and CARD:COUNT,...
 * schema/sql/decks.sql reads and writes them alike. */
#ifndef ENGINE_CARDS_DECK_LIST_H
#define ENGINE_CARDS_DECK_LIST_H

#include "engine/cards/deal.h"

#define DECK_DEFAULT "13x4"

struct deck_list {
    const struct game *game;
    int size;  /* in cards: 1 to LIMIT_DEAL, and perhaps odd */
    int count; /* of entries */
    struct deck_entry {
        uint32_t value; /* as in a struct hand */
        int copies;
    } entries[LIMIT_DEAL]; /* by value, each with a copy or more */
};

bool deck_list_parse(struct deck_list *list, const struct game *game, const char *text,
                     struct error *error);

/* The deck's one plain spelling, which is RANKSxCOPIES if that can say it. The caller frees it. */
char *deck_list_spell(const struct deck_list *list);

/* A card that a list may name by a letter. */
struct deck_letter {
    char letter;
    uint32_t value;
    int in_suit; /* how many of it a suit has; 0 if the game's cards are numbers */
};

/* Gives the game's letters by `index` from 0, in the order of a plain spelling, and then false. */
bool deck_letter_at(const struct game *game, int index, struct deck_letter *letter);

#endif
