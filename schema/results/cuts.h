/* A tuning goes on by cuts. Once its trials have played their laps, a cut drops some and gives
 * the rest more laps, or names the winner and sets it against the current version, or ends it. */
#ifndef SCHEMA_RESULTS_CUTS_H
#define SCHEMA_RESULTS_CUTS_H

#include "schema/db/db.h"

/* Whether any of a league's tunings is ready for one. */
bool cuts_are_due(struct db *db, int64_t batch);

/* Within a write transaction: makes those that are due, and returns whether there were any. */
bool cuts_make(struct db *db, int64_t batch);

/* In a league, how many laps make a block: a referee's seed is played from both seats. */
static inline int64_t cuts_block_laps(bool is_refereed)
{
    return is_refereed ? 2 : 1;
}

/* SQL for what tells one field of the league ?1 from another. */
#define SQL_FIELD                                                                                  \
    "(SELECT history_until || ':' || coalesce((SELECT group_concat(id) FROM"                       \
    " (SELECT id FROM _entrant WHERE batch = ?1 AND is_ranked = 1 ORDER BY id)), '')"              \
    " FROM _batch WHERE id = ?1)"

#endif
