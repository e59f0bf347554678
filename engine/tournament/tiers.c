#include "engine/tournament/tiers.h"

#include "engine/base/memory.h"
#include "engine/tournament/statistics.h"

#include <math.h>
#include <stdlib.h>

enum { NONE = -1, WIDEST_LEAD = 1 << 16, HALVINGS = 52 };

/* Follows points from those who scored them, depth first, and lists each player after all that it
 * leads to. This and gather() are Kosaraju's two passes. */
static void list_from_below(const struct crosstable *table, int *list)
{
    bool seen[LIMIT_PLAYERS] = {false};
    int path[LIMIT_PLAYERS], tried[LIMIT_PLAYERS] = {0}, listed = 0;
    for (int first = 0; first < table->players; first++) {
        if (seen[first])
            continue;
        seen[path[0] = first] = true;
        for (int depth = 0; depth >= 0;) {
            int player = path[depth], other = tried[player]++;
            if (other == table->players)
                list[listed++] = path[depth--];
            else if (!seen[other] && score_half_points(*crosstable_at(table, player, other)))
                seen[path[++depth] = other] = true;
        }
    }
}

/* Makes the next tier: `first`, and whoever has no tier and scored against one of this tier. */
static void gather(struct tiers *tiers, int first)
{
    int tier = tiers->count++, end = tiers->start[tier];
    tiers->of[tiers->players[end++] = first] = tier;
    for (int i = tiers->start[tier]; i < end; i++) {
        for (int other = 0; other < tiers->table->players; other++) {
            const struct score *score = crosstable_at(tiers->table, tiers->players[i], other);
            if (tiers->of[other] == NONE && (score->draws || score->losses))
                tiers->of[tiers->players[end++] = other] = tier;
        }
    }
    tiers->start[tier + 1] = end;
}

static double *matches_between(const struct tiers *tiers, int one, int other)
{
    return &tiers->matches[(long)one * tiers->count + other];
}

void tiers_find(const struct crosstable *table, struct tiers *tiers)
{
    int list[LIMIT_PLAYERS] = {0};
    list_from_below(table, list);
    *tiers = (struct tiers){.table = table};
    for (int player = 0; player < table->players; player++)
        tiers->of[player] = tiers->set_by[player] = NONE;
    for (int i = table->players - 1; i >= 0; i--)
        if (tiers->of[list[i]] == NONE)
            gather(tiers, list[i]);

    tiers->matches = memory_zeroed((size_t)tiers->count * (size_t)tiers->count, sizeof(double));
    for (int player = 0; player < table->players; player++)
        for (int other = 0; other < table->players; other++)
            *matches_between(tiers, tiers->of[player], tiers->of[other]) +=
                (double)score_played(*crosstable_at(table, player, other));
}

void tiers_destroy(struct tiers *tiers)
{
    free(tiers->matches);
}

struct arrangement {
    struct tiers *tiers;
    const atomic_bool *stop;
    const double *strength; /* by player, within its tier */
    int groups, group[LIMIT_PLAYERS];
    double level[LIMIT_PLAYERS]; /* by tier, like `group`, which is NONE until this is set */
};

/* What the lower tier should have scored against the upper, were it `lead` below. */
static double expected_points(const struct arrangement *all, int upper, int lower, double lead)
{
    const struct tiers *tiers = all->tiers;
    double points = 0;
    for (int i = tiers->start[upper]; i < tiers->start[upper + 1]; i++) {
        for (int j = tiers->start[lower]; j < tiers->start[lower + 1]; j++) {
            int winner = tiers->players[i], loser = tiers->players[j];
            int64_t wins = crosstable_at(tiers->table, winner, loser)->wins;
            if (wins)
                points += (double)wins *
                          statistics_chance(all->strength[loser] - all->strength[winner] - lead);
        }
    }
    return points;
}

/* The lead that fits half a point from one match more than the two have played. */
static double least_lead(const struct arrangement *all, int upper, int lower)
{
    double matches = *matches_between(all->tiers, upper, lower);
    double points = matches * 0.5 / (matches + 1), lead = 0, step = WIDEST_LEAD;
    for (int i = 0; i < HALVINGS && !stop_requested(all->stop); i++) {
        step /= 2;
        lead += expected_points(all, upper, lower, lead) > points ? step : -step;
    }
    return lead;
}

/* Sets a tier as near as it may be to the set tiers that beat it (`way` 1) or that it beat (-1).
 * Only the one that holds it furthest off counts, so a tier beyond that one moves nothing. Returns
 * false if it met none. */
static bool settle(struct arrangement *all, int tier, int way)
{
    for (int other = tier - way; other >= 0 && other < all->tiers->count; other -= way) {
        if (all->group[other] == NONE || *matches_between(all->tiers, tier, other) == 0)
            continue;
        double level =
            all->level[other] - way * least_lead(all, MINIMUM(tier, other), MAXIMUM(tier, other));
        if (all->group[tier] == NONE || way * (all->level[tier] - level) > 0) {
            all->level[tier] = level;
            all->group[tier] = all->groups;
            all->tiers->set_by[tier] = other;
        }
    }
    return all->group[tier] != NONE;
}

/* A sweep down sets all that lie below a set tier, and a sweep up all that lie above one. So no
 * tier is ever squeezed between two that are set. Returns whether it set any. */
static bool sweep(struct arrangement *all, int way)
{
    bool has_set = false;
    for (int i = 0; i < all->tiers->count && !stop_requested(all->stop); i++) {
        int tier = way > 0 ? i : all->tiers->count - 1 - i;
        if (all->group[tier] == NONE && settle(all, tier, way))
            has_set = true;
    }
    return has_set;
}

static int largest_unset(const struct arrangement *all)
{
    int largest = NONE, most = 0;
    for (int tier = 0; tier < all->tiers->count; tier++) {
        int size = all->tiers->start[tier + 1] - all->tiers->start[tier];
        if (all->group[tier] == NONE && size > most) {
            largest = tier;
            most = size;
        }
    }
    return largest;
}

int tiers_arrange(struct tiers *tiers, const atomic_bool *stop, double *strength, int *group)
{
    struct arrangement all = {.tiers = tiers, .stop = stop, .strength = strength};
    for (int tier = 0; tier < tiers->count; tier++)
        all.group[tier] = NONE;
    for (int first; !stop_requested(stop) && (first = largest_unset(&all)) != NONE; all.groups++) {
        all.group[first] = all.groups;
        sweep(&all, 1);
        for (int way = -1; sweep(&all, way);)
            way = -way;
    }
    for (int player = 0; player < tiers->table->players; player++) {
        strength[player] += all.level[tiers->of[player]];
        group[player] = all.group[tiers->of[player]];
    }
    return all.groups;
}

double tiers_evidence(const struct tiers *tiers, int player, int opponent)
{
    int one = tiers->of[player], other = tiers->of[opponent];
    double played = (double)score_played(*crosstable_at(tiers->table, player, opponent));
    if (tiers->set_by[one] == other || tiers->set_by[other] == one)
        return played + played / *matches_between(tiers, one, other);
    return one == other ? played : 0;
}
