/* For schema/ only: recognising a Tourney database, and bringing it up to this format version. */
#ifndef SCHEMA_DB_MIGRATE_H
#define SCHEMA_DB_MIGRATE_H

#include "schema/db/connection.h"

/* Writes nothing unless the file is ours, or empty and `access` is DB_CREATE. A reader that may not
 * migrate an older file, or cannot, is given a view of it in today's shape. */
void migrate(struct db *db, enum db_access access);

#endif
