#include "schema/results/history.h"

#include "schema/db/sql.h"

enum { MOST_MOMENTS = 100 };

/* The moments of the batch ?1, at one seek each. The last row is NULL. */
#define MOMENTS                                                                                    \
    "WITH RECURSIVE moments (at) AS (SELECT min(moment) FROM _moment WHERE batch = ?1 UNION ALL"   \
    " SELECT (SELECT min(moment) FROM _moment WHERE batch = ?1 AND moment > at) FROM moments"      \
    " WHERE at IS NOT NULL) "

/* The one that leaves the smallest gap goes, so that the rest stay spread out. */
static void forget_a_moment(struct db *db, int64_t batch)
{
    sql_run(db,
            MOMENTS "DELETE FROM _moment WHERE batch = ?1 AND moment = (SELECT at FROM"
                    " (SELECT at, lead(at) OVER by_time - lag(at) OVER by_time AS gap,"
                    "  count(*) OVER () AS kept FROM moments WHERE at IS NOT NULL"
                    "  WINDOW by_time AS (ORDER BY at))"
                    " WHERE kept > ?2 AND gap IS NOT NULL ORDER BY gap, at LIMIT 1)",
            batch, MOST_MOMENTS);
}

#define LATEST "(SELECT max(moment) FROM _moment WHERE batch = ?1)"
#define RATED " FROM _entrant WHERE batch = ?1 AND is_ranked = 1 AND elo IS NOT NULL"

bool history_is_behind(struct db *db, int64_t batch)
{
    return sql_number(
               db,
               "SELECT 1 FROM _moment m CROSS JOIN _entrant e ON e.batch = ?1 AND id = entrant"
               " WHERE m.batch = ?1 AND moment = " LATEST " AND NOT is_ranked"
               " AND EXISTS (SELECT 1" RATED ")",
               batch) == 1;
}

void history_record(struct db *db, int64_t batch, int64_t done)
{
    if (!history_is_behind(db, batch) &&
        sql_number(db,
                   "SELECT 1" RATED " AND NOT EXISTS (SELECT 1 FROM _moment m WHERE m.batch = ?1"
                   " AND (moment, entrant, done, m.elo) = (" LATEST ", id, ?2, _entrant.elo))",
                   batch, done) != 1)
        return;
    int64_t latest = sql_number(db, "SELECT " LATEST, batch);
    sql_expect(db, latest <= LIMIT_GAMES, "the moment of a league's ratings");
    sql_run(db,
            "INSERT INTO _moment (batch, moment, done, entrant, elo, elo_margin, rated_at)"
            " SELECT batch, max(?2, ?3 + 1), ?2, id, elo, elo_margin, " SQL_NOW RATED,
            batch, done, latest);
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
        " ON r.batch = ?1 AND r.moment = at AND r.entrant = own.entrant"
        " ORDER BY moment, rated_at",
        batch, entrant);
}
