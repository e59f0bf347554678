/* How much better one player does than another against the same opponents. Each opponent counts
 * equally, however often it was met, and matches are taken to be independent. */
#ifndef ENGINE_TOURNAMENT_COMPARISON_H
#define ENGINE_TOURNAMENT_COMPARISON_H

#include "engine/tournament/statistics.h"

#include <stddef.h>

enum measure { MEASURE_POINTS, MEASURE_MARGIN, MEASURE_SCORE, MEASURES };

/* One player's matches against one opponent. Zero-initialise one to start. */
struct sample {
    int64_t count;
    double mean[MEASURES], squares[MEASURES]; /* the sum of squared distances from the mean */
};

void sample_add(struct sample *sample, const double values[MEASURES]);

/* Samples whose means are to be added up. Set the measure, and zero the rest. */
struct strata {
    enum measure measure;
    double count, sum, fewest;
    struct spread {
        double variance, doubt; /* the second is what Satterthwaite's degrees of freedom need */
    } seen, if_equal;
};

/* The sample is not empty. */
void strata_add(struct strata *strata, const struct sample *sample);

struct estimate {
    double mean, error; /* half the width of the 95% interval; each is NAN if it is not known */
};

/* The mean of the samples' means. */
struct estimate strata_mean(const struct strata *strata);

/* What each of the two players did against one opponent. Neither sample is empty. */
struct contrast {
    struct sample of[2];
};

struct difference {
    double of[2], lead;       /* each player's mean a match, and the first less the second */
    bool has_interval;        /* false for a margin if any sample is a single match */
    struct interval interval; /* 95%, of the lead */
};

/* Over `count` > 0 opponents. */
struct difference comparison_difference(const struct contrast *contrasts, size_t count,
                                        enum measure measure);

#endif
