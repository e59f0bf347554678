/* For schema/ only: the SQL functions that deal a game or watch a match again
 * (docs/reference/sql.md).
 *
 * They also make the loadable extension, so they take a bare connection, which may be another
 * program's. They keep nothing of it once a statement has ended: that program would be unable to
 * close a connection on which one of our statements was still prepared. */
#ifndef SCHEMA_QUERY_DEALT_H
#define SCHEMA_QUERY_DEALT_H

#include <sqlite3.h>

/* Adds dealt_a(), dealt_b(), game_moves() and predictability(). Returns SQLite's status. */
int dealt_add_functions(sqlite3 *handle);

/* The same for another program's connection, which also needs nfc() to find a player. */
int dealt_extend_host(sqlite3 *handle);

#endif
