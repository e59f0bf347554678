/* A knockout: a seeded bracket, with byes for the top seeds. */
#include "engine/base/memory.h"
#include "engine/tournament/schedule.h"

static int seed_bracket(int players, struct pairing *next)
{
    /* Each doubling of the bracket gives every seed in it the weakest new one as an opponent. */
    int count = 1;
    next[0] = (struct pairing){0, 1};
    for (; 2 * count < players; count *= 2) {
        for (int i = count - 1, to = 2 * i; i >= 0; i--, to -= 2) {
            struct pairing old = next[i];
            next[to] = (struct pairing){old.first, 4 * count - 1 - old.first};
            next[to + 1] = (struct pairing){old.second, 4 * count - 1 - old.second};
        }
    }
    for (int i = 0; i < count; i++)
        if (next[i].second >= players)
            next[i].second = BYE;
    return count;
}

/* More points, then the greater lead in rounds, then the higher seed. By score, the lead comes
 * first. */
static int winner_of(const struct stage_basis *basis, struct pairing pairing)
{
    if (pairing.second == BYE)
        return pairing.first;
    const struct score *score = crosstable_at(basis->table, pairing.first, pairing.second);
    int64_t wins = score->wins - score->losses;
    int64_t edge = wins == 0 || (basis->goes_by_score && score->lead != 0) ? score->lead : wins;
    if (edge == 0)
        return MINIMUM(pairing.first, pairing.second);
    return edge > 0 ? pairing.first : pairing.second;
}

static void draw_next(const struct stage_basis *basis, struct stage *stage)
{
    struct pairing *pairings = stage->pairings;
    if (stage->number == 0) {
        stage->count = seed_bracket(basis->table->players, pairings);
        return;
    }
    if (stage->count == 1)
        stage->champion = winner_of(basis, pairings[0]);
    for (int i = 0; i + 1 < stage->count; i += 2)
        pairings[i / 2] =
            (struct pairing){winner_of(basis, pairings[i]), winner_of(basis, pairings[i + 1])};
    stage->count /= 2;
}

const struct schedule knockout_schedule = {
    .name = "knockout",
    .note =
        "Ranks go by the stage reached. "
        "A tied pairing goes to the greater lead in rounds, and then to the player listed first.",
    .draw = DRAW_BY_STAGE,
    .draw_next = draw_next,
};
