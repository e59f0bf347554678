/* The lead is a sum of independent means, so its variance is the sum of theirs. A short or lopsided
 * run may show no spread at all, so the variance also allows for a few upsets that were not seen.
 */
#include "engine/tournament/comparison.h"

#include "engine/base/memory.h"

#include <math.h>

/* With three, an all-alike run gets a little more than the "rule of three" would give it. */
enum { UNSEEN_UPSETS = 3 };

/* What an upset costs: a match lost and not won, or a round, or one point of a score. */
static const double upset_size[MEASURES] = {
    [MEASURE_POINTS] = 1, [MEASURE_MARGIN] = 2, [MEASURE_SCORE] = 1};

/* No result from 0 to 1 varies more than the toss of a coin. */
static const double most_points_variance = 0.25;

void sample_add(struct sample *sample, const double values[MEASURES])
{
    sample->count++;
    for (int measure = 0; measure < MEASURES; measure++) {
        double distance = values[measure] - sample->mean[measure];
        sample->mean[measure] += distance / (double)sample->count;
        sample->squares[measure] += distance * (values[measure] - sample->mean[measure]);
    }
}

/* A sum of estimated variances, with what Satterthwaite's degrees of freedom need. */
struct spread {
    double variance, doubt;
};

static void spread_add(struct spread *spread, double variance, double count)
{
    spread->variance += variance / count;
    if (count > 1)
        spread->doubt += pow(variance / count, 2) / (count - 1);
}

static double spread_freedom(struct spread spread)
{
    return spread.doubt > 0 ? spread.variance * spread.variance / spread.doubt : INFINITY;
}

struct difference comparison_difference(const struct contrast *contrasts, size_t count,
                                        enum measure measure)
{
    struct difference difference = {0};
    struct spread seen = {0}, if_equal = {0};
    double fewest = INFINITY, opponents = (double)count;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < count; i++) {
            const struct sample *sample = &contrasts[i].of[side];
            double n = (double)sample->count;
            difference.of[side] += sample->mean[measure];
            spread_add(&seen, n > 1 ? sample->squares[measure] / (n - 1) : most_points_variance, n);
            spread_add(&if_equal, 1, n);
            fewest = MINIMUM(fewest, n);
        }
        difference.of[side] /= opponents;
    }
    double lead = difference.lead = difference.of[0] - difference.of[1];
    double unseen = UNSEEN_UPSETS * pow(upset_size[measure] / fewest, 2);
    double error = sqrt(seen.variance + unseen) / opponents;

    difference.has_interval = measure == MEASURE_POINTS || fewest > 1;
    if (measure == MEASURE_POINTS) {
        difference.interval =
            (struct interval){fmax(-1, lead - Z_95 * error), fmin(1, lead + Z_95 * error)};
    } else if (difference.has_interval) {
        /* A small sample that happens to be tight would overstate the freedom of `seen`. */
        double reach =
            error * statistics_student(fmin(spread_freedom(seen), spread_freedom(if_equal)));
        difference.interval = (struct interval){lead - reach, lead + reach};
    }
    return difference;
}
