#include "schema/results/voids.h"

#include "schema/db/sql.h"
#include "schema/queue/batch.h"

#include <stdlib.h>

/* A forfeit shows nothing: it may come before the referee would have failed. */
static bool has_seen_one_through(struct db *db, int64_t batch)
{
    return sql_number(db,
                      "SELECT 1 FROM _score s WHERE batch = ?1 AND wins + draws + losses > forfeits"
                      " + (SELECT forfeits FROM _score"
                      "    WHERE batch = ?1 AND player = s.opponent AND opponent = s.player)",
                      batch) == 1;
}

bool voids_add(struct db *db, int64_t batch, const struct chunk *chunk, size_t count)
{
    bool goes_on = true;
    for (const struct match *match = chunk->matches; match < chunk->matches + count; match++) {
        if (match->ending != MATCH_VOID)
            continue;
        int64_t voids = sql_number(
            db, "UPDATE _batch SET voids = voids + 1 WHERE id = ? RETURNING voids", batch);
        if (voids % VOIDS_TO_FAIL != 0 || has_seen_one_through(db, batch))
            continue;
        char *reason = memory_format("%s matches are void, and none has been played to its end: %s",
                                     number_grouped(voids).text, match->detail);
        goes_on &= !batch_fail(db, batch, reason);
        free(reason);
    }
    return goes_on;
}
