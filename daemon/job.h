/* A batch as the daemon works on it. The database alone says what has been played, so when anything
 * unexpected happens to a batch, its job is simply dropped, and a new one reads it afresh.
 * A change to a league's field is expected, and only refreshes its job.
 * docs/architecture.md draws a job's states.
 *
 * While it has tasks, other threads may read the first group of fields; the rest is the loop's. */
#ifndef DAEMON_JOB_H
#define DAEMON_JOB_H

#include "daemon/pace.h"
#include "daemon/task.h"
#include "schema/queue/batch.h"
#include "schema/queue/load.h"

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
    bool is_failing;
    bool is_barred;           /* it has work that needs --run-submissions */
    bool is_parked;           /* all that it has left must wait: for that, or for the machine */
    bool exhausted;           /* all that is drawn has been handed out */
    enum pool wants;          /* for its next task */
    struct cursor handed_out; /* its `most` is the size of the next chunk */

    enum { ADVANCE_NOT, ADVANCE_WHEN_EXHAUSTED, ADVANCE_NOW } advance;
    bool is_advancing;
    double retry_at; /* when its waiting versions are to be tried again, or 0 */
    bool has_retried;

    int tasks, playing[POOLS];
    int chunks, checks;           /* of its tasks */
    struct task *oldest, *newest; /* those, in the order that they were handed out */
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

/* The same for the next entry check past `after`, if one is due. Within a transaction. */
bool job_peek_check(struct job *job, struct db *db, int64_t after, struct chunk *chunk);

/* For a chunk or a check: at its start, and when it is freed. */
void job_hand_out(struct job *job, struct task *task);
void job_take_back(struct job *job, struct task *task);

/* Has it look again for what is to be played, from the start. */
void job_rewind(struct job *job);

/* Sizes the next chunks by how long this one took. */
void job_size_chunks(struct job *job, const struct task *task);

/* The next chunk or check that is played and may go to the writer; else NULL. */
struct task *job_take_played(struct job *job);

#endif
