/* Which person on the roster each student in a download is. A student is known by their account
 * once it has been stored. Until then the name decides, and the id where names repeat. */
#ifndef TOOLS_ROSTER_ACCOUNTS_H
#define TOOLS_ROSTER_ACCOUNTS_H

#include "tools/roster/download.h"

/* In one transaction, gives each student a player or a refusal, and stores their accounts. Whoever
 * matches nobody joins the roster. If `player` is not NULL, it is that of the one student. */
bool accounts_match(struct db *db, const struct batch *batch, struct students *students,
                    const char *player, struct error *error);

#endif
