/* What a batch's results add up to. These queries read totals and single rows, so their time does
 * not grow with the number of games. docs/reference/output.md describes the columns. */
#ifndef SCHEMA_QUERY_STATS_H
#define SCHEMA_QUERY_STATS_H

#include "schema/queue/batch_list.h"

/* What a batch's figures stand on. */
enum basis {
    BASIS_SAMPLE,  /* random deals */
    BASIS_CHOSEN,  /* a user's deals or players, which may or may not be a sample of anything */
    BASIS_EXACT,   /* every deal that there is */
    BASIS_PARTIAL, /* some of every deal, in order: neither exact nor a sample */
};

enum basis stats_basis(struct db *db, int64_t id);

/* One row: counts, shares with intervals or as exact fractions, quantiles of length, deck, seed and
 * `basis` (sample, chosen, exact or partial). Then come the sentences to show with the figures,
 * each NULL where it does not apply: `basis_note` and `seat_note` go with the shares, and
 * `longest_note` with the lengths. Last come `class_size` and the counts as deals, for a batch of
 * classes, what a hunt has `found`, `max_moves`, and A's `lead` over B with its interval. */
struct rows *report_stats(struct db *db, int64_t batch);

enum stats_order { ORDER_LEAD, ORDER_DRAWS, ORDER_LENGTH };

/* By enum stats_order, and then NULL. */
extern const char *const stats_order_names[];

/* Puts the least first: the lead nearest to 0, share of draws or mean length. Batches that lack the
 * figure come last. Within the transaction that chose them. */
void stats_sort(struct db *db, struct batch_list *list, enum stats_order order);

/* The longest won games, or the first endless ones. */
struct rows *report_notable(struct db *db, int64_t batch, bool endless, int most);

struct rows *report_failures(struct db *db, int64_t batch, int most);

#endif
