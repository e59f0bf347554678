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

void strata_add(struct strata *strata, const struct sample *sample)
{
    double n = (double)sample->count;
    strata->fewest = strata->count++ == 0 ? n : fmin(strata->fewest, n);
    strata->sum += sample->mean[strata->measure];
    spread_add(&strata->seen,
               n > 1 ? sample->squares[strata->measure] / (n - 1) : most_points_variance, n);
    spread_add(&strata->if_equal, 1, n);
}

/* Half the width of the 95% interval for the means' sum, or any difference of them, over `divisor`.
 */
static double strata_reach(const struct strata *strata, double divisor)
{
    double unseen = UNSEEN_UPSETS * pow(upset_size[strata->measure] / strata->fewest, 2);
    double error = sqrt(strata->seen.variance + unseen) / divisor;
    if (strata->measure == MEASURE_POINTS)
        return Z_95 * error;
    /* A small sample that happens to be tight would overstate the freedom of `seen`. */
    double freedom = fmin(spread_freedom(strata->seen), spread_freedom(strata->if_equal));
    return strata->fewest > 1 ? error * statistics_student(freedom) : NAN;
}

struct estimate strata_mean(const struct strata *strata)
{
    return strata->count > 0
               ? (struct estimate){strata->sum / strata->count, strata_reach(strata, strata->count)}
               : (struct estimate){NAN, NAN};
}

struct difference comparison_difference(const struct contrast *contrasts, size_t count,
                                        enum measure measure)
{
    struct difference difference = {0};
    struct strata strata = {.measure = measure};
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < count; i++) {
            difference.of[side] += contrasts[i].of[side].mean[measure];
            strata_add(&strata, &contrasts[i].of[side]);
        }
        difference.of[side] /= (double)count;
    }
    double lead = difference.lead = difference.of[0] - difference.of[1];
    double reach = strata_reach(&strata, (double)count);
    double most = measure == MEASURE_POINTS ? 1 : INFINITY;
    difference.has_interval = !isnan(reach);
    if (difference.has_interval)
        difference.interval =
            (struct interval){fmax(-most, lead - reach), fmin(most, lead + reach)};
    return difference;
}
