/* The answers behind one player's own report, and behind the entrants' site. They hold only what
 * that player may see. */
#ifndef DAEMON_WEB_PLAYER_H
#define DAEMON_WEB_PLAYER_H

#include "engine/base/json.h"
#include "schema/league/versions.h"

/* How many of the closest matches are replayed, of the worst, and of the forfeits. */
enum { PLAYER_REPLAYS = 5 };

/* How many versions are listed. */
enum { PLAYER_VERSIONS = 50 };

/* Within a read transaction, each adds fields to an open object: player, version, batch, ratings,
 * opponents and forfeits; closest, worst and logs; and a match, from past so many rounds or lines.
 */
void player_add_results(struct json *json, struct db *db, const struct batch *batch,
                        const struct version *version);
void player_add_highlights(struct json *json, struct db *db, const struct batch *batch,
                           const struct version *version);
bool player_add_match(struct json *json, struct db *db, const struct batch *batch,
                      const struct version *version, int64_t number, int64_t after,
                      struct error *error);

#endif
