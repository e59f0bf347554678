/* Choosing the best of some trials with few matches, and then measuring it free of the luck that
 * chose it.
 *
 * Trials play in blocks. A block is one seed against each opponent, the same for every trial, so
 * the luck that they share drops out of their differences. Budgets are counted in the blocks of all
 * trials together. */
#ifndef ENGINE_TOURNAMENT_TUNING_H
#define ENGINE_TOURNAMENT_TUNING_H

#include "engine/tournament/comparison.h"

struct tuning_results {
    int trials, opponents;
    int64_t blocks, block_laps;
    enum measure measure;
    double *values; /* sums over a block's laps; NAN where one was void, or was not played */
};

static inline double *tuning_value(const struct tuning_results *results, int trial, int opponent,
                                   int64_t block)
{
    return &results->values[((int64_t)trial * results->opponents + opponent) * results->blocks +
                            block];
}

/* The mean for a match, with each opponent counting equally. */
struct estimate tuning_margin(const struct tuning_results *results, int trial);

/* The same of one trial less another, in the blocks that both have played. */
struct estimate tuning_lead(const struct tuning_results *results, int one, int other);

struct tuning_budget {
    int64_t trials, whole; /* at the start */
    int64_t left;
};

int64_t tuning_least_budget(int64_t trials);

/* In matches: a third of what the trials would play in `repeat` laps each, or more if that is few.
 */
int64_t tuning_usual_budget(int64_t trials, int64_t opponents, int64_t repeat);

/* Says which of the trials go on, and returns how many more blocks each is to play. At 0, the one
 * that goes on is the winner. So that no trial gains by a void block, each is first given the worst
 * value that another trial has there. */
int64_t tuning_choose(struct tuning_results *results, struct tuning_budget budget, bool *goes_on);

/* How many more the winner is then to play, and its rival as many. */
int64_t tuning_confirmation(struct tuning_budget budget);

#endif
