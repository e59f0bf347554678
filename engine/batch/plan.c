#include "engine/batch/plan.h"

#include <stdlib.h>

const char *const keep_names[] = {"outcomes", "positions", "summary", NULL};

void entrants_free(struct entrant *entrants, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(entrants[i].name);
        free(entrants[i].hand);
        free(entrants[i].program);
        free(entrants[i].protocol);
        free(entrants[i].args);
    }
    free(entrants);
}

void plan_destroy(struct plan *plan)
{
    entrants_free(plan->entrants, (size_t)plan->players);
    plan->entrants = NULL;
    plan->players = 0;
}

void plan_deal(const struct plan *plan, int64_t number, struct deal *deal)
{
    plan->kind->deal(plan, number, deal);
    deal->max_moves = plan->max_moves;
}
