#include "schema/db/guard.h"

#include "schema/db/clock.h"
#include "schema/db/log_owner.h"
#include "schema/db/sql.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LOST "%s%s was deleted, moved or replaced while in use"
#define HOLDER_PATIENCE_SECONDS 3.0

static const char *const suffixes[DB_FILES] = {"", "-wal", "-shm"};

/* All zeros if there is no such file. */
static struct stat stat_sibling(const struct db *db, const char *suffix)
{
    char *path = sql_sibling_path(db, suffix);
    struct stat file;
    if (stat(path, &file) != 0)
        file = (struct stat){0};
    free(path);
    return file;
}

static bool is_same_file(struct stat a, struct stat b)
{
    return a.st_ino == b.st_ino && a.st_dev == b.st_dev;
}

static bool is_gone(const struct db *db, enum db_file which)
{
    return db->files[which].st_ino &&
           !is_same_file(db->files[which], stat_sibling(db, suffixes[which]));
}

static bool lacks_log_files(const struct db *db)
{
    return !stat_sibling(db, "-wal").st_ino || !stat_sibling(db, "-shm").st_ino;
}

/* Every connection to a file in WAL mode holds a read lock on these bytes, until it closes. Returns
 * the pid of one that does, which is 0 if it cannot be seen from here; or -1 if there is none. */
static long find_holder(const char *path)
{
    struct flock lock = {.l_type = F_WRLCK, .l_start = 0x40000002, .l_len = 510};
    char mode = 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    bool held = pread(fd, &mode, 1, WAL_MODE_OFFSET) == 1 && mode == WAL_MODE &&
                fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type == F_RDLCK;
    close(fd);
    return held ? lock.l_pid : -1;
}

/* A holder may be just about to make those files, or be a daemon that is about to stop. */
void guard_wait_for_holders(struct db *db)
{
    double deadline = clock_seconds() + HOLDER_PATIENCE_SECONDS;
    for (long pid; !db->failed && lacks_log_files(db) && (pid = find_holder(db->path)) >= 0;) {
        if (clock_seconds() > deadline)
            sql_raise(db, ERROR_FAILED,
                      "its -wal or -shm file was deleted while the program with pid %ld had it "
                      "open, so commits could be lost. End that program, and try again",
                      pid);
        clock_sleep(0.005);
    }
}

/* Asks the log that we have open, since a daemon may just have moved it away from its path. */
static bool has_log(const struct db *db)
{
    sqlite3_file *log = NULL;
    sqlite3_int64 size = 0;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    return log && log->pMethods && log->pMethods->xFileSize(log, &size) == SQLITE_OK && size > 0;
}

/* Remembers what the file must hold, going by the log. */
static void read_claim(struct db *db)
{
    db->claim_version = db_data_version(db);
    struct rows *rows =
        sql_open(db, "SELECT identity, commits, commits_in_file FROM _database", NULL, 0);
    if (!rows_next(rows))
        return;
    /* With this read open, no log can be folded in and removed: if there is none, the file holds
     * all that we see. */
    bool is_logged = has_log(db);
    snprintf(db->claim.identity, sizeof db->claim.identity, "%s", rows_text(rows, 0));
    db->claim.commits = rows_int(rows, is_logged ? 2 : 1);
    db->checkpointed_version = is_logged ? db->checkpointed_version : db->claim_version;
    rows_close(rows);
}

/* Someone may restore a backup through SQLite as we look, so a claim that fails is read again. */
static bool log_is_foreign(struct db *db)
{
    while (!db->failed && !log_belongs(db->path, &db->claim)) {
        int64_t version = db_data_version(db);
        if (version == db->claim_version || db->failed)
            return true;
        read_claim(db);
    }
    return false;
}

void guard_check_log(struct db *db)
{
    read_claim(db);
    /* Over a file whose pages lie otherwise, a foreign log cannot even be read. */
    bool is_garbled = db->failed && sqlite3_errcode(db->handle) == SQLITE_CORRUPT && has_log(db);
    db->failed &= !is_garbled;
    if (is_garbled || (has_log(db) && log_is_foreign(db)))
        sql_raise(db, ERROR_FAILED,
                  "its -wal file was left by another database, or by a later state of this one, "
                  "and would corrupt it. That log may hold results. If you meant to replace the "
                  "database, stop whatever uses it, and move the -wal and -shm files to another "
                  "folder; if not, put back the file that they belong to");
}

void guard_note_files(struct db *db)
{
    read_claim(db);
    for (enum db_file which = 0; which < (db->frozen ? DB_FILE_WAL : DB_FILES); which++)
        db->files[which] = stat_sibling(db, suffixes[which]);
}

void guard_expect_files(struct db *db)
{
    int moved = 0;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    for (enum db_file which = 0; which < DB_FILES; which++)
        if (moved || is_gone(db, which))
            sql_raise(db, ERROR_FAILED, LOST, db->path, suffixes[which]);
}

void guard_expect_format(struct db *db)
{
    int64_t version = sql_first(sql_open(db, "PRAGMA user_version", NULL, 0));
    if (version != FORMAT_VERSION)
        sql_raise(db, ERROR_FAILED,
                  "%s has changed to format %d, and this Tourney writes format %d; start the "
                  "release that made the change",
                  db->path, (int)version, FORMAT_VERSION);
}

void guard_note_checkpoint(struct db *db)
{
    db->checkpointed_version = db_data_version(db);
}

/* The claim rises only if nobody has committed since the file held everything. So it is never
 * carried over from before a restore. */
void guard_mark_commit(struct db *db)
{
    guard_expect_files(db);
    sql_run(
        db,
        "UPDATE _database SET commits = commits + 1, commits_in_file = iif(?, commits, commits_in_file)",
        db->checkpointed_version == db_data_version(db));
    db->checkpointed_version = 0;
}

/* A deleted log lives on through our descriptor, so its commits can still be copied to the file:
 * unless someone has begun another log, or has put another file there. */
static bool can_rescue_log(struct db *db)
{
    if (!is_gone(db, DB_FILE_WAL) || stat_sibling(db, "-wal").st_size > 0 ||
        !log_belongs(db->path, &db->claim))
        return false;
    read_claim(db);
    return !db->failed && log_belongs(db->path, &db->claim);
}

/* Whatever is now at the paths of files that have gone is not ours to fold in or delete. */
void guard_prepare_to_close(struct db *db)
{
    bool is_lost = db->is_overwritten || is_gone(db, DB_FILE_MAIN);
    if (!is_lost && can_rescue_log(db)) {
        db->patience = (int)(1000 * HOLDER_PATIENCE_SECONDS);
        sqlite3_wal_checkpoint_v2(db->handle, "main", SQLITE_CHECKPOINT_FULL, NULL, NULL);
    }
    if (is_lost || is_gone(db, DB_FILE_WAL) || is_gone(db, DB_FILE_SHM))
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

/* `cp` keeps the inode, so after any write to the file, look inside. */
static bool is_overwritten(struct db *db)
{
    struct stat file = stat_sibling(db, ""), before = db->files[DB_FILE_MAIN];
    db->files[DB_FILE_MAIN] = file;
    bool written = file.st_size != before.st_size || file.st_mtime != before.st_mtime ||
                   file.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
    if (written && log_is_foreign(db))
        return true;
    if (written || db_data_version(db) != db->claim_version)
        read_claim(db);
    return false;
}

static void set_log_aside(struct db *db, struct error *error)
{
    char *wal = sql_sibling_path(db, "-wal"), *shm = sql_sibling_path(db, "-shm");
    char *aside = memory_format("%s.orphan-%ld", wal, (long)getpid());
    /* The index goes first, so that nobody can pair it with a new log. */
    if (!is_gone(db, DB_FILE_SHM))
        unlink(shm);
    if (!is_gone(db, DB_FILE_WAL) && rename(wal, aside) == 0)
        error_append(error,
                     "; its latest commits are set aside in %s. If it was moved, rename that to "
                     "NEW-NAME-wal before opening it",
                     aside);
    free(aside);
    free(shm);
    free(wal);
}

static bool has_lost_lock_file(const struct db *db)
{
    struct stat lock;
    return fstat(db->lock_file, &lock) == 0 && !is_same_file(lock, stat_sibling(db, "-lock"));
}

bool guard_patrol(struct db *db, struct error *error)
{
    struct error passing; /* a read that fails proves nothing */
    bool keeps_log = !is_gone(db, DB_FILE_WAL) && !is_gone(db, DB_FILE_SHM);
    bool is_lost =
        is_gone(db, DB_FILE_MAIN) || (keeps_log && (db->is_overwritten = is_overwritten(db)));
    db_check(db, &passing);
    if (is_lost) {
        error_set(error, ERROR_FAILED, LOST, db->path, "");
        set_log_aside(db, error);
        return false;
    }
    guard_expect_files(db);
    if (has_lost_lock_file(db))
        sql_raise(db, ERROR_FAILED, LOST, db->path, "-lock");
    if (!db_check(db, error)) {
        error_append(error, "; start the daemon again, and it will go on from what is stored");
        return false;
    }
    bool has_changed = sql_first(sql_open(db, "PRAGMA user_version", NULL, 0)) != FORMAT_VERSION;
    if (!db_check(db, &passing) || !has_changed)
        return true;
    guard_expect_format(db);
    return db_check(db, error);
}
