/* For schema/ only: what the database holds of a batch's games before they are played. There is a
 * file for each source of setups (engine/batch/kind.h), and one for fixtures. Any of the steps may
 * be NULL. */
#ifndef SCHEMA_QUEUE_SETUPS_H
#define SCHEMA_QUEUE_SETUPS_H

#include "engine/batch/chunk.h"
#include "schema/queue/spans.h"

/* The same batch in two databases. */
struct batch_copy {
    struct db *home, *part;
    int64_t home_id, part_id;
};

struct setups {
    /* Fills in the rest of a plan whose numbers are loaded. */
    void (*complete_plan)(struct db *db, int64_t batch, struct plan *plan);

    /* In place of the order of number: as load_find_next(). */
    bool (*find_next)(struct db *db, int64_t batch, const struct cursor *cursor, struct span *span);

    /* Loads the setups of the chunk's first games, and returns how many. */
    size_t (*load)(struct db *db, int64_t batch, const struct plan *plan, struct chunk *chunk);

    /* As load_check(). */
    bool (*load_check)(struct db *db, int64_t batch, const struct plan *plan,
                       const struct cursor *cursor, struct chunk *chunk);

    /* Copy to a part what all games need, and then what each span of its share needs. */
    void (*copy_common)(const struct batch_copy *copy);
    void (*copy_span)(const struct batch_copy *copy, struct span span);

    /* The first number of the span whose setup at home is not the part's, or 0. */
    int64_t (*find_difference)(const struct batch_copy *copy, struct span span);
};

extern const struct setups dealt_setups, given_setups, paired_setups, fixture_setups;

static inline const struct setups *setups_of(const struct plan *plan)
{
    static const struct setups *const by_source[SETUP_SOURCES] = {
        [SETUPS_DEALT] = &dealt_setups,
        [SETUPS_GIVEN] = &given_setups,
        [SETUPS_PAIRED] = &paired_setups,
    };
    return plan_draw(plan) == DRAW_BY_LAP ? &fixture_setups : by_source[plan->kind->setups];
}

#endif
