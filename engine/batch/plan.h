/* A batch's settings: all that is needed to play any of its games by number. Read-only once loaded,
 * so threads may share one. A number that was not given is NUMBER_NONE. */
#ifndef ENGINE_BATCH_PLAN_H
#define ENGINE_BATCH_PLAN_H

#include "engine/batch/kind.h"
#include "engine/cards/deck.h"
#include "engine/tournament/schedule.h"
#include "engine/tournament/statistics.h"

enum keep { KEEP_OUTCOMES, KEEP_POSITIONS, KEEP_SUMMARY };

/* By enum keep, and then NULL. */
extern const char *const keep_names[];

/* One who plays matches: a player of a tournament, or a version in a league. */
struct entrant {
    char *name;
    bool is_bot;
    char *hand; /* in a card tournament */

    /* For a version that was handed in; else NULL. `program` is the key of its stored files. */
    char *program, *protocol, *args;
};

void entrants_free(struct entrant *entrants, size_t count);

/* What a bot is allowed. In a batch, one that is NUMBER_NONE is left to the daemon. */
struct bot_limits {
    int64_t move_timeout, time_bank, match_timeout; /* milliseconds */
    int64_t memory, keep_stderr;                    /* megabytes, and bytes */
};

struct plan {
    const struct batch_kind *kind;
    const struct game *game; /* NULL for deals, which each name their own */
    enum keep keep;
    int64_t priority, seed, max_moves;
    struct deck deck;
    int64_t until_endless, until_moves, for_seconds; /* a hunt's */

    const struct schedule *schedule; /* NULL unless it has matches */
    int64_t rounds, repeat, draw_margin;
    int64_t stages; /* of a Swiss */
    struct bot_limits bots;
    bool ranks_by_score;
    int64_t keep_transcript;
    int64_t seed_line, referee_timeout; /* a league's may change, so each chunk loads its referee */
    bool has_sprt;
    struct sprt sprt;
    int players; /* none where the field changes: each chunk then has its own */
    struct entrant *entrants;
};

/* Frees the entrants. */
void plan_destroy(struct plan *plan);

static inline bool plan_plays_cards(const struct plan *plan)
{
    return !plan->game || plan->game->cards;
}

static inline bool plan_is_refereed(const struct plan *plan)
{
    return game_is_refereed(plan->game);
}

static inline enum draw plan_draw(const struct plan *plan)
{
    return plan->schedule ? plan->schedule->draw : DRAW_AT_START;
}

/* Whether its games are stored in order of number, and none is ever called off. */
static inline bool plan_keeps_order(const struct plan *plan)
{
    return plan_draw(plan) != DRAW_BY_LAP;
}

/* Whether a hunt could stop at any game. */
static inline bool plan_wants_find(const struct plan *plan)
{
    return plan->until_endless == 1 || plan->until_moves > 0;
}

/* Whether it stops at this one. */
static inline bool plan_hunts_for(const struct plan *plan, const struct outcome *game)
{
    if (game->verdict == VERDICT_ENDLESS)
        return plan->until_endless == 1;
    return plan->until_moves > 0 && game->moves >= plan->until_moves &&
           verdict_winner(game->verdict) != SIDE_NONE;
}

/* Makes game `number` of a kind that deals its own. */
void plan_deal(const struct plan *plan, int64_t number, struct deal *deal);

#endif
