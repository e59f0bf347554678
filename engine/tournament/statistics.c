#include "engine/tournament/statistics.h"

#include <math.h>
#include <stddef.h>

struct interval statistics_wilson(int64_t successes, int64_t trials)
{
    double n = (double)trials, share = (double)successes / n, pull = Z_95 * Z_95 / n;
    double middle = (share + pull / 2) / (1 + pull);
    double reach = Z_95 * sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
    return (struct interval){successes == 0 ? 0 : middle - reach,
                             successes == trials ? 1 : middle + reach};
}

/* From a table where Fisher's series is poor. */
double statistics_student(double freedom)
{
    static const double few[] = {12.706, 12.706, 4.303, 3.182, 2.776};
    double whole = floor(freedom + 1e-9), z = Z_95;
    if (whole < 5)
        return few[(int)whole];
    return z + (pow(z, 3) + z) / (4 * whole) +
           (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * whole * whole);
}

struct fraction statistics_lowest_terms(int64_t part, int64_t whole)
{
    int64_t divisor = whole;
    for (int64_t rest = part, next; rest != 0; divisor = rest, rest = next)
        next = divisor % rest;
    return (struct fraction){part / divisor, whole / divisor};
}

double statistics_chance(double lead)
{
    return 1 / (1 + exp(-lead));
}

static double mean_points(struct score score)
{
    return (double)score_half_points(score) / (2 * (double)score_played(score));
}

static double standard_error(struct score score)
{
    double n = (double)score_played(score), mean = mean_points(score);
    return sqrt((mean * (1 - mean) - (double)score.draws / (4 * n)) / n);
}

static bool all_alike(struct score score)
{
    return (score.wins > 0) + (score.draws > 0) + (score.losses > 0) < 2;
}

static double elo_of(double points)
{
    return ELO_PER_LOGIT * log(points / (1 - points));
}

double statistics_superiority(struct score score)
{
    /* With no spread to go by, count how seldom equal players would give such a run. */
    if (all_alike(score)) {
        double against = pow(0.5, (double)(score.wins + score.losses + 1));
        return score.wins ? 1 - against : against;
    }
    return erfc((0.5 - mean_points(score)) / standard_error(score) / M_SQRT2) / 2;
}

bool statistics_duel(struct score score, struct duel *duel)
{
    if (all_alike(score))
        return false;
    double mean = mean_points(score), reach = Z_95 * standard_error(score);
    if (mean - reach <= 0 || mean + reach >= 1)
        return false;
    *duel = (struct duel){elo_of(mean), (elo_of(mean + reach) - elo_of(mean - reach)) / 2,
                          statistics_superiority(score)};
    return true;
}

static double times_log(int64_t count, double chance)
{
    return count ? (double)count * log(chance) : 0;
}

/* The greatest log-likelihood of the score given the lead. The lead fixes the mean points p, so
 * with 2h for the chance of a draw, a win has p - h and a loss q - h. The likelihood peaks at the
 * smaller root of n h^2 - b h + draws p q. */
static double likelihood(struct score score, double elo)
{
    double p = statistics_chance(elo / ELO_PER_LOGIT), q = 1 - p;
    double draws = (double)score.draws, n = (double)score_played(score);
    double b = draws + (double)score.wins * q + (double)score.losses * p;
    double h = 2 * draws * p * q / (b + sqrt(fmax(0, b * b - 4 * n * draws * p * q)));
    return times_log(score.wins, p - h) + times_log(score.draws, 2 * h) +
           times_log(score.losses, q - h);
}

double sprt_ratio(struct sprt sprt, struct score score)
{
    return likelihood(score, sprt.elo1) - likelihood(score, sprt.elo0);
}

const char *sprt_verdict(struct sprt sprt, struct score score)
{
    double ratio = sprt_ratio(sprt, score);
    return ratio >= SPRT_BOUND ? "H1" : ratio <= -SPRT_BOUND ? "H0" : NULL;
}
