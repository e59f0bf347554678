#include "engine/tournament/rating.h"

#include "engine/base/memory.h"
#include "engine/tournament/statistics.h"
#include "engine/tournament/tiers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 100, MOST_HALVINGS = 30 };

/* Of one tier, or of one group. Strengths are in logits. */
struct fit {
    struct tiers *tiers;
    const atomic_bool *stop; /* the long loops end early on it */
    int size, members[LIMIT_PLAYERS];
    double strength[LIMIT_PLAYERS];
    double *information, *spread; /* size by size */
};

struct meetings {
    double games, points, draws;
};

static struct meetings meetings_of(const struct fit *fit, int i, int j)
{
    int player = fit->members[i], opponent = fit->members[j];
    struct score score = *crosstable_at(fit->tiers->table, player, opponent);
    return (struct meetings){tiers_evidence(fit->tiers, player, opponent),
                             (double)score_half_points(score) / 2, (double)score.draws};
}

static double *row(const struct fit *fit, double *matrix, int i)
{
    return matrix + (long)i * fit->size;
}

static double log_likelihood(const struct fit *fit, const double *strength)
{
    double sum = 0;
    for (int i = 0; i < fit->size && !stop_requested(fit->stop); i++) {
        for (int j = 0; j < fit->size; j++) {
            double points = meetings_of(fit, i, j).points, behind = strength[j] - strength[i];
            if (points > 0) /* log(1 + exp(behind)), which would overflow in a long chain */
                sum -= points * (fmax(behind, 0) + log1p(exp(-fabs(behind))));
        }
    }
    return sum;
}

/* Fills in the gradient, the information matrix, and the variance of each pairing's points. */
static void differentiate(struct fit *fit, double *gradient)
{
    for (int i = 0; i < fit->size && !stop_requested(fit->stop); i++) {
        double *information = row(fit, fit->information, i), total = 0;
        gradient[i] = 0;
        for (int j = 0; j < fit->size; j++) {
            struct meetings met = meetings_of(fit, i, j);
            double chance = statistics_chance(fit->strength[i] - fit->strength[j]);
            double weight = met.games * chance * (1 - chance);
            gradient[i] += met.points - met.games * chance;
            total += weight;
            /* Only differences are known. Adding 1 everywhere pins the mean, and changes no
             * difference. */
            information[j] = 1 - weight;
            /* Draws vary less than wins and losses, but even all draws leave some doubt. */
            row(fit, fit->spread, i)[j] = fmax(weight - met.draws / 4, weight / (met.games + 1));
        }
        information[i] += total;
    }
}

static double dot(const double *a, const double *b, int size)
{
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Cholesky's factor L replaces the lower triangle, and its transpose the upper. */
static void factorise(struct fit *fit)
{
    for (int i = 0; i < fit->size && !stop_requested(fit->stop); i++) {
        double *own = row(fit, fit->information, i);
        for (int j = 0; j <= i; j++) {
            double *other = row(fit, fit->information, j), rest = own[j] - dot(own, other, j);
            own[j] = other[i] = j < i ? rest / other[j] : sqrt(fmax(rest, 1e-12));
        }
    }
}

static void solve(const struct fit *fit, double *x)
{
    for (int i = 0; i < fit->size; i++) {
        const double *own = row(fit, fit->information, i);
        x[i] = (x[i] - dot(own, x, i)) / own[i];
    }
    for (int i = fit->size - 1; i >= 0; i--) {
        const double *own = row(fit, fit->information, i);
        x[i] = (x[i] - dot(own + i + 1, x + i + 1, fit->size - i - 1)) / own[i];
    }
}

/* One step of Newton's method, shortened until it helps. Returns false at the top. */
static bool climb(struct fit *fit)
{
    double step[LIMIT_PLAYERS] = {0}, trial[LIMIT_PLAYERS] = {0};
    differentiate(fit, step);
    factorise(fit);
    solve(fit, step);
    if (dot(step, step, fit->size) < 1e-16)
        return false;

    double before = log_likelihood(fit, fit->strength);
    for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        for (int i = 0; i < fit->size; i++)
            trial[i] = fit->strength[i] + ldexp(step[i], -halvings);
        if (log_likelihood(fit, trial) > before) {
            memcpy(fit->strength, trial, sizeof trial);
            return true;
        }
    }
    return false;
}

/* Rates member i against the mix of members in `base`, whose weights add up to 1. */
static struct rating rate(const struct fit *fit, int i, const double *base)
{
    double contrast[LIMIT_PLAYERS] = {0}, variance = 0;
    for (int j = 0; j < fit->size; j++)
        contrast[j] = (j == i) - base[j];
    double elo = ELO_PER_LOGIT * dot(contrast, fit->strength, fit->size);

    solve(fit, contrast); /* now how much a point won by each member moves this rating */
    for (int j = 0; j < fit->size; j++) {
        const double *spread = row(fit, fit->spread, j);
        for (int k = 0; k < j; k++)
            variance += spread[k] * (contrast[j] - contrast[k]) * (contrast[j] - contrast[k]);
    }
    return (struct rating){true, elo, Z_95 * ELO_PER_LOGIT * sqrt(variance)};
}

/* Fits a tier to the matches within it, where the best fit is finite. */
static void fit_tier(struct fit *fit, int tier, double *strength)
{
    const int *start = &fit->tiers->start[tier];
    fit->size = start[1] - start[0];
    for (int i = 0; i < fit->size; i++) {
        fit->members[i] = fit->tiers->players[start[0] + i];
        fit->strength[i] = 0;
    }
    for (int steps = 0; steps < MOST_STEPS && !stop_requested(fit->stop) && climb(fit);)
        steps++;
    for (int i = 0; i < fit->size; i++)
        strength[fit->members[i]] = fit->strength[i];
}

static void rate_group(struct fit *fit, int anchor, struct ratings *ratings)
{
    double gradient[LIMIT_PLAYERS], base[LIMIT_PLAYERS] = {0};
    differentiate(fit, gradient);
    factorise(fit);
    for (int i = 0; i < fit->size; i++)
        base[i] = anchor == RATING_MEAN ? 1.0 / fit->size : fit->members[i] == anchor;
    for (int i = 0; i < fit->size && !stop_requested(fit->stop); i++)
        ratings->of[fit->members[i]] = rate(fit, i, base);
}

static void rate_field(struct fit *fit, int anchor, struct ratings *ratings)
{
    double strength[LIMIT_PLAYERS] = {0};
    for (int tier = 0; tier < fit->tiers->count; tier++)
        fit_tier(fit, tier, strength);
    int group_of[LIMIT_PLAYERS], rated = 0;
    int groups = tiers_arrange(fit->tiers, fit->stop, strength, group_of);
    for (int group = 0; group < groups; group++) {
        fit->size = 0;
        for (int player = 0; player < fit->tiers->table->players; player++) {
            if (group_of[player] == group) {
                fit->members[fit->size] = player;
                fit->strength[fit->size++] = strength[player];
            }
        }
        if (fit->size > 1) {
            rate_group(fit, anchor, ratings);
            rated++;
        }
    }
    if (rated > 1)
        ratings->note = "The players fall into groups that have not met; each group is rated "
                        "around 0, and ratings from different groups cannot be compared.";
    else if (fit->tiers->count > groups)
        ratings->note = "A player or a group of players won or lost every match against the rest, "
                        "so that gap rests on one virtual draw, and may be far wider.";
}

bool rating_fit(const struct crosstable *table, int anchor, const atomic_bool *stop,
                struct ratings *ratings)
{
    struct tiers tiers;
    tiers_find(table, &tiers);
    size_t cells = (size_t)table->players * (size_t)table->players;
    struct fit fit = {.tiers = &tiers,
                      .stop = stop,
                      .information = memory_zeroed(cells, sizeof(double)),
                      .spread = memory_zeroed(cells, sizeof(double))};
    *ratings = (struct ratings){0};
    rate_field(&fit, anchor, ratings);
    free(fit.information);
    free(fit.spread);
    tiers_destroy(&tiers);

    /* Two players get the interval that chess testers quote, split between them. */
    struct duel duel;
    if (table->players == 2 && anchor == RATING_MEAN &&
        statistics_duel(*crosstable_at(table, 0, 1), &duel))
        ratings->of[0].margin = ratings->of[1].margin = duel.margin / 2;
    return !stop_requested(stop);
}
