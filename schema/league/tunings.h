/* A league's tunings: opening one, and reading how it stands. schema/results/cuts.h runs them. */
#ifndef SCHEMA_LEAGUE_TUNINGS_H
#define SCHEMA_LEAGUE_TUNINGS_H

#include "engine/tournament/combinations.h"
#include "schema/queue/batch.h"

/* What is asked for. */
struct tuning_request {
    const char *pattern;
    struct combinations combinations;
    int64_t budget; /* in matches; NUMBER_NONE for the usual one */
};

/* The same tuning of the same program, if that is going on or has ended with the field as it is
 * now; else NUMBER_NONE. */
int64_t tunings_find(struct db *db, int64_t batch, const char *player, const char *key,
                     const char *protocol, const struct tuning_request *request);

/* Within a write transaction: adds a tuning that has no trials yet, and returns its id. It refuses
 * a budget that is too small, and a player who has no opponent. */
int64_t tunings_open(struct db *db, int64_t batch, const char *player,
                     const struct tuning_request *request);

enum tuning_state { TUNING_CHECKING, TUNING_CHOOSING, TUNING_CONFIRMING, TUNING_DONE };

struct tuning {
    int64_t id, budget, matches;
    enum tuning_state state;
    int64_t trials, playing;
    char player[NAME_SIZE], measure[32];
    int64_t winner, rival;   /* the numbers of versions, or NUMBER_NONE */
    double lead, lead_error; /* NAN if not known */
};

bool tunings_load(struct db *db, int64_t batch, int64_t id, struct tuning *tuning);

/* The id of the league's latest, or NUMBER_NONE. They count from 1. */
int64_t tunings_latest(struct db *db, int64_t batch);

/* Whether its winner has been shown to do better than the current version. */
static inline bool tuning_has_gain(const struct tuning *tuning)
{
    return tuning->lead > tuning->lead_error;
}

/* What it is doing or, once it is done, what it has found. The caller frees it. */
char *tunings_describe(const struct tuning *tuning);

/* Best first: args, version, matches, margin, margin_error, fate. */
struct rows *tunings_trials(struct db *db, int64_t batch, int64_t id);

/* The entrant of its first trial that is broken, or NUMBER_NONE. */
int64_t tunings_first_broken(struct db *db, int64_t batch, int64_t id);

#endif
