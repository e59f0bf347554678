/* A deck's text in which ranks or counts may be ranges, such as 4..13x2..4 or J:2,N:10..20. It
 * stands for every combination of their numbers. Whether each is a deck is for deck_list.h to say.
 */
#ifndef ENGINE_CARDS_DECK_RANGE_H
#define ENGINE_CARDS_DECK_RANGE_H

#include "engine/base/error.h"

/* Refuses a range that runs backwards, and so many combinations that over LIMIT_DECKS must have an
 * even number of cards. The caller counts those that it takes. */
bool deck_range_count(const char *text, int *count, struct error *error);

/* Combination `index` of the `count`, from 0. The last range changes fastest. The caller frees it.
 */
char *deck_range_at(const char *text, int index, int count);

#endif
