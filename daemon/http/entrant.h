/* The routes of the entrants' site (docs/reference/routes.md), for a request whose key has been
 * found. Each is about that key's player, and no parameter can name another. */
#ifndef DAEMON_HTTP_ENTRANT_H
#define DAEMON_HTTP_ENTRANT_H

#include "daemon/http/memo.h"
#include "daemon/http/server.h"
#include "schema/db/clock.h"
#include "schema/league/roster.h"

#define ENTRANT_ROUTES "/entrant/"

/* The first refuses what it can from the headers alone, and the second answers a request that ended
 * at that time. They fail only for a fault of ours, whose words are not for an entrant. */
bool entrant_admit(struct db *db, const struct holder *holder, struct exchange *exchange,
                   struct error *error);
bool entrant_answer(struct db *db, struct memo *tables, const struct holder *holder,
                    struct timestamp ended, struct exchange *exchange, struct error *error);

#endif
