/* A league: a round robin whose field changes. Its matches are drawn in laps, a lap being one match
 * for each pair, so that everyone meets all their opponents once before any twice. */
#ifndef ENGINE_TOURNAMENT_LEAGUE_H
#define ENGINE_TOURNAMENT_LEAGUE_H

#include "engine/tournament/schedule.h"

#include <stddef.h>

struct league {
    int size; /* of the field: current versions and trials, in order of name */
    struct league_member {
        int player; /* the same for versions of one player */
        bool is_trial;
        int32_t laps; /* that it is to play. A trial's count for its opponents too. */
    } * members;
    int32_t *laps; /* size by size: the last lap that each pair has been drawn in */
};

static inline int32_t *league_lap(const struct league *league, int one, int other)
{
    return one < other ? &league->laps[(long)one * league->size + other]
                       : &league->laps[(long)other * league->size + one];
}

/* The last lap that a pair is to play, or 0 if they do not meet. A trial meets the other players'
 * current versions, and no other trial. */
int32_t league_last_lap(const struct league *league, int one, int other);

/* Who of a pair is A in a lap. That alternates, and does not depend on who came first. */
struct pairing league_pairing(int one, int other, int64_t lap);

typedef void league_visitor(void *context, struct pairing pairing, int64_t lap);

/* The earliest lap that some pair has yet to be drawn in; INT32_MAX if there is none. */
int64_t league_next_lap(const struct league *league);

/* Draws up to `most` matches, the earliest laps first, and notes them in `laps`. */
void league_draw(struct league *league, int64_t most, league_visitor *visit, void *context);

#endif
