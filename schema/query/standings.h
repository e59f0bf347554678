/* A tournament's tables. These queries read totals, so their time does not grow with the number of
 * matches. docs/reference/output.md describes the columns. */
#ifndef SCHEMA_QUERY_STANDINGS_H
#define SCHEMA_QUERY_STANDINGS_H

#include "schema/queue/batch.h"

/* A row for each pair that has met, among the `most` best players. */
struct rows *report_head_to_head(struct db *db, int64_t batch, int most);

struct rows *report_pairings(struct db *db, int64_t batch);

/* One row if the tournament has two players, else none: Elo difference, superiority, SPRT. */
struct rows *report_duel(struct db *db, int64_t batch);

/* A league's trials that are in play or are of a player's latest tuning, and those players' current
 * versions, in the order that the table would give them. Those that a tuning dropped come last, by
 * how long they lasted: a few lucky matches would otherwise put some at the top. */
struct rows *report_trials(struct db *db, int64_t batch);

/* What to bear in mind of those. */
extern const char report_trials_note[];

/* Rows of the view `tunings`: those that are going on, and then the latest.
 */
struct rows *report_tunings(struct db *db, int64_t batch, int most);

bool report_has_forfeits(struct db *db, int64_t batch);
bool report_has_voids(struct db *db, int64_t batch);

struct standings {
    struct rows *rows;
    char note[256];        /* on the ratings; may be empty */
    struct buffer ratings; /* the rows borrow this */
};

/* Programs get a rank in every row. People are shown places, and nobody has one before playing. */
enum ranks { RANKS_FOR_ALL, RANKS_AS_PLACES };

/* An unfinished tournament of at most `most_to_rate` players is rated on the spot. */
void report_standings(struct db *db, const struct batch *batch, int most_to_rate, enum ranks ranks,
                      struct standings *standings);

/* The same, with only this player's row, and its rank. The row borrows the name. */
void report_standing_of(struct db *db, const struct batch *batch, const char *player,
                        int most_to_rate, struct standings *standings);
/* As report_standings(), but with the rows of the view roster_standings, less its first column. */
void report_roster(struct db *db, const struct batch *batch, int most_to_rate, enum ranks ranks,
                   struct standings *standings);

void standings_destroy(struct standings *standings);

#endif
