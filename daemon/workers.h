/* The threads that play chunks. They are started as they are needed. */
#ifndef DAEMON_WORKERS_H
#define DAEMON_WORKERS_H

#include "daemon/task.h"

/* Threads beyond --workers, for batches that would otherwise wait behind one enormous game. */
enum { SPARE_WORKERS = 4, MOST_WORKERS = 1024 };

struct workers {
    enum kernel kernel;
    struct channel inbox, *played;
    int threads;
    uv_thread_t thread[MOST_WORKERS + SPARE_WORKERS];
};

void workers_init(struct workers *workers, enum kernel kernel, struct channel *played);

/* `busy` counts the chunks being played, this one included. */
void workers_play(struct workers *workers, struct task *task, int busy);

/* Waits for the threads to end. */
void workers_destroy(struct workers *workers);

#endif
