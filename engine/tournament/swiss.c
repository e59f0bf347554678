/* A Swiss: players of like score meet, never twice. A bye counts as `repeat` wins. A draw always
 * exists for (players + 1) / 2 stages.
 *
 * The bye goes to a player with the fewest points, of those who have had none and without whom the
 * rest can be paired. Then the widest gap in score is the least possible. A quick draft stands if
 * it does both; if not, the bye goes as low as it then can, and each player from the top takes the
 * nearest opponent that leaves such a draw for the rest. */
#include "engine/base/memory.h"
#include "engine/tournament/matching.h"
#include "engine/tournament/schedule.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct swiss {
    int players;
    struct place {
        int player;
        int64_t half_points;
    } places[MATCHING_MOST]; /* in an odd field, the bye is one more player, in last place */
    bool has_met[MATCHING_MOST][MATCHING_MOST]; /* by place */
    struct matching draw;                       /* of places */
};

static int compare_places(const void *left, const void *right)
{
    const struct place *a = left, *b = right;
    if (a->half_points != b->half_points)
        return a->half_points > b->half_points ? -1 : 1;
    return a->player - b->player;
}

static void rank_players(struct swiss *swiss, const struct stage_basis *basis)
{
    int players = swiss->players = basis->table->players;
    struct place *places = swiss->places;
    for (int player = 0; player < players; player++) {
        places[player] = (struct place){player, basis->had_bye[player] ? 2 * basis->repeat : 0};
        for (int opponent = 0; opponent < players; opponent++)
            places[player].half_points +=
                score_half_points(*crosstable_at(basis->table, player, opponent));
    }
    qsort(places, (size_t)players, sizeof *places, compare_places);
    places[players] = (struct place){BYE, 0};
    swiss->draw.size = players + players % 2;

    for (int place = 0; place < players; place++) {
        int player = places[place].player;
        for (int other = 0; other < players; other++) {
            struct score score = *crosstable_at(basis->table, player, places[other].player);
            swiss->has_met[place][other] = score_played(score) + score.voids > 0;
        }
        swiss->has_met[place][players] = swiss->has_met[players][place] = basis->had_bye[player];
    }
}

static int64_t gap_between(const struct swiss *swiss, int place, int other)
{
    if (MAXIMUM(place, other) == swiss->players)
        return 0; /* the bye */
    return llabs(swiss->places[place].half_points - swiss->places[other].half_points);
}

static int64_t widest_gap(const struct swiss *swiss)
{
    int64_t widest = 0;
    for (int place = 0; place < swiss->players; place++)
        widest = MAXIMUM(widest, gap_between(swiss, place, swiss->draw.partner[place]));
    return widest;
}

static void allow_gaps_up_to(struct swiss *swiss, int64_t widest)
{
    for (int place = 0; place < swiss->draw.size; place++)
        for (int other = 0; other < swiss->draw.size; other++)
            swiss->draw.allowed[place][other] = place != other && !swiss->has_met[place][other] &&
                                                gap_between(swiss, place, other) <= widest;
}

/* Joins `place` to the nearest free one in the given direction that it may meet, if any. */
static void join_nearest(struct matching *draw, int place, int step)
{
    for (int other = place + step; other >= 0 && other < draw->size; other += step) {
        if (draw->partner[other] == UNPAIRED && draw->allowed[place][other]) {
            matching_join(draw, place, other);
            return;
        }
    }
}

/* Two who are left over have met, so the lowest pair that can is split between them. While each
 * player may still meet half of the field, counting their options shows that such a pair exists. */
static void join_leftovers(struct matching *draw, int one, int two)
{
    for (int place = draw->size - 1; place >= 0; place--) {
        int partner = draw->partner[place];
        if (partner != UNPAIRED && draw->allowed[one][place] && draw->allowed[two][partner]) {
            matching_join(draw, one, place);
            matching_join(draw, two, partner);
            return;
        }
    }
    assert(false && "too many Swiss stages");
}

static void draft(struct matching *draw, bool has_bye)
{
    for (int place = 0; place < draw->size; place++)
        draw->partner[place] = UNPAIRED;
    if (has_bye)
        join_nearest(draw, draw->size - 1, -1);
    for (int place = 0; place < draw->size; place++)
        if (draw->partner[place] == UNPAIRED)
            join_nearest(draw, place, 1);
    for (int place = 0, waiting = UNPAIRED; place < draw->size; place++) {
        if (draw->partner[place] != UNPAIRED)
            continue;
        if (waiting != UNPAIRED)
            join_leftovers(draw, waiting, place);
        waiting = waiting == UNPAIRED ? place : UNPAIRED;
    }
}

/* Bisects for the least widest gap, and returns it. Leaves a complete draw, with no more allowed.
 */
static int64_t narrow(struct swiss *swiss)
{
    int64_t low = 0, high = widest_gap(swiss);
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        allow_gaps_up_to(swiss, middle);
        if (matching_complete(&swiss->draw))
            high = widest_gap(swiss);
        else
            low = middle + 1;
    }
    allow_gaps_up_to(swiss, high);
    matching_complete(&swiss->draw);
    return high;
}

/* Leaves the bye open only to the lowest score that can take it. */
static void reserve_bye(struct swiss *swiss)
{
    struct matching *draw = &swiss->draw;
    int bye = swiss->players;
    matching_settle(draw, bye, -1);
    int lowest = draw->partner[bye];
    draw->settled[bye] = draw->settled[lowest] = false;
    for (int place = 0; place < bye; place++)
        if (gap_between(swiss, place, lowest) > 0)
            swiss->has_met[place][bye] = swiss->has_met[bye][place] = true;
}

static void choose_draw(struct swiss *swiss)
{
    struct matching *draw = &swiss->draw;
    bool has_bye = swiss->players % 2;
    int last = draw->size - 1, drafted[MATCHING_MOST];
    allow_gaps_up_to(swiss, INT64_MAX);
    draft(draw, has_bye);
    memcpy(drafted, draw->partner, sizeof drafted);
    int64_t drafted_gap = widest_gap(swiss);

    if (has_bye)
        reserve_bye(swiss);
    if (narrow(swiss) == drafted_gap && draw->allowed[last][drafted[last]]) {
        memcpy(draw->partner, drafted, sizeof drafted);
        return;
    }
    if (has_bye)
        matching_settle(draw, last, -1);
    for (int place = 0; place < draw->size; place++)
        if (!draw->settled[place])
            matching_settle(draw, place, 1);
}

static void draw_next(const struct stage_basis *basis, struct stage *stage)
{
    stage->count = 0;
    if (stage->number >= basis->stages)
        return;
    struct swiss *swiss = memory_zeroed(1, sizeof *swiss);
    rank_players(swiss, basis);
    choose_draw(swiss);
    for (int place = 0; place < swiss->players; place++) {
        int partner = swiss->draw.partner[place];
        if (partner > place)
            stage->pairings[stage->count++] =
                (struct pairing){swiss->places[place].player, swiss->places[partner].player};
    }
    free(swiss);
}

const struct schedule swiss_schedule = {
    .name = "swiss",
    .note = "A bye scores as a pairing won outright.",
    .draw = DRAW_BY_STAGE,
    .draw_next = draw_next,
};
