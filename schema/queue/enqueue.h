/* Putting batches on the queue, through the same views that SQL users insert into. */
#ifndef SCHEMA_QUEUE_ENQUEUE_H
#define SCHEMA_QUEUE_ENQUEUE_H

#include "engine/base/program.h"
#include "engine/batch/settings.h"
#include "schema/queue/batch_list.h"

struct request {
    const struct batch_kind *kind;
    const char *batch;                    /* NULL for the next free name of the form KIND-N */
    struct value settings[SETTING_COUNT]; /* one left as zero is NULL, and takes the default */
    const struct program *referee;        /* to be stored with it, or NULL */
};

/* Enqueues a batch of any kind but deals, and loads it. */
bool enqueue_batch(struct db *db, const struct request *request, struct batch *batch,
                   struct error *error);

/* Enqueues a batch for each deck before the NULL, or none at all, and adds them to `batches`. They
 * are named BATCH/DECK, have consecutive ids, and share one seed. */
bool enqueue_decks(struct db *db, const struct request *request, char *const *decks,
                   struct batch_list *batches, struct error *error);

/* One row, which says what a script needs to know of a batch that it has enqueued. */
struct rows *enqueue_receipt(struct db *db, int64_t batch);

/* Deals that are in the database and in no batch yet (schema/queue/import.h). */
struct lot {
    int64_t id, count;
    const struct game *game; /* of the first deal */
    bool mixed;
};

/* Adds the lot to a new or existing batch, loads that, and commits the caller's transaction. */
bool enqueue_lot(struct db *db, const struct request *request, const struct lot *lot,
                 struct batch *batch, struct error *error);

#endif
