/* Many batches, as a list that a person can find things in. Those whose names are alike up to the
 * last '/', as a sweep's are, make a group. */
#ifndef SCHEMA_QUERY_OVERVIEW_H
#define SCHEMA_QUERY_OVERVIEW_H

#include "schema/db/db.h"
#include "schema/db/rows.h"

/* Zero-initialise one to take every batch. The texts must last until the rows have been read. */
struct overview_filter {
    const char *search; /* part of the name, whatever the case of A to Z */
    const char *group;  /* its members, each by itself */
    bool only_cards;    /* batches of card games, each by itself */
    const char *among;  /* a JSON array of ids */
};

enum { OVERVIEW_WHOLE = -1 }; /* for `most` */

/* One row: how many `batches` fit, the `results` that they hold, and the `entries` they make. */
struct rows *overview_totals(struct db *db, const struct overview_filter *filter);

/* A row for each group, and each batch that is alone: the `id` of its newest batch, the `ids`
 * of all as JSON, its `group` (NULL if it is one batch), its `section` (queue, stopped or done;
 * they come in that order, and newest first), and how many `batches` it has, with `decks`,
 * `finished`, `done` and `total`. */
struct rows *overview_entries(struct db *db, const struct overview_filter *filter, int64_t skipped,
                              int most);

/* The ids of the batches that have a deck, oldest first. */
struct rows *overview_decks(struct db *db, const struct overview_filter *filter, int64_t skipped,
                            int most);

#endif
