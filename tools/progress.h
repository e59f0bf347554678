/* How far batches have come, and waiting for them, with a progress bar when stderr is a terminal.
 */
#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include "tools/command.h"

/* Several batches, added up. */
struct progress {
    int64_t batches, in_state[STATE_COUNT]; /* of those that have not been deleted */
    struct batch foremost;                  /* the first runnable one, or else the first */
};

struct progress progress_survey(struct db *db, const struct batch_list *list);

/* Says what state they are in, and how to start a daemon if they need one. */
void progress_tell(const struct invocation *call, const struct progress *progress);

/* Fails unless the batch ends as done. A wait also ends when all that is left of a league waits for
 * the machine. Outside any transaction. */
bool progress_wait(const struct invocation *call, int64_t batch, struct error *error);

/* Waits until none of them is left to run, and then fails unless all are done. */
bool progress_wait_for_list(const struct invocation *call, const struct batch_list *list,
                            struct error *error);

/* The same, for a caller that sees to the daemon itself. `tend` is called at each look that finds
 * something left to run, and ends the wait if it fails. */
typedef bool progress_tender(void *context, struct error *error);
bool progress_wait_tending(const struct invocation *call, const struct batch_list *list,
                           progress_tender *tend, void *context, struct error *error);

/* A part of a batch's work. */
struct progress_goal {
    int64_t done, total;
    char *note; /* or NULL; it is said whenever it changes, and the wait frees it */
};

/* Fills in the goal, and returns whether that is still to be reached. */
typedef bool progress_gauge(void *context, struct progress_goal *goal);

/* Fails if the batch stops short of the goal. */
bool progress_wait_for_goal(const struct invocation *call, int64_t batch, progress_gauge *gauge,
                            void *context, struct error *error);

/* Waits until nothing is left to run. Fails if a batch is then failed or paused, or was cancelled
 * meanwhile. */
bool progress_wait_for_all(const struct invocation *call, struct error *error);

#endif
