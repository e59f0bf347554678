#include "schema/query/readers.h"

#include "schema/db/sql.h"

struct rows *readers_list(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT name AS player FROM _entrant e"
                     " LEFT JOIN _version v ON v.batch = ?1 AND v.entrant = e.id"
                     " WHERE e.batch = ?1 AND (v.entrant IS NULL OR v.program IS NOT NULL)"
                     " GROUP BY name ORDER BY min(e.id)",
                     batch);
}
