/* How many card games there are of each length, in bins. It reads totals only. */
#ifndef SCHEMA_QUERY_HISTOGRAM_H
#define SCHEMA_QUERY_HISTOGRAM_H

#include "schema/queue/batch.h"

/* At most `bins` + HISTOGRAM_EXTRA_BINS rows of from_moves, to_moves, games and at_limit (how many
 * of those games the move limit stopped); then deals and deals_at_limit, which are NULL but for
 * classes. The bins are of one width, and start at 0 unless all the games are far from it. Two more
 * may follow: one for the few longest games, whose to_moves is NULL if it is the last, and one for
 * just the length of a move limit that stopped most games. */
enum { HISTOGRAM_EXTRA_BINS = 3 };
struct rows *report_histogram(struct db *db, int64_t batch, int bins);

/* The same, on bins that suit `other` too: swapping the two batches gives the same bins. */
struct rows *report_histogram_beside(struct db *db, int64_t batch, int64_t other, int bins);

#endif
