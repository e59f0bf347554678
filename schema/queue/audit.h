/* Whether a batch's stored numbers agree with one another. A number that is merely out of range is
 * caught where it is read. These fail the connection with ERROR_DAMAGED. */
#ifndef SCHEMA_QUEUE_AUDIT_H
#define SCHEMA_QUEUE_AUDIT_H

#include "engine/batch/plan.h"
#include "schema/db/db.h"

/* Its totals, against what it has left to play. This reads no results. */
void audit_progress(struct db *db, int64_t batch, const struct plan *plan);

/* For a part: that, and its card games against their totals. This reads them all. */
void audit_part(struct db *db, int64_t batch, const struct plan *plan);

#endif
