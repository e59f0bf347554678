/* Notices when the database file is deleted, moved or replaced under a long-lived connection.
 * SQLite would go on writing, to a file that nobody can see or into someone else's. */
#ifndef SCHEMA_SENTRY_H
#define SCHEMA_SENTRY_H

#include "schema/db.h"

#include <sys/stat.h>

struct sentry {
    struct db *db;
    char identity[33];
    struct stat file, wal, shm;
};

void sentry_init(struct sentry *sentry, struct db *db);

/* Fails once the file at the path is no longer ours. Our WAL is then renamed, since SQLite would
 * replay it over a new file there, and the connection is fit only to be closed, after the process's
 * other ones. */
bool sentry_check(struct sentry *sentry, struct error *error);

#endif
