/* Pointing out the matches of a refereed batch that count for nothing. */
#ifndef TOOLS_OUTPUT_UNCOUNTED_H
#define TOOLS_OUTPUT_UNCOUNTED_H

#include "schema/queue/batch.h"

/* On stderr, if there are any. */
void uncounted_tell(struct db *db, const struct batch *batch);

#endif
