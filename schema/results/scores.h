/* A tournament's scores so far, and its ratings. */
#ifndef SCHEMA_RESULTS_SCORES_H
#define SCHEMA_RESULTS_SCORES_H

#include "engine/tournament/rating.h"
#include "schema/db/db.h"

/* Those who are ranked: in a league, the current versions. */
int scores_players(struct db *db, int64_t batch);

/* A crosstable with a row for each of them. Free it with scores_destroy(). */
struct scores {
    struct crosstable table;
    int entrants[LIMIT_PLAYERS]; /* their ids */
};

void scores_load(struct db *db, int64_t batch, struct scores *scores);
void scores_destroy(struct scores *scores);

/* SQL for a join of the scores `s` of the batch ?1 with their opponents `o`, who are ranked. It is
 * in the order that reads least: a league may have far more versions than a field. */
const char *scores_with_opponents(struct db *db, int64_t batch);

/* SQL for the id of the opponent against whom `player` has done worst. Its %s is that join. */
#define SQL_WORST_OPPONENT(player)                                                                 \
    "(SELECT o.id FROM %s WHERE s.wins + s.draws + s.losses > 0 AND s.player = " player            \
    " ORDER BY 1.0 * (s.wins - s.losses) / (s.wins + s.draws + s.losses),"                         \
    " 1.0 * s.lead / (s.wins + s.draws + s.losses), o.seeding LIMIT 1)"

/* The first player's score against the second. */
struct score scores_duel(struct db *db, int64_t batch);

/* Within a write transaction. */
void scores_store_ratings(struct db *db, int64_t batch, const struct scores *scores,
                          const struct ratings *ratings);

#endif
