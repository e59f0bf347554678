/* A user's own SQL. */
#ifndef SCHEMA_QUERY_USER_QUERY_H
#define SCHEMA_QUERY_USER_QUERY_H

#include "schema/queue/batch.h"

/* One statement that only reads. NULL if it is refused. */
struct rows *report_query(struct db *db, const char *sql, struct error *error);

/* A batch's card games, chosen by a user's own condition. */
struct selection {
    int64_t *numbers; /* the caller frees them, whatever happens */
    size_t count;
    enum keep keep; /* which says what games the condition could see */
};

/* `condition` is SQL on card_games, or NULL for every game, and can only read. Games come by number
 * unless it ends with an ORDER BY. Hands and final positions that were not kept are computed. */
bool selection_load(struct db *db, const struct batch *batch, const char *condition, int64_t most,
                    struct selection *selection, struct error *error);

#endif
