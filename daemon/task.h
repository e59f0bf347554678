/* A piece of work on its way between the loop, the workers and the writer. The thread that has
 * taken a task from a channel owns it; the loop frees it in the end. */
#ifndef DAEMON_TASK_H
#define DAEMON_TASK_H

#include "engine/batch/chunk.h"

#include <uv.h>

enum task_kind {
    TASK_START,   /* mark the batch as running, and have its waiting versions tried again */
    TASK_CHUNK,   /* play, then store */
    TASK_CHECK,   /* play a version's entry check, then store its verdict */
    TASK_ADVANCE, /* draw the next matches, or finish the batch */
    TASK_FAIL,    /* mark the batch as failed */
    TASK_HUMAN,   /* store a person's match; it has no job */
};

/* Where a task is played. */
enum pool { POOL_WORKERS, POOL_BOTS, POOL_CHECKS, POOLS };

struct task {
    enum task_kind kind;
    struct job *job;
    int64_t priority;
    struct task *next; /* in a queue */

    /* While a chunk or a check is played, or an advance is thought out. */
    enum pool pool;
    size_t bytes; /* of memory, set aside for it */
    double begun, seconds;
    struct task *next_playing;
    struct bot_match *bots;
    char *paths[2]; /* of bots in the daemon's folder */

    struct chunk chunk;
    struct task *later; /* the job's next chunk or check */
    enum { TASK_UNPLAYED, TASK_PLAYED, TASK_WITH_WRITER } progress;
    bool is_called_off; /* by a change to its league */

    struct advance *advance;
    struct human_match *human;

    char *failure; /* if set, the writer marks the batch as failed for this reason instead */
    int hindered;  /* or, if this is a league's entrant, has only that one wait */
    bool alone;    /* it gets a transaction of its own */

    enum written {
        WRITTEN_NOT,     /* the job is out of date */
        WRITTEN_NO_NEWS, /* there was nothing to store, or to draw */
        WRITTEN,
        WRITTEN_TO_THE_END, /* the batch is over: done, or failed */
    } written;
};

/* First in, first out. Zero-initialise one. */
struct queue {
    struct task *first, *last;
};

void queue_add(struct queue *queue, struct task *task);
struct task *queue_take(struct queue *queue); /* NULL if it is empty */

/* Adds it behind those of its priority, and ahead of those below. */
void queue_add_by_priority(struct queue *queue, struct task *task);

/* A queue between threads. The dispatcher bounds how many tasks exist, so adding never waits. */
struct channel {
    uv_mutex_t mutex;
    uv_cond_t changed;
    struct queue queue;
    bool closed;
    uv_async_t *bell; /* rung on each addition, if a loop is the reader */
};

void channel_init(struct channel *channel, uv_async_t *bell);
void channel_destroy(struct channel *channel);
void channel_add(struct channel *channel, struct task *task);

/* Stops readers from waiting; what was added can still be taken. */
void channel_close(struct channel *channel);
bool channel_is_closed(struct channel *channel);

#define WAIT_FOREVER (-1.0)

/* NULL if none comes in time, or the channel is closed and empty. */
struct task *channel_take(struct channel *channel, double seconds);

#endif
