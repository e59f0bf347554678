/* For schema/queue/ only: the seeds of a match between versions. They come from a digest, so one
 * seat's tells nothing of the other's. */
#ifndef SCHEMA_QUEUE_SEEDS_H
#define SCHEMA_QUEUE_SEEDS_H

#include "engine/batch/plan.h"

/* `index` tells a pair's matches apart. Stored matches can be played again from these seeds, so
 * they may never change. */
void seeds_draw(const struct plan *plan, int64_t index, const struct entrant *a,
                const struct entrant *b, int64_t seeds[2]);

#endif
