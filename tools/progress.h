/* Waiting for batches, with a progress bar when stderr is a terminal. */
#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include "tools/command.h"

/* Fails unless the batch ends as done. Outside any transaction. */
bool progress_wait(const struct invocation *call, int64_t batch, struct error *error);

/* Waits until nothing is left to run. Fails if a batch is then failed or paused, or was cancelled
 * meanwhile. */
bool progress_wait_for_all(const struct invocation *call, struct error *error);

#endif
