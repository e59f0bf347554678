/* A few connections to the database, which many threads take in turn. Nobody has two at once, so no
 * one client can keep the others waiting. */
#ifndef DAEMON_HTTP_DESKS_H
#define DAEMON_HTTP_DESKS_H

#include "schema/db/db.h"

/* Raising `stop` makes their statements fail. Returns NULL on failure. */
struct desks *desks_open(const char *db_path, enum db_access access, int count, atomic_bool *stop,
                         struct error *error);
void desks_close(struct desks *desks); /* accepts NULL */

/* Waits until one is free, and `who` has no other. Those who may go, go in order of arrival. */
struct db *desks_take(struct desks *desks, const void *who);

/* Ends any transaction. */
void desks_give_back(struct desks *desks, struct db *db);

#endif
