/* A connection to a Tourney database. One thread at a time may use one.
 *
 * Errors stick, as on a stdio stream: after the first, statements do nothing and queries find no
 * rows, until db_check() or db_commit() reports it and clears it. So functions in schema/ that take
 * no struct error are steps, whose failure the caller learns of there. */
#ifndef SCHEMA_DB_CONNECTION_H
#define SCHEMA_DB_CONNECTION_H

#include "engine/base/error.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

struct db;

enum db_access {
    DB_READ_AS_IS, /* never migrates the file */
    DB_READ,
    DB_WRITE,
    DB_CREATE,
};

static inline bool db_only_reads(enum db_access access)
{
    return access <= DB_READ;
}

/* Absolute, with symbolic links resolved. */
const char *db_path(const struct db *db);

/* From now on, give up on a lock after this long, with ERROR_BUSY. */
void db_set_patience(struct db *db, int milliseconds);

/* From now on, statements fail once this flag is raised. NULL ends that. */
void db_set_stop(struct db *db, atomic_bool *stop);

/* Changes whenever another connection commits. */
int64_t db_data_version(struct db *db);

/* Changes when a table or view is made or dropped, and when a backup is restored. */
int64_t db_schema_version(struct db *db);

bool db_check(struct db *db, struct error *error);

#endif
