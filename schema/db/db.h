/* Opening and closing a Tourney database. This is the header for users of a connection. */
#ifndef SCHEMA_DB_DB_H
#define SCHEMA_DB_DB_H

#include "schema/db/transaction.h"

/* The path from --db (or NULL), else $TOURNEY_DB, else tourney.db. */
const char *db_choose_path(const char *option);

/* Opens the database, migrating it if it is older; returns NULL on failure. Someone else's file, or
 * a newer format, is left untouched. The connection waits for other users' locks for as long as it
 * takes, calling `on_long_wait` (which may be NULL) when that has been a few seconds. */
struct db *db_open(const char *path, enum db_access access, void (*on_long_wait)(void),
                   struct error *error);

void db_close(struct db *db);

/* For a reader that polls: one with no right to write may be seeing the file as it was opened.
 * Fails the connection if the file is gone. */
void db_catch_up(struct db *db);

#endif
