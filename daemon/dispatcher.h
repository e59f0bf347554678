/* The jobs and tasks that the loop has in hand. news.h keeps them true to the database, and flow.h
 * moves them along. */
#ifndef DAEMON_DISPATCHER_H
#define DAEMON_DISPATCHER_H

#include "daemon/bot_task.h"
#include "daemon/job_index.h"
#include "daemon/policy.h"
#include "daemon/workers.h"
#include "daemon/writer.h"
#include "schema/queue/batch_list.h"

/* Fill in the first group and zero the rest. */
struct dispatcher {
    struct policy policy;
    struct bot_settings bots;
    struct bot_cache *bot_cache;
    uv_loop_t *loop;
    struct db *db; /* for reading */
    struct workers *workers;
    struct writer *writer;
    const struct batch_list *only; /* the batches to play; if it is empty, all */
    bool is_draining;

    struct job_index jobs;
    int tasks;
    size_t parked;       /* of the jobs */
    struct queue checks; /* that have yet to start */
    double chores_due;
    bool stopping;

    /* How far it has followed the database. */
    bool is_current;
    int64_t data_version, schema_version, news;
    struct buffer doubts;  /* the ids of batches to look at again */
    struct buffer revised; /* and of those whose jobs are to be refreshed */

    struct trouble trouble;
    bool cannot_read; /* for so long that --drain should give up */
    bool a_batch_failed;
};

struct task *dispatcher_new_task(struct job *job, enum task_kind kind);
void dispatcher_free_task(struct task *task);
void dispatcher_tell_writer(struct task *task);

/* Has the batch looked at again. */
void dispatcher_doubt(struct dispatcher *dispatcher, int64_t id);

/* Has a league's job find out afresh what is called off, and what is due. */
void dispatcher_refresh(struct job *job);

/* Stops the job's play. If its batch is still runnable, the next look makes a new job of it. */
void dispatcher_drop(struct job *job);
void dispatcher_fail(struct job *job, const struct error *error);

/* Call after any change to a job. It may free it. */
void dispatcher_settle(struct job *job);

/* Whether nothing is left that it can run, and no task is in flight. */
bool dispatcher_is_idle(const struct dispatcher *dispatcher);

/* Once it has stopped, and is idle. */
void dispatcher_destroy(struct dispatcher *dispatcher);

#endif
