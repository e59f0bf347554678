#include "engine/tournament/league.h"

#include "engine/base/memory.h"

int32_t league_last_lap(const struct league *league, int one, int other)
{
    struct league_member a = league->members[one], b = league->members[other];
    if (a.player == b.player || (a.is_trial && b.is_trial))
        return 0;
    return a.is_trial ? a.laps : b.laps;
}

struct pairing league_pairing(int one, int other, int64_t lap)
{
    return (one < other) == (lap % 2 == 1) ? (struct pairing){one, other}
                                           : (struct pairing){other, one};
}

static bool owes(const struct league *league, int one, int other)
{
    return *league_lap(league, one, other) < league_last_lap(league, one, other);
}

int64_t league_next_lap(const struct league *league)
{
    int64_t least = INT32_MAX - 1;
    for (int one = 0; one < league->size; one++)
        for (int other = 0; other < one; other++)
            if (owes(league, one, other))
                least = MINIMUM(least, *league_lap(league, one, other));
    return least + 1;
}

/* Within a lap, the pairs with the same sum go together. Each such set has everyone at most once,
 * so at any moment all have played about as often. */
void league_draw(struct league *league, int64_t most, league_visitor *visit, void *context)
{
    int size = league->size;
    for (int64_t lap; most > 0 && (lap = league_next_lap(league)) < INT32_MAX;) {
        for (int sum = 0; sum < size; sum++) {
            for (int one = 0; most > 0 && one < size; one++) {
                int other = (sum - one + size) % size;
                if (one >= other || !owes(league, one, other) ||
                    *league_lap(league, one, other) >= lap)
                    continue;
                *league_lap(league, one, other) = (int32_t)lap;
                visit(context, league_pairing(one, other, lap), lap);
                most--;
            }
        }
    }
}

const struct schedule league_schedule = {
    .name = "league",
    .note =
        "Only current versions count. Ranks go by share of points, so they are fair to those with matches to come.",
    .caveat = "some may have matches to come; new versions join once they pass their checks",
    .draw = DRAW_BY_LAP,
};
