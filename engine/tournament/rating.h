/* Bradley-Terry ratings, fitted to all results at once, with draws as halves.
 * docs/reference/tournaments.md gives the method. */
#ifndef ENGINE_TOURNAMENT_RATING_H
#define ENGINE_TOURNAMENT_RATING_H

#include "engine/base/limits.h"
#include "engine/base/stop.h"
#include "engine/tournament/crosstable.h"

struct rating {
    bool known;         /* false for a player with no matches */
    double elo, margin; /* margin: half the width of the 95% interval */
};

struct ratings {
    struct rating of[LIMIT_PLAYERS];
    const char *note; /* a sentence on why to take care, or NULL */
};

enum { RATING_MEAN = -1 };

/* Rates against the `anchor` player, or the mean of each connected group for RATING_MEAN. Returns
 * false only if it was stopped; `stop` may be NULL. */
bool rating_fit(const struct crosstable *table, int anchor, const atomic_bool *stop,
                struct ratings *ratings);

#endif
