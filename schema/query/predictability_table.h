/* For schema/ only: the table function predictability(batch, player), which gives the rows of
 * schema/query/predictability.h. */
#ifndef SCHEMA_QUERY_PREDICTABILITY_TABLE_H
#define SCHEMA_QUERY_PREDICTABILITY_TABLE_H

#include <sqlite3.h>

extern const sqlite3_module predictability_module;

#endif
