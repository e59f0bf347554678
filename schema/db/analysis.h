/* For schema/ only: what ANALYZE or PRAGMA optimize has noted about our tables. Figures from when
 * a table was small make SQLite scan it for every row once it is large, and our views plan well
 * with none, so we forget them before we add rows. Figures on users' own tables are left alone. */
#ifndef SCHEMA_DB_ANALYSIS_H
#define SCHEMA_DB_ANALYSIS_H

#include "schema/db/connection.h"

bool analysis_exists(struct db *db);

/* Within a write transaction. */
void analysis_forget(struct db *db);

#endif
