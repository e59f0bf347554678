/* Batches: finding them, and moving them from state to state. */
#ifndef SCHEMA_QUEUE_BATCH_H
#define SCHEMA_QUEUE_BATCH_H

#include "engine/batch/plan.h"
#include "schema/db/db.h"
#include "schema/db/rows.h"

enum batch_state {
    STATE_QUEUED,
    STATE_RUNNING,
    STATE_PAUSED,
    STATE_DONE,
    STATE_CANCELLED,
    STATE_FAILED,
};

enum { STATE_COUNT = STATE_FAILED + 1 };

/* By enum batch_state, and then NULL. */
extern const char *const batch_state_names[];

struct batch {
    int64_t id;
    char name[NAME_SIZE];
    const struct batch_kind *kind;
    enum batch_state state;
    int64_t priority, total, done;
    int64_t revision;      /* rises with each change to what a league has to play */
    int64_t last_number;   /* past `total` in a league or a part, whose numbers have gaps */
    int64_t history_until; /* a league's matches up to this one had an earlier referee */
    bool is_part, is_refereed;
    bool is_hunt;
    bool is_open_ended;           /* a hunt whose total says nothing of where it will stop */
    bool is_timed;                /* a hunt with a limit on time */
    int64_t found;                /* the game that stopped a hunt, or NUMBER_NONE */
    bool has_stored_code;         /* from the start: a referee, or a final's bots */
    bool takes_hand_ins;          /* so it can be cancelled when done, and resumed when cancelled */
    char identity[IDENTITY_SIZE]; /* shared with its parts; a restored backup may give its id to
                                     another */
    char error[sizeof(struct error)];
};

static inline bool batch_is_runnable(const struct batch *batch)
{
    return batch->state <= STATE_RUNNING;
}

/* "250 of 1,000", or only "250" if it is open-ended. */
struct number_text batch_describe_done(const struct batch *batch);

/* Returns false if there is no such batch. */
bool batch_load(struct db *db, int64_t id, struct batch *batch);

/* Loads the batch that follows `batch`, oldest first; start with its id at 0. */
bool batch_next(struct db *db, struct batch *batch);

/* Refuses an unknown name, listing the valid ones. */
bool batch_find(struct db *db, const char *name, struct batch *batch, struct error *error);

/* The same, in either spelling of its accents. The extension's connections cannot ask that. */
bool batch_find_as_typed(struct db *db, const char *name, struct batch *batch, struct error *error);

/* Ends the message of a name that found nothing with the names that there are. */
void batch_suggest_names(struct db *db, struct error *error);

/* The runnable batch that the daemon will favour, after so many others; or 0. */
int64_t batch_foremost(struct db *db, int64_t skipped);

/* What the daemon follows of a batch. */
struct batch_news {
    int64_t id, priority, revision;
    bool is_runnable, is_queued, has_checks;
};

/* Visits each batch that is new, or has changed its state, priority or revision, since the call
 * that returned `since`; with NUMBER_NONE, each that is runnable. Within a read transaction. */
int64_t batch_visit_news(struct db *db, int64_t since,
                         void (*visit)(void *context, struct batch_news news), void *context);

/* The same of one batch, which may be gone. */
struct batch_news batch_read_news(struct db *db, int64_t id);

enum batch_change { CHANGE_PAUSE, CHANGE_RESUME, CHANGE_CANCEL };

/* Fails if the batch's state rules the change out. Asking for what already holds is no error. */
bool batch_allows(const struct batch *batch, enum batch_change change, struct error *error);

/* Within a write transaction, which fails unless the batch allows it. */
void batch_change(struct db *db, int64_t id, enum batch_change change);

/* Within a write transaction: queues more shuffles, through the views that SQL users insert into.
 * `seconds` is for a hunt, which may be given NUMBER_NONE for either. */
void batch_extend(struct db *db, const struct batch *batch, int64_t games, int64_t seconds);

/* For the daemon, within a write transaction. Each returns false, having done nothing, if the batch
 * is no longer runnable. Starting one also has its waiting versions tried again. */
bool batch_start(struct db *db, int64_t id);
bool batch_fail(struct db *db, int64_t id, const char *reason);

/* Within a write transaction, after a change to what a league has to play: tells the daemon, and
 * reopens the league unless it is paused or cancelled. Returns the new revision. */
int64_t batch_revise(struct db *db, int64_t id);

/* Within a write transaction: queues so many new numbers of a league, and returns the first. */
int64_t batch_add_numbers(struct db *db, int64_t id, int64_t count);

/* The last that a league has given out; 0 for any other batch, and for a part. */
int64_t batch_last_drawn(struct db *db, int64_t id);

/* Within a write transaction: what it has played is now its total. */
void batch_cut_short(struct db *db, int64_t id);

/* Within a write transaction: marks it done, if it has nothing left to play. */
bool batch_finish(struct db *db, int64_t id);

/* Within a write transaction: hides the batch and frees its name. Its rows are left to sweep.h. */
void batch_hide(struct db *db, int64_t id);

#endif
