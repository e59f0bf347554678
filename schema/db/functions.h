/* The engine's statistics and the daemon's bulletin, as SQL functions on our own connections. The
 * views do not use them. */
#ifndef SCHEMA_DB_FUNCTIONS_H
#define SCHEMA_DB_FUNCTIONS_H

#include "schema/db/connection.h"

struct sqlite3;

/* A step of opening. */
void functions_add(struct db *db);

/* Only nfc(), by which names are found, on any connection. Returns SQLite's status. */
int functions_add_nfc(struct sqlite3 *handle);

#endif
