/* Finding a tournament's matches, and what its bots wrote during one. */
#ifndef SCHEMA_QUERY_MATCHES_H
#define SCHEMA_QUERY_MATCHES_H

#include "schema/queue/batch.h"

/* Names are NULL for anyone, and stand for either seat. `ana` is every version of a player, and
 * `ana@2` is one. */
struct match_filter {
    const char *player, *opponent;
    int64_t stage;  /* 0 for any; in a league, the lap */
    int64_t tuning; /* 0 for any. Otherwise `ana@2` is that version as it played in the tuning. */
    bool forfeits;  /* by either side; or void */
    bool current;   /* not history, and a side that is not given a version has its current one */
};

/* Refuses a batch that has no matches, and a name that is not in it. */
bool matches_check_filter(struct db *db, const struct batch *batch,
                          const struct match_filter *filter, struct error *error);

enum { EVERY_MATCH = -1 };

/* Rows of the view `matches` in order of number: at most `most`, from those numbered above `after`.
 * The rows borrow the filter's names. */
struct rows *matches_list(struct db *db, int64_t batch, const struct match_filter *filter,
                          int64_t after, int most);

/* The number of the first match above `after`, or NUMBER_NONE. */
int64_t matches_next(struct db *db, int64_t batch, const struct match_filter *filter,
                     int64_t after);

/* Goes back through up to `count` matches that are numbered `from` or less, and gives the number
 * of the last that it reaches; NUMBER_NONE if there is none. */
int64_t matches_count_back(struct db *db, int64_t batch, const struct match_filter *filter,
                           int64_t from, int count);

/* That match's row of the view `matches`, if it has one. */
struct rows *matches_one(struct db *db, int64_t batch, int64_t number);

/* One row, if the filter names anyone who has played: player, opponent, and their wins, draws and
 * losses, whatever the stage or the ending. The row borrows the names. */
struct rows *matches_score(struct db *db, int64_t batch, const struct match_filter *filter);

/* What a filter can choose from: the names in order, and the highest stage. */
struct rows *matches_players(struct db *db, int64_t batch);
int64_t matches_stages(struct db *db, int64_t batch);

/* Rows of the view `bot_logs` for one match, A's first. `player` may be NULL, and is borrowed. */
struct rows *matches_logs(struct db *db, int64_t batch, int64_t number, const char *player);

#endif
