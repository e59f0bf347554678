#include "schema/db/db.h"

#include "schema/db/clock.h"
#include "schema/db/functions.h"
#include "schema/db/guard.h"
#include "schema/db/locks.h"
#include "schema/db/migrate.h"
#include "schema/db/sql.h"
#include "schema/db/wal.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LONG_WAIT_SECONDS 3.0

const char *db_choose_path(const char *option)
{
    const char *path = option ? option : getenv("TOURNEY_DB");
    return path && (*path || option) ? path : "tourney.db";
}

/* SQLite's own handler backs off to 100 ms, and so misses the gaps between bulk writes. */
static int wait_for_lock(void *context, int tries)
{
    struct db *db = context;
    if (tries == 0)
        db->waiting_since = clock_seconds();
    double waited = clock_seconds() - db->waiting_since;
    if (db->patience && waited * 1000 >= db->patience)
        return 0;
    if (waited > LONG_WAIT_SECONDS && db->on_long_wait) {
        db->on_long_wait();
        db->on_long_wait = NULL;
    }
    clock_sleep(waited < 1 ? 0.002 : 0.01);
    return 1;
}

static bool has_wal_file(const struct db *db)
{
    char *wal = sql_sibling_path(db, "-wal");
    bool exists = access(wal, F_OK) == 0;
    free(wal);
    return exists;
}

static bool is_writable(const char *path)
{
    char *copy = memory_copy_text(path);
    bool writable = access(path, W_OK) == 0 && access(dirname(copy), W_OK) == 0;
    free(copy);
    return writable;
}

/* A reader too opens for writing where it may, because a read-only connection cannot clear away the
 * -wal and -shm files that it makes. Where it cannot make them, the file is read as it stands. */
static void open_file(struct db *db, enum db_access access)
{
    db->frozen = db_only_reads(access) && !is_writable(db->path) && !has_wal_file(db);
    int flags = SQLITE_OPEN_READWRITE | (access == DB_CREATE ? SQLITE_OPEN_CREATE : 0);
    if (sql_connect(db->path, db->frozen ? SQL_FROZEN : flags, &db->handle) != SQLITE_OK) {
        sql_fail(db);
        return;
    }
    free(db->path);
    db->path = memory_copy_text(sqlite3_db_filename(db->handle, "main"));
    sqlite3_busy_handler(db->handle, wait_for_lock, db);
    wal_watch(db);
    functions_add(db);
}

static bool check_file(const char *path, enum db_access access, struct error *error)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (!exists && errno != ENOENT)
        return error_fail(error, "%s: %s", path, strerror(errno));
    if (!*path || (exists && !S_ISREG(file.st_mode)))
        return error_refuse(error, "'%s' is not a file", path);
    if (access != DB_CREATE && (!exists || file.st_size == 0))
        return error_refuse(error,
                            "there is no database at '%s'; name one with --db, or make one with "
                            "'tourney init' or 'tourney enqueue'",
                            path);
    return true;
}

/* A daemon whose file has just been deleted is about to clear its log away. */
static void wait_for_old_daemon(struct db *db)
{
    double deadline = clock_seconds() + LONG_WAIT_SECONDS;
    while (access(db->path, F_OK) != 0 && lock_daemon_pid(db) && clock_seconds() < deadline)
        clock_sleep(0.01);
}

static void start(struct db *db, enum db_access access)
{
    if (!db->failed)
        open_file(db, access);
    migrate(db, access);
    sql_script(db, "PRAGMA secure_delete = OFF");
    db->only_reads = db_only_reads(access);
    sql_script(db, db->only_reads ? "PRAGMA query_only = ON" : "PRAGMA temp_store = MEMORY");
    if (!db->only_reads)
        wal_enable(db);
    guard_note_files(db);
}

struct db *db_open(const char *path, enum db_access access, void (*on_long_wait)(void),
                   struct error *error)
{
    if (!check_file(path, access, error))
        return NULL;
    struct db *db = memory_zeroed(1, sizeof *db);
    char *resolved = realpath(path, NULL);
    db->path = resolved ? resolved : memory_copy_text(path);
    db->lock_file = -1;
    db->on_long_wait = on_long_wait;

    wait_for_old_daemon(db);
    guard_wait_for_holders(db);
    bool had_wal = has_wal_file(db);
    start(db, access);
    if (db_check(db, error))
        return db;
    /* Closing would fold someone else's WAL into their file. */
    if (had_wal && db->handle)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    error_prefix(error, "%s", path);
    db_close(db);
    return NULL;
}

void db_close(struct db *db)
{
    if (!db)
        return;
    if (db->handle) {
        db_rollback(db);
        guard_prepare_to_close(db);
    }
    sql_forget_all(db);
    sqlite3_close(db->lock_holder); /* first, so that it is never the one to tidy up */
    sqlite3_close(db->handle);
    if (db->lock_file >= 0)
        close(db->lock_file);
    free(db->bulletin);
    free(db->path);
    free(db);
}

void db_catch_up(struct db *db)
{
    guard_expect_files(db);
    if (!db->frozen || db->failed)
        return;
    sql_forget_all(db);
    sqlite3_close(db->handle);
    start(db, DB_READ_AS_IS);
}
