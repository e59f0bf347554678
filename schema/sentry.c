#include "schema/sentry.h"

#include "schema/sql.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define IDENTITY_QUERY "SELECT identity FROM _database"

static void stat_sibling(const struct db *db, const char *suffix, struct stat *file)
{
    char *path = sql_sibling_path(db, suffix);
    if (stat(path, file) != 0)
        *file = (struct stat){0};
    free(path);
}

void sentry_init(struct sentry *sentry, struct db *db)
{
    *sentry = (struct sentry){.db = db};
    struct rows *rows = sql_open(db, IDENTITY_QUERY, NULL, 0);
    while (rows_next(rows))
        snprintf(sentry->identity, sizeof sentry->identity, "%s", rows_text(rows, 0));
    stat_sibling(db, "", &sentry->file);
    stat_sibling(db, "-wal", &sentry->wal);
    stat_sibling(db, "-shm", &sentry->shm);
}

/* `cp` keeps the inode, so look inside. A read that fails halfway through someone's checkpoint
 * proves nothing. */
static bool holds_another_database(const struct sentry *sentry)
{
    sqlite3 *handle = NULL;
    sqlite3_stmt *query = NULL;
    int status = sql_connect(sentry->db->path, SQL_FROZEN, &handle);
    if (status == SQLITE_OK)
        status = sqlite3_prepare_v2(handle, IDENTITY_QUERY, -1, &query, NULL);
    bool other = status == SQLITE_NOTADB || status == SQLITE_ERROR;
    if (status == SQLITE_OK && sqlite3_step(query) == SQLITE_ROW)
        other = strcmp((const char *)sqlite3_column_text(query, 0), sentry->identity) != 0;
    sqlite3_finalize(query);
    sqlite3_close(handle);
    return other;
}

static bool is_lost(struct sentry *sentry)
{
    struct stat file, before = sentry->file;
    stat_sibling(sentry->db, "", &file);
    if (file.st_ino != before.st_ino || file.st_dev != before.st_dev)
        return true;
    sentry->file = file;
    bool written = file.st_size != before.st_size || file.st_mtime != before.st_mtime ||
                   file.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
    return written && holds_another_database(sentry);
}

static bool is_still(const char *path, const struct stat *ours)
{
    struct stat file;
    return stat(path, &file) == 0 && file.st_ino == ours->st_ino;
}

bool sentry_check(struct sentry *sentry, struct error *error)
{
    if (!is_lost(sentry))
        return true;
    struct db *db = sentry->db;
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    error_set(error, ERROR_FAILED, "%s was deleted, moved or replaced while in use", db->path);

    char *wal = sql_sibling_path(db, "-wal"), *shm = sql_sibling_path(db, "-shm");
    char *aside = memory_format("%s.orphan-%ld", wal, (long)getpid());
    if (is_still(wal, &sentry->wal) && rename(wal, aside) == 0)
        error_append(error, "; its latest commits are set aside in %s", aside);
    if (is_still(shm, &sentry->shm))
        unlink(shm);
    free(aside);
    free(shm);
    free(wal);
    return false;
}
