/* How far each batch has come, and what it was asked to be. docs/reference/output.md describes the
 * columns.
 */
#ifndef SCHEMA_QUERY_STATUS_H
#define SCHEMA_QUERY_STATUS_H

#include "schema/queue/batch.h"

enum { EVERY_BATCH = 0 };

/* A row a batch. Settings are the columns of `batches`, with the rate and the time left. */
struct rows *report_status(struct db *db, int64_t batch);
struct rows *report_settings(struct db *db, int64_t batch);

/* One row for a set of batches, given as a JSON array of ids: how many `batches` still exist, and
 * how many are in each state, under its name. Then `foremost`, the id of the first runnable one or
 * else of the first, and the set's `state`, `percent`, `rate`, `seconds_left`, `waiting_for` and
 * `playing`. Each of those is NULL where there is no telling. */
struct rows *report_progress(struct db *db, const char *ids);

#endif
