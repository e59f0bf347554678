/* A batch as the daemon works on it. The database alone says what has been played, so when anything
 * unexpected happens to a batch, its job is simply dropped, and a new one reads it afresh.
 * docs/architecture.md draws a job's states.
 *
 * While it has tasks, other threads may read the first group of fields; the rest is the loop's. */
#ifndef DAEMON_JOB_H
#define DAEMON_JOB_H

#include "daemon/pace.h"
#include "daemon/task.h"
#include "schema/queue/batch.h"

struct job {
    int64_t id;
    char identity[IDENTITY_SIZE];
    int64_t schema_version; /* when it was loaded */
    struct plan *plan;      /* NULL until job_load() */
    atomic_bool dropped;
    double timed_until; /* the writer's own */

    int64_t priority, revision;
    char *name;
    bool has_bots;

    bool starting, started; /* the writer has been asked to mark it as running, and has */
    bool held;              /* it is being advanced, or failed */
    bool is_barred;         /* its next match needs --run-submissions; it is held too */
    bool exhausted;         /* every game has been handed out */
    enum pool wants;        /* for its next task */
    int64_t handed_out;     /* the last number */

    size_t next_count; /* of games in a chunk */
    int tasks, chunks, playing[POOLS];
    struct task *oldest, *newest; /* chunks not yet given to the writer, in order */
    struct pace pace;

    uint64_t last_served;
    struct job_heap *heap; /* that it waits in, if any */
    size_t heap_index;

    struct dispatcher *dispatcher;
};

struct job *job_new(int64_t id);
void job_free(struct job *job);

/* Reads the plan and finds the bots in `bots_folder`, which may be NULL. A lasting error means that
 * the batch cannot be played. */
bool job_load(struct job *job, struct db *db, const char *bots_folder, struct error *error);

/* Frees the plan, once no task needs it. It can be loaded again. */
void job_unload(struct job *job);

/* Reads the next chunk, without handing it out, and sets `wants`: a match with a bot is a chunk of
 * its own. If there is none, sets `exhausted`. Call chunk_destroy() in any case. */
bool job_peek(struct job *job, struct db *db, struct chunk *chunk, struct error *error);

void job_hand_out(struct job *job, struct task *task);

/* Sizes the next chunks by how long this one took. */
void job_size_chunks(struct job *job, const struct task *task);

/* The oldest chunk, once it has been played; else NULL. */
struct task *job_take_played(struct job *job);

#endif
