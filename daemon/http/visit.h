/* What an entrant's route is given, and the routes themselves. entrant.c lists them by name. */
#ifndef DAEMON_HTTP_VISIT_H
#define DAEMON_HTTP_VISIT_H

#include "daemon/web/route.h"
#include "schema/league/contest.h"
#include "schema/league/versions.h"

/* Of a hand-in, both packed and unpacked. */
enum { ENTRANT_MOST_MB = 16, ENTRANT_MOST_BYTES = ENTRANT_MOST_MB << 20 };

/* A route adds its fields to an open object. */
struct visit {
    struct call call;
    const char *player;
    struct asker asker;
    struct buffer *body;
    struct memo *tables;
    int refusal; /* a status, if the route's failure is one that the entrant is to read */
};

#define visit_refuse(visit, status, error, ...)                                                    \
    ((visit)->refusal = (status), error_refuse(error, __VA_ARGS__))

/* entrant_results.c. The first finds the player's version that the parameter `version` names, else
 * the current one, else the latest. The rest are within a read transaction. */
bool entrant_find_version(struct visit *visit, struct version *version, struct error *error);
bool entrant_me(struct visit *visit, struct error *error);
bool entrant_rules(struct visit *visit, struct error *error);
bool entrant_standings(struct visit *visit, struct error *error);
bool entrant_results(struct visit *visit, struct error *error);
bool entrant_matches(struct visit *visit, struct error *error);
bool entrant_match(struct visit *visit, struct error *error);

/* entrant_changes.c */
bool entrant_submit(struct visit *visit, struct error *error);
bool entrant_promote(struct visit *visit, struct error *error);

#endif
