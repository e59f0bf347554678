/* How each player of a tournament has done against each other. */
#ifndef ENGINE_TOURNAMENT_CROSSTABLE_H
#define ENGINE_TOURNAMENT_CROSSTABLE_H

#include <stdint.h>

/* In matches, from one player's side. */
struct score {
    int64_t wins, draws, losses;
    int64_t lead; /* rounds won less rounds lost, or the same in a referee's scores */
    int64_t voids;
};

static inline int64_t score_played(struct score score)
{
    return score.wins + score.draws + score.losses;
}

static inline int64_t score_half_points(struct score score)
{
    return 2 * score.wins + score.draws;
}

/* Whoever makes one frees `cells`. */
struct crosstable {
    int players;
    struct score *cells;
};

static inline struct score *crosstable_at(const struct crosstable *table, int player, int opponent)
{
    return &table->cells[(long)player * table->players + opponent];
}

#endif
