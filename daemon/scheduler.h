/* Decides what is played next, and sees each chunk through to the writer. Runs on the loop. */
#ifndef DAEMON_SCHEDULER_H
#define DAEMON_SCHEDULER_H

#include "daemon/job.h"
#include "daemon/workers.h"
#include "daemon/writer.h"

struct scheduler_settings {
    int workers;
    const char *bots_folder; /* may be NULL */
    int move_timeout_ms;
};

/* Fill in the first group and zero the rest. */
struct scheduler {
    struct scheduler_settings settings;
    uv_loop_t *loop;
    struct db *db; /* for reading */
    struct workers *workers;
    struct writer *writer;

    struct job **jobs; /* the runnable batches, by id */
    size_t job_count;
    int64_t data_version;
    double next_listing;
    bool is_current, stopping;

    int tasks, on_workers, on_bots;
    size_t bytes;
    uint64_t turns;

    struct trouble trouble;
    bool cannot_read; /* for so long that --drain should give up */
    bool a_batch_failed;
};

/* Looks for news in the database, and hands out what work it can. */
void scheduler_run(struct scheduler *scheduler);

/* These take back a task from a worker, and from the writer. */
void scheduler_played(struct scheduler *scheduler, struct task *task);
void scheduler_written(struct scheduler *scheduler, struct task *task);

/* Drops all jobs, for good. Tasks in flight still come back. */
void scheduler_stop(struct scheduler *scheduler);

/* Whether nothing is left to run, and no task is in flight. */
bool scheduler_is_idle(const struct scheduler *scheduler);

#endif
