/* For schema/ only: the rows that tell triggers and views of the engine's games, schedules and
 * built-ins. Rows are only ever added, so an older release leaves a newer one's alone. */
#ifndef SCHEMA_DB_REGISTRY_H
#define SCHEMA_DB_REGISTRY_H

#include "schema/db/connection.h"

bool registry_is_current(struct db *db);

/* Within a write transaction. */
void registry_refresh(struct db *db);

#endif
