#include "schema/db/migrate.h"

#include "engine/base/embed.h"
#include "schema/db/analysis.h"
#include "schema/db/definitions.h"
#include "schema/db/guard.h"
#include "schema/db/locks.h"
#include "schema/db/registry.h"
#include "schema/db/sql.h"
#include "schema/db/transaction.h"

#define APPLICATION_ID 1414680153 /* "TRNY" */
#define STAMP "PRAGMA application_id = " SQL_NUMBER(APPLICATION_ID)

EMBED_TEXT(sql_tables_1, "schema/sql/001_tables.sql");
EMBED_TEXT(sql_tables_2, "schema/sql/002_tables.sql");
EMBED_TEXT(sql_tables_3, "schema/sql/003_tables.sql");
EMBED_TEXT(sql_as_format_1, "schema/sql/as_format_1.sql");
EMBED_TEXT(sql_as_format_2, "schema/sql/as_format_2.sql");

/* By version. A released format's tables never change; its overlay grows with each later format. */
static const struct {
    const char *tables, *overlay;
} formats[FORMAT_VERSION + 1] = {
    [1] = {sql_tables_1, sql_as_format_1},
    [2] = {sql_tables_2, sql_as_format_2},
    [3] = {sql_tables_3, NULL},
};

/* 0 for an empty database. */
static int64_t read_version(struct db *db, enum db_access access)
{
    struct rows *rows = sql_open(db,
                                 "SELECT application_id, user_version,"
                                 " EXISTS (SELECT 1 FROM sqlite_schema),"
                                 " EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_round_log')"
                                 " FROM pragma_application_id, pragma_user_version",
                                 NULL, 0);
    if (!rows_next(rows)) {
        if (sqlite3_errcode(db->handle) == SQLITE_NOTADB)
            error_set(&db->error, ERROR_FAILED, "not a Tourney database, nor any SQLite file");
        return 0;
    }
    int64_t application = rows_int(rows, 0), version = rows_int(rows, 1);
    bool is_new = !application && !version && !rows_int(rows, 2);
    bool is_unmarked = !application && rows_int(rows, 3);
    rows_close(rows);

    if (is_unmarked)
        sql_raise(db, ERROR_FAILED,
                  "it lacks Tourney's marks; if it was restored from a .dump, run " STAMP
                  ", and set user_version to that of the original");
    else if (is_new ? access != DB_CREATE : application != APPLICATION_ID || version < 1)
        sql_raise(db, ERROR_FAILED, "not a Tourney database");
    else if (version > FORMAT_VERSION)
        sql_raise(db, ERROR_FAILED,
                  "written by a newer Tourney (format version %d; this one reads up to %d)",
                  (int)version, FORMAT_VERSION);
    return version;
}

/* A trigger of format 1 has an operator that SQLite 3.37 lacks, and to it the whole file is then
 * malformed. With the schema writable, it passes over what it cannot parse. */
static bool must_overlook_a_trigger(struct db *db)
{
    return sqlite3_libversion_number() < 3038000 &&
           sql_first(sql_open(db, "PRAGMA user_version", NULL, 0)) == 1;
}

static void upgrade(struct db *db, int64_t version)
{
    if (must_overlook_a_trigger(db))
        sql_script(db, "DELETE FROM sqlite_schema WHERE name = '_set_players_call'");
    while (++version <= FORMAT_VERSION)
        sql_script(db, formats[version].tables);
    definitions_replace(db);
    if (db->failed && strstr(db->error.text, "already"))
        error_append(&db->error, ", and this Tourney needs that name; rename yours, and try again");
    sql_script(db, sql_text(db, STAMP "; PRAGMA user_version = %d", FORMAT_VERSION));
}

/* All in one transaction, so a kill or a full disk leaves the older format whole. */
static void bring_up_to_date(struct db *db, enum db_access access)
{
    db_begin_alone(db);
    int64_t version = read_version(db, access); /* another process may have got there first */
    bool is_older = version > 0 && version < FORMAT_VERSION;
    if (is_older && !lock_out_daemons(db))
        sql_raise(db, ERROR_FAILED,
                  "it must be upgraded, but an older daemon is playing it. Stop that daemon (pid "
                  "%ld) and try again; nothing is lost",
                  lock_daemon_pid(db));
    if (version < FORMAT_VERSION)
        upgrade(db, version);
    registry_refresh(db);
    analysis_forget(db);
    struct error error;
    if (!db_commit(db, &error))
        sql_fail_with(db, &error);
    if (is_older)
        lock_let_daemons_in(db);
}

static void read_older_file(struct db *db, int64_t version, enum db_access access)
{
    if (access == DB_READ && !db->frozen && !lock_daemon_pid(db)) {
        struct error cause; /* a reader with no room or no right to write can still read */
        bring_up_to_date(db, access);
        if (db_check(db, &cause))
            return;
    }
    db->is_overlaid = true;
    sql_script(db, "PRAGMA temp_store = MEMORY");
    sql_script(db, formats[version].overlay);
    definitions_overlay(db);
}

void migrate(struct db *db, enum db_access access)
{
    if (must_overlook_a_trigger(db))
        sql_script(db, "PRAGMA writable_schema = ON");
    int64_t version = read_version(db, access);
    if (version > 0 || (db->failed && db->error.kind == ERROR_DAMAGED))
        guard_check_log(db);
    if (db->failed)
        return;
    if (version == 0)
        sql_script(db, "PRAGMA page_size = 16384");
    if (db_only_reads(access)) {
        if (version < FORMAT_VERSION)
            read_older_file(db, version, access);
    } else if (version < FORMAT_VERSION || !registry_is_current(db) || analysis_exists(db)) {
        bring_up_to_date(db, access);
    }
    if (!db->is_overlaid)
        sql_script(db, "PRAGMA writable_schema = OFF");
}
