/* Who meets whom. Players are numbered as the batch lists them, from 0; earlier is the higher seed.
 * Each schedule has a file of its own, and a line in schedule.c. */
#ifndef ENGINE_TOURNAMENT_SCHEDULE_H
#define ENGINE_TOURNAMENT_SCHEDULE_H

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/tournament/crosstable.h"

enum { BYE = -1 };

struct pairing {
    int first, second; /* `second` may be BYE */
};

/* One stage of a tournament whose pairings depend on earlier results. */
struct stage {
    int number; /* from 1; 0 stands before the first */
    int count;
    struct pairing pairings[LIMIT_PLAYERS];
    int champion; /* once a schedule that has one is over; else BYE */
};

/* What a stage is drawn from. */
struct stage_basis {
    const struct crosstable *table;
    const bool *had_bye; /* by player */
    int64_t repeat, stages;
    bool goes_by_score; /* and not by wins, where one of a pair is to go on */
};

/* When a schedule's matches become known. schema/ has a way of loading and of drawing for each. */
enum draw {
    DRAW_AT_START,
    DRAW_BY_STAGE, /* from the results of the stage before */
    DRAW_BY_LAP,   /* from a field that changes (league.h); they are played in any order */
    DRAW_KINDS,
};

struct schedule {
    const char *name;
    const char *note;   /* a sentence that its standings need, or NULL */
    const char *caveat; /* why they mislead until it is over, if not for the usual reason */
    enum draw draw;

    /* For DRAW_AT_START: pairing `index`, from 0. Past the last, `second` is no player. */
    struct pairing (*pairing_at)(int players, int64_t index);

    /* For DRAW_BY_STAGE: replaces the pairings of a finished stage with the next one's; with none,
     * after the last. */
    void (*draw_next)(const struct stage_basis *basis, struct stage *stage);
};

extern const struct schedule round_robin_schedule, gauntlet_schedule, knockout_schedule,
    swiss_schedule, league_schedule;

/* The schedules in turn, the default first; NULL past the last. */
const struct schedule *schedule_at(int index);

bool schedule_find(const char *name, const struct schedule **schedule, struct error *error);

#endif
