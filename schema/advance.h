/* What happens when a batch has nothing left to play: its next stage is drawn, or it is finished.
 */
#ifndef SCHEMA_ADVANCE_H
#define SCHEMA_ADVANCE_H

#include "schema/db.h"

#include <stdatomic.h>

/* Does nothing if the batch has games left, is over, or `stop` (which may be NULL) gets set. The
 * thinking is done before the write lock is taken. */
bool advance_batch(struct db *db, int64_t batch, const atomic_bool *stop, bool *finished,
                   struct error *error);

#endif
