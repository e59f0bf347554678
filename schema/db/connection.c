#include "schema/db/connection.h"

#include "engine/base/stop.h"
#include "schema/db/sql.h"

const char *db_path(const struct db *db)
{
    return db->path;
}

void db_set_patience(struct db *db, int milliseconds)
{
    db->patience = milliseconds;
}

static int is_stopped(void *stop)
{
    return stop_requested(stop);
}

void db_set_stop(struct db *db, atomic_bool *stop)
{
    enum { STEPS_BETWEEN_LOOKS = 10000 };
    sqlite3_progress_handler(db->handle, STEPS_BETWEEN_LOOKS, stop ? is_stopped : NULL, stop);
}

int64_t db_schema_version(struct db *db)
{
    return sql_first(sql_open(db, "PRAGMA schema_version", NULL, 0));
}

int64_t db_data_version(struct db *db)
{
    return sql_first(sql_open(db, "PRAGMA data_version", NULL, 0));
}

bool db_check(struct db *db, struct error *error)
{
    if (!db->failed)
        return true;
    *error = db->error;
    db->failed = false;
    return false;
}
