/* For schema/ only: the hands and final position of a game whose batch did not keep them. */
#ifndef SCHEMA_QUERY_PLAYED_AGAIN_H
#define SCHEMA_QUERY_PLAYED_AGAIN_H

#include <sqlite3.h>

/* Adds the SQL function _played_again(batch, number, column), for a column of card_games from
 * hand_a to final_table. It holds statements of its own, so remove it before the connection is
 * closed. Both return SQLite's status. */
int played_again_add(sqlite3 *handle);
int played_again_remove(sqlite3 *handle);

#endif
