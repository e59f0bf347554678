/* Figures that are known from a sample, and the difference between two of them. */
#ifndef ENGINE_TOURNAMENT_FIGURE_H
#define ENGINE_TOURNAMENT_FIGURE_H

#include "engine/tournament/statistics.h"

struct figure {
    double value;
    bool has_interval;
    struct interval interval; /* 95% */
};

struct figure figure_exactly(double value);

/* For `trials` > 0. */
struct figure figure_share(int64_t successes, int64_t trials);

/* One outcome's share of `trials` > 0, less another's. The rest of the trials had neither. */
struct figure figure_lead(int64_t wins, int64_t losses, int64_t trials);

/* `squares` is the sum of squared distances from the mean. Values that are all alike tell nothing
 * of the spread, and give no interval. */
struct figure figure_mean(int64_t count, double mean, double squares);

/* One less the other. Unless they are independent, the interval allows for any correlation. */
struct figure figure_difference(struct figure one, struct figure other, bool is_independent);

#endif
