/* Intervals for shares, and what a score says about two players. */
#ifndef ENGINE_TOURNAMENT_STATISTICS_H
#define ENGINE_TOURNAMENT_STATISTICS_H

#include "engine/tournament/crosstable.h"

#include <stdbool.h>

#define Z_95 1.959963984540054
#define ELO_PER_LOGIT 173.71779276130073 /* 400 / ln 10 */

struct interval {
    double low, high;
};

/* Wilson's 95% interval for a share of `trials` > 0. */
struct interval statistics_wilson(int64_t successes, int64_t trials);

/* Student's t for a 95% interval, with so many degrees of freedom. */
double statistics_student(double freedom);

struct fraction {
    int64_t numerator, denominator;
};

struct fraction statistics_lowest_terms(int64_t part, int64_t whole);

/* The share of points that a player should take with this lead, in logits. */
double statistics_chance(double lead);

struct duel {
    double elo, margin; /* the first player's lead, and half the width of its 95% interval */
    double superiority; /* the likelihood, 0 to 1, that the lead is real */
};

/* Returns false if the score is too short or too one-sided for a finite, non-empty interval. */
bool statistics_duel(struct score score, struct duel *duel);

/* The likelihood of superiority alone, for any score. */
double statistics_superiority(struct score score);

/* A sequential probability ratio test of "the lead is elo1" against "the lead is elo0". */
struct sprt {
    double elo0, elo1;
};

/* ln(0.95 / 0.05): both errors are held to 5%. */
#define SPRT_BOUND 2.9444389791664403

/* The log-likelihood ratio, by exact maximum likelihood under the logistic model. */
double sprt_ratio(struct sprt sprt, struct score score);

/* "H1" or "H0" once the ratio has crossed a bound; until then NULL. */
const char *sprt_verdict(struct sprt sprt, struct score score);

#endif
