/* The parts of a field that results can compare. Players share a tier if points have passed both
 * ways between them, directly or through others. So where two tiers met, one won every match: that
 * shows which is above, but not how far. */
#ifndef ENGINE_TOURNAMENT_TIERS_H
#define ENGINE_TOURNAMENT_TIERS_H

#include "engine/base/limits.h"
#include "engine/base/stop.h"
#include "engine/tournament/crosstable.h"

/* A tier has a lower number than any that it beat. */
struct tiers {
    const struct crosstable *table;
    int count, of[LIMIT_PLAYERS];
    int players[LIMIT_PLAYERS], start[LIMIT_PLAYERS + 1]; /* tier by tier, and where each starts */
    double *matches;                                      /* between tiers: count by count */
    int set_by[LIMIT_PLAYERS]; /* by tier, once arranged; -1 for the first of a group */
};

/* `table` must outlive the tiers. */
void tiers_find(const struct crosstable *table, struct tiers *tiers);
void tiers_destroy(struct tiers *tiers);

/* Takes each player's strength within its tier, in logits, and shifts whole tiers. Two that met are
 * given one virtual draw, and end at least as far apart as that implies. Players that matches link
 * get the same `group`, from 0. Returns the number of groups, which is short if it was stopped. */
int tiers_arrange(struct tiers *tiers, const atomic_bool *stop, double *strength, int *group);

/* The two players' matches, as far as the strengths rest on them. Between tiers that is none, or,
 * where one tier was set by the other, all of them and their share of the virtual draw. */
double tiers_evidence(const struct tiers *tiers, int player, int opponent);

#endif
