/* What many card games add up to: how many of each length and verdict, and the notable ones. */
#ifndef ENGINE_CARDS_TALLY_H
#define ENGINE_CARDS_TALLY_H

#include "engine/cards/plain.h"

struct length_count {
    int64_t moves, games;
    enum verdict verdict;
};

/* Sorted by moves, then verdict. Zero-initialise one, and free `counts`. */
struct lengths {
    struct length_count *counts;
    size_t size;
};

/* Counts the outcomes into empty `lengths`, leaving out the unplayable. */
void lengths_count(struct lengths *lengths, const struct outcome *outcomes, size_t count);

void lengths_merge(struct lengths *into, const struct lengths *from);

/* A batch remembers this many of its longest won games, ties going to the lower number, and this
 * many of its first endless ones. */
enum { NOTABLE_COUNT = 100 };

/* What a game must reach to have a chance, given the notable games already known. */
struct notable_bar {
    int64_t least_moves, last_endless_number;
};

#define NOTABLE_BAR_NONE ((struct notable_bar){0, INT64_MAX})

struct notables {
    size_t size;
    struct notable {
        int64_t number;
        struct outcome outcome;
    } games[2 * NOTABLE_COUNT];
};

/* Picks from outcomes that are numbered from `first`. */
void notables_pick(struct notables *notables, const struct outcome *outcomes, size_t count,
                   int64_t first, struct notable_bar bar);

#endif
