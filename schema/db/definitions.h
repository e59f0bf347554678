/* For schema/db/ only: the views and triggers. They hold no data, so they stand once, in their
 * current form, in schema/sql/views.sql, triggers.sql and the two files that that names, and are
 * made afresh on every upgrade. */
#ifndef SCHEMA_DB_DEFINITIONS_H
#define SCHEMA_DB_DEFINITIONS_H

#include "schema/db/connection.h"

/* Within a write transaction. Users' own views and triggers stay; if one of their tables or views
 * has the name of a new view of ours, theirs is kept and ours is left out. */
void definitions_replace(struct db *db);

/* Makes the views of results for this connection alone, hiding those in the file. */
void definitions_overlay(struct db *db);

#endif
