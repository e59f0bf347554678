#include "engine/tournament/tuning.h"

#include "engine/base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    NO_TRIAL = -1,
    FOR_A_SPREAD = 2, /* blocks */
    /* The leader of many is usually a lucky one, and there are many cuts. So to be clearly behind
     * it takes this many times the reach of one 95% interval. */
    CLEARLY = 2,
};

struct estimate tuning_lead(const struct tuning_results *results, int one, int other)
{
    struct strata strata = {.measure = results->measure};
    for (int opponent = 0; opponent < results->opponents; opponent++) {
        struct sample sample = {0};
        for (int64_t block = 0; block < results->blocks; block++) {
            double values[MEASURES] = {0}, *value = &values[results->measure];
            *value = *tuning_value(results, one, opponent, block) -
                     (other == NO_TRIAL ? 0 : *tuning_value(results, other, opponent, block));
            if (!isnan(*value))
                sample_add(&sample, values);
        }
        if (sample.count > 0)
            strata_add(&strata, &sample);
    }
    struct estimate of_block = strata_mean(&strata);
    double laps = (double)results->block_laps;
    return (struct estimate){of_block.mean / laps, of_block.error / laps};
}

struct estimate tuning_margin(const struct tuning_results *results, int trial)
{
    return tuning_lead(results, trial, NO_TRIAL);
}

int64_t tuning_least_budget(int64_t trials)
{
    return trials + 2 * (int64_t)FOR_A_SPREAD;
}

int64_t tuning_usual_budget(int64_t trials, int64_t opponents, int64_t repeat)
{
    enum { AFTER_THE_FIRST_CUT = 24, FEWEST_MATCHES = 64 };
    int64_t laps = MAXIMUM(trials * repeat / 3, trials * FOR_A_SPREAD + AFTER_THE_FIRST_CUT);
    return MAXIMUM(laps * opponents, FEWEST_MATCHES);
}

/* What may still go to choosing. A third of what the first cut leaves is kept for confirming. */
static int64_t spare_of(struct tuning_budget budget)
{
    return budget.left -
           MAXIMUM(2 * (int64_t)FOR_A_SPREAD, (budget.whole - budget.trials * FOR_A_SPREAD) / 3);
}

struct ranked {
    int trial;
    int64_t voids;
    double margin;
};

static int compare_ranked(const void *left, const void *right)
{
    const struct ranked *a = left, *b = right;
    if (a->margin != b->margin)
        return a->margin < b->margin ? 1 : -1;
    return a->voids != b->voids ? (a->voids > b->voids ? 1 : -1) : a->trial - b->trial;
}

static void fill_voids(struct tuning_results *results, int opponent, int64_t block,
                       struct ranked *trials)
{
    double worst = NAN; /* which fmin() passes over */
    for (int trial = 0; trial < results->trials; trial++)
        worst = fmin(worst, *tuning_value(results, trial, opponent, block));
    for (int trial = 0; trial < results->trials; trial++) {
        double *value = tuning_value(results, trial, opponent, block);
        if (isnan(*value)) {
            trials[trial].voids++;
            *value = worst;
        }
    }
}

/* Best first. The caller frees the list. */
static struct ranked *rank(struct tuning_results *results)
{
    struct ranked *order = memory_zeroed((size_t)results->trials, sizeof *order);
    for (int opponent = 0; opponent < results->opponents; opponent++)
        for (int64_t block = 0; block < results->blocks; block++)
            fill_voids(results, opponent, block, order);
    for (int trial = 0; trial < results->trials; trial++) {
        double margin = tuning_margin(results, trial).mean;
        order[trial] =
            (struct ranked){trial, order[trial].voids, isnan(margin) ? -INFINITY : margin};
    }
    qsort(order, (size_t)results->trials, sizeof *order, compare_ranked);
    return order;
}

/* From one cut to the next, the trials play half as much again. As many go on as could be halved
 * down to one, at the same cost for each halving. So a large budget drops only those that are
 * clearly behind, until it runs low. */
int64_t tuning_choose(struct tuning_results *results, struct tuning_budget budget, bool *goes_on)
{
    int64_t spare = spare_of(budget);
    for (int trial = 0; trial < results->trials; trial++)
        goes_on[trial] = results->blocks == 0;
    if (results->blocks == 0)
        return MAXIMUM(1, MINIMUM(FOR_A_SPREAD, spare / results->trials));

    int64_t step = MAXIMUM(1, MINIMUM(results->blocks / 2, spare / 2));
    struct ranked *order = rank(results);
    int kept = 1;
    goes_on[order->trial] = true;
    for (const struct ranked *next = order + 1; next < order + results->trials; next++) {
        if ((double)((kept + 1) * step) * ceil(log2(kept + 1)) > (double)spare)
            break;
        struct estimate gap = tuning_lead(results, order->trial, next->trial);
        goes_on[next->trial] = !(gap.mean > CLEARLY * gap.error);
        kept += goes_on[next->trial];
    }
    free(order);
    return kept > 1 ? step : 0;
}

int64_t tuning_confirmation(struct tuning_budget budget)
{
    return MAXIMUM(FOR_A_SPREAD, budget.left / 2);
}
