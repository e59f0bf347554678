/* How far each batch has come, and what it was asked to be. docs/commands.md describes the columns.
 */
#ifndef SCHEMA_QUERY_STATUS_H
#define SCHEMA_QUERY_STATUS_H

#include "schema/queue/batch.h"

enum { EVERY_BATCH = 0 };

/* For schema/ only: how far a row of _batch has come. A hunt ends at whichever of its limits it
 * comes to first, and this is NULL if it has none. */
/* clang-format off */
#define SQL_PERCENT \
    "(SELECT CAST(max(it) AS INTEGER) / 10.0 FROM (SELECT 1000.0 * done / total AS it" \
    " WHERE NOT " SQL_OPEN_ENDED \
    " UNION ALL SELECT 1000 - 1000.0 * " SQL_TIME_LEFT " / (timed_until - timed_from)))"
/* clang-format on */

/* A row a batch. Settings are the columns of `batches`, with the rate and the time left. */
struct rows *report_status(struct db *db, int64_t batch);
struct rows *report_settings(struct db *db, int64_t batch);

#endif
