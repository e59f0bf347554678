/* Who gets a report of their own. */
#ifndef SCHEMA_QUERY_READERS_H
#define SCHEMA_QUERY_READERS_H

#include "schema/db/db.h"
#include "schema/db/rows.h"

/* One column, `player`: in a league or its final, all who have handed in a program, whatever became
 * of it; in any other tournament, everyone. In order of arrival, so a newcomer moves nobody. */
struct rows *readers_list(struct db *db, int64_t batch);

#endif
