/* Hands out work as the policy says, and sees each task through to the writer. Runs on the loop. */
#ifndef DAEMON_FLOW_H
#define DAEMON_FLOW_H

#include "daemon/dispatcher.h"

/* Looks for news in the database, and hands out what work it can. */
void flow_run(struct dispatcher *dispatcher);

/* These take back a task from a worker, and from the writer. */
void flow_played(struct task *task);
void flow_written(struct task *task);

/* Drops all jobs, for good. Tasks in flight still come back. */
void flow_stop(struct dispatcher *dispatcher);

#endif
