/* A league's tunings: opening one, and reading how it stands. schema/results/cuts.h runs them. */
#ifndef SCHEMA_LEAGUE_TUNINGS_H
#define SCHEMA_LEAGUE_TUNINGS_H

#include "engine/tournament/combinations.h"
#include "engine/tournament/comparison.h"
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

enum tuning_state {
    TUNING_CHECKING,
    TUNING_CHOOSING,
    TUNING_CONFIRMING,
    TUNING_DONE,
    TUNING_STOPPED
};

struct tuning {
    int64_t id, budget, matches, voids;
    enum tuning_state state;
    int64_t trials, playing;
    char player[NAME_SIZE], measure[32];
    int64_t winner, rival;             /* the numbers of versions, or NUMBER_NONE */
    struct estimate lead, points_lead; /* the second only with throws */
};

bool tunings_load(struct db *db, int64_t batch, int64_t id, struct tuning *tuning);

/* The id of the league's latest, or NUMBER_NONE. They count from 1. */
int64_t tunings_latest(struct db *db, int64_t batch);

/* Whether its winner has been shown to do better than its rival, and no worse in points. */
static inline bool tuning_has_gain(const struct tuning *tuning)
{
    return tuning->lead.mean > tuning->lead.error &&
           !(-tuning->points_lead.mean > tuning->points_lead.error);
}

/* Whether more matches might tell the two apart. */
bool tuning_is_close(const struct tuning *tuning);

/* The id of the player's first other tuning that is going on, or NUMBER_NONE. */
int64_t tunings_find_other(struct db *db, int64_t batch, const struct tuning *tuning);

/* Whether the player has a current version, or one that will be once it has passed its check. */
bool tunings_will_have_rival(struct db *db, int64_t batch, const char *player);

/* What it is doing or, once it is done, what it has found. The caller frees it. */
char *tunings_describe(const struct tuning *tuning);

/* Best first: args, version, matches, margin, margin_error, fate. */
struct rows *tunings_trials(struct db *db, int64_t batch, int64_t id);

/* The entrant of its first trial that is broken, or NUMBER_NONE. */
int64_t tunings_first_broken(struct db *db, int64_t batch, int64_t id);

#endif
