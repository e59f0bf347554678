#include "schema/results/history.h"

#include "schema/db/sql.h"

enum { MOST_MOMENTS = 100 };

/* The moments of the batch ?1, at one seek each. The last row is NULL. */
#define MOMENTS                                                                                    \
    "WITH RECURSIVE moments (at) AS (SELECT min(done) FROM _moment WHERE batch = ?1 UNION ALL"     \
    " SELECT (SELECT min(done) FROM _moment WHERE batch = ?1 AND done > at) FROM moments"          \
    " WHERE at IS NOT NULL) "

/* The one that leaves the smallest gap goes, so that the rest stay spread out. */
static void forget_a_moment(struct db *db, int64_t batch)
{
    sql_run(db,
            MOMENTS "DELETE FROM _moment WHERE batch = ?1 AND done = (SELECT at FROM"
                    " (SELECT at, lead(at) OVER by_time - lag(at) OVER by_time AS gap,"
                    "  count(*) OVER () AS kept FROM moments WHERE at IS NOT NULL"
                    "  WINDOW by_time AS (ORDER BY at))"
                    " WHERE kept > ?2 AND gap IS NOT NULL ORDER BY gap, at LIMIT 1)",
            batch, MOST_MOMENTS);
}

/* The field may change with no match played, and what was recorded before that stays. */
void history_record(struct db *db, int64_t batch, int64_t done)
{
    sql_run(db,
            "INSERT INTO _moment (batch, done, entrant, elo, elo_margin, rated_at)"
            " SELECT batch, ?2, id, elo, elo_margin, " SQL_NOW " FROM _entrant"
            " WHERE batch = ?1 AND is_ranked = 1 AND elo IS NOT NULL ON CONFLICT DO NOTHING",
            batch, done);
    forget_a_moment(db, batch);
}

struct rows *history_of_player(struct db *db, int64_t batch, int entrant)
{
    return sql_query(
        db,
        MOMENTS
        ", own AS MATERIALIZED (SELECT entrant, number AS version FROM _version WHERE batch = ?1"
        "  AND player = (SELECT name FROM _entrant WHERE batch = ?1 AND id = ?2))"
        " SELECT done AS matches, rated_at, version, elo, elo_margin"
        " FROM moments CROSS JOIN own CROSS JOIN _moment r"
        " ON r.batch = ?1 AND r.done = at AND r.entrant = own.entrant"
        " ORDER BY done, rated_at",
        batch, entrant);
}
