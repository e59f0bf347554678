/* What the logs of matches say of their players: what they threw, when they led, and how they could
 * have been foreseen. */
#ifndef ENGINE_THROWS_HABITS_H
#define ENGINE_THROWS_HABITS_H

#include "engine/throws/match.h"

enum { HABITS_TENTHS = 10, HABITS_PREDICTORS = 6 };

/* How each of some simple built-ins would have done against one side's throws, summed over any
 * number of matches. It starts as zeros. A lead is rounds won less rounds lost. */
struct foresight {
    int64_t rounds;
    int64_t leads[HABITS_PREDICTORS];
};

/* Adds a match, which each predictor begins with a blank memory. */
void foresight_watch(struct foresight *foresight, const struct buffer *log, enum side side,
                     int signs);
void foresight_add(struct foresight *sum, const struct foresight *part);

struct habit {
    const char *predictor; /* the best, or a simpler one that is nearly as good; NULL if none */
    int64_t lead;          /* that predictor's */
    int64_t luck;          /* the greatest lead that is put down to luck */
};

/* Of so many `verdicts` that are read together, any names a predictor of random throws under one
 * time in 1000. */
struct habit foresight_judge(const struct foresight *foresight, int64_t verdicts);

/* Whether a side makes the same throws in every match, as a bot does that ignores its seed. No
 * predictor sees that, since each forgets a match. It starts as zeros. */
struct routine {
    struct buffer throws; /* those of the longest match */
    int64_t repeats;      /* throws that were as in an earlier match */
    bool is_broken;
};

void routine_watch(struct routine *routine, const struct buffer *log, enum side side);
bool routine_is_fixed(const struct routine *routine);
void routine_destroy(struct routine *routine);

/* Of one match. */
struct habits {
    int64_t throws[THROW_COUNT];
    int64_t leads[HABITS_TENTHS]; /* within each tenth of the match */
    struct habit habit;
};

struct habits habits_find(const struct buffer *log, enum side side, int signs);

#endif
