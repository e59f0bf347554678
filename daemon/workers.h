/* The threads that play chunks, and think out a batch's next stage or its ratings. They are started
 * as they are needed. */
#ifndef DAEMON_WORKERS_H
#define DAEMON_WORKERS_H

#include "daemon/policy.h"

struct workers {
    enum kernel kernel;
    const char *db_path;
    struct channel inbox, *played;
    int threads;
    uv_thread_t thread[MOST_WORKERS + SPARES];
};

void workers_init(struct workers *workers, enum kernel kernel, const char *db_path,
                  struct channel *played);

/* `busy` counts the tasks being played, this one included. */
void workers_play(struct workers *workers, struct task *task, int busy);

/* Waits for the threads to end. */
void workers_destroy(struct workers *workers);

#endif
