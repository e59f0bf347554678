#include "engine/tournament/figure.h"

#include <math.h>

struct figure figure_exactly(double value)
{
    return (struct figure){value, true, {value, value}};
}

struct figure figure_share(int64_t successes, int64_t trials)
{
    return (struct figure){(double)successes / (double)trials, true,
                           statistics_wilson(successes, trials)};
}

static double reach_together(const double reaches[2], double correlation)
{
    return sqrt(reaches[0] * reaches[0] + reaches[1] * reaches[1] +
                2 * correlation * reaches[0] * reaches[1]);
}

/* Newcombe's interval for two shares of one sample. They are opposed: wholly so if there is no
 * other outcome, and this is then Wilson's interval for either, stretched. */
struct figure figure_lead(int64_t wins, int64_t losses, int64_t trials)
{
    struct figure won = figure_share(wins, trials), lost = figure_share(losses, trials);
    double opposed = wins + losses == trials ? 1
                                             : sqrt((double)wins / (double)(trials - wins) *
                                                    (double)losses / (double)(trials - losses));
    double down[] = {won.value - won.interval.low, lost.interval.high - lost.value};
    double up[] = {won.interval.high - won.value, lost.value - lost.interval.low};
    double lead = (double)(wins - losses) / (double)trials;
    return (struct figure){
        lead, true, {lead - reach_together(down, opposed), lead + reach_together(up, opposed)}};
}

struct figure figure_mean(int64_t count, double mean, double squares)
{
    if (count < 2 || squares <= 0)
        return (struct figure){.value = mean};
    double n = (double)count, reach = statistics_student(n - 1) * sqrt(squares / (n - 1) / n);
    return (struct figure){mean, true, {mean - reach, mean + reach}};
}

/* Independent errors add as the sides of a right triangle do. No others do worse than add up. */
static double combine(double reach, double other_reach, bool is_independent)
{
    return is_independent ? hypot(reach, other_reach) : reach + other_reach;
}

/* Each end comes from the two ends that pull that way. For shares this is Newcombe's interval. */
struct figure figure_difference(struct figure one, struct figure other, bool is_independent)
{
    double gap = one.value - other.value;
    double below =
        combine(one.value - one.interval.low, other.interval.high - other.value, is_independent);
    double above =
        combine(one.interval.high - one.value, other.value - other.interval.low, is_independent);
    return (struct figure){gap, one.has_interval && other.has_interval, {gap - below, gap + above}};
}
