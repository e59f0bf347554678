/* Inside a reaper: one launch, from its start until nothing of it is left. */
#ifndef DAEMON_BOTS_PROCESS_CHILD_H
#define DAEMON_BOTS_PROCESS_CHILD_H

#include "daemon/bots/process/launch.h"

/* Closes the streams. Anything that happens on the lifeline ends the child. `filter` is kept from
 * one launch to the next; start it at -1. */
struct fate child_run(const struct launch *launch, const int streams[3], int lifeline, int *filter);

#endif
