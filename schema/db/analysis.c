#include "schema/db/analysis.h"

#include "schema/db/sql.h"

#define OURS                                                                                          \
    " FROM sqlite_stat1 WHERE tbl IN ('_batch', '_span', '_lot', '_deal', '_outcome', '_position',"   \
    " '_given', '_failure', '_length', '_notable', '_entrant', '_pairing', '_match', '_round_log',"   \
    " '_score', '_bot_log', '_fixture', '_moment', '_player', '_version', '_check', '_program_file'," \
    " '_match_stat', '_contest', '_roster', '_tuning', '_tuned')"

bool analysis_exists(struct db *db)
{
    return sqlite3_table_column_metadata(db->handle, "main", "sqlite_stat1", NULL, NULL, NULL, NULL,
                                         NULL, NULL) == SQLITE_OK &&
           sql_first(sql_open(db, "SELECT 1" OURS, NULL, 0)) == 1;
}

/* This ANALYZE only has the connection load the figures again. */
void analysis_forget(struct db *db)
{
    if (analysis_exists(db))
        sql_script(db, "DELETE" OURS "; ANALYZE sqlite_schema");
}
