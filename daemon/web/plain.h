/* What a report shows where scripts do not run, as in a mail program: its essentials, as HTML. It
 * reads the queries that the report's JSON does. Each call is within a read transaction. */
#ifndef DAEMON_WEB_PLAIN_H
#define DAEMON_WEB_PLAIN_H

#include "schema/league/versions.h"

#include <time.h>

/* The other parts go between these two. */
void plain_begin(struct buffer *out);
void plain_end(struct buffer *out, time_t now);

/* Its state, and its standings or its statistics. */
void plain_add_batch(struct buffer *out, struct db *db, const struct batch *batch);

/* A player's row in the standings. */
struct plain_place {
    int64_t rank; /* 0 if there is none */
    int64_t played;
    int64_t players, version;
};

/* Only what that player may see: the place, versions, forfeits and opponents. */
void plain_add_player(struct buffer *out, struct db *db, const struct batch *batch,
                      const struct version *version, struct plain_place place);

/* The table and its notes, which are the same for every reader. */
void plain_add_standings(struct buffer *out, struct db *db, const struct batch *batch);

#endif
