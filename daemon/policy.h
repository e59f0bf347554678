/* Whose turn it is, and how much may be in flight. It does no I/O, and time is passed in. No call
 * looks at every job, so a long queue costs nothing. */
#ifndef DAEMON_POLICY_H
#define DAEMON_POLICY_H

#include "daemon/job_heap.h"

enum {
    MOST_WORKERS = 1024,
    MOST_BOT_MATCHES = 64, /* each takes several of the usual 1024 descriptors */
    SPARES = 4,            /* for batches that would otherwise wait behind an enormous game */
    MOST_CHECKS = 8,       /* entry checks at once, */
    SPARE_CHECKS = 16,     /* besides this many slow ones */
};

struct policy {
    int sizes[POOLS], spares[POOLS];

    struct job_heap ready[POOL_CHECKS]; /* by the pool that they want; checks have a queue */
    struct job_heap backed_up;          /* those with as many chunks in flight as they may have */
    struct task *playing;
    size_t bytes;    /* set aside by all tasks */
    uint64_t served; /* tasks, so far */
};

/* With 0 for `bot_matches`, there are as many as workers, with some to spare. */
struct policy policy_new(int workers, int bot_matches);
void policy_destroy(struct policy *policy);

/* Call after any change to a job: it waits in the right heap, or in none if it has no work. */
void policy_file(struct policy *policy, struct job *job);

/* Whether there is room in the pool, and memory, for the job's next task. */
bool policy_admits(const struct policy *policy, const struct job *job, double now);

struct decision {
    struct job *job; /* NULL if there is nothing to do */
    bool interrupts; /* the job is to be dropped, to make way for a more urgent one; else fed */
};

struct decision policy_decide(const struct policy *policy, double now);

/* The same for one of this job's entry checks. */
struct decision policy_decide_check(const struct policy *policy, struct job *job, double now);

/* A task joins the checks' pool or the one that its job wants, and leaves it. Its `bytes` stay set
 * aside until the caller takes them off. */
void policy_start(struct policy *policy, struct task *task, double now);
void policy_end(struct policy *policy, struct task *task);

/* The highest among the jobs that have work to hand out or in play; INT64_MIN if there are none. */
int64_t policy_top_priority(const struct policy *policy);

int policy_count_playing(const struct policy *policy, enum pool pool);

#endif
