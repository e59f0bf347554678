/* Putting batches on the queue, through the same views that SQL users insert into. */
#ifndef SCHEMA_ENQUEUE_H
#define SCHEMA_ENQUEUE_H

#include "schema/batch.h"

/* A field left as zero is NULL, and takes the view's default. */
struct request {
    enum batch_kind kind;
    const char *batch; /* NULL for the next free name of the form KIND-N */
    struct value game, priority, max_moves, seed;
    struct value deck, games, keep;
    struct value players, rounds, repeat, schedule, draw_margin, sprt, stages, hands;
};

/* Enqueues a batch of any kind but deals, and loads it. */
bool enqueue_batch(struct db *db, const struct request *request, struct batch *batch,
                   struct error *error);

/* Deals are staged where nobody sees them, in short transactions, and then published in one. Set
 * `db` and zero the rest to start; always end with stage_destroy(). */
struct stage {
    struct db *db;
    int64_t lot, count;
    const struct game *game; /* of the first deal */
    bool mixed, published;

    /* Deals not yet written: the texts of each are a label and two hands, one after another. */
    struct buffer deals, texts;
};

bool stage_add(struct stage *stage, const struct deal *deal, const char *label,
               struct error *error);

/* Adds the staged deals, of which there must be some, to a new or existing batch, and loads it. */
bool stage_publish(struct stage *stage, const struct request *request, struct batch *batch,
                   struct error *error);

/* Clears away what was not published. */
void stage_destroy(struct stage *stage);

#endif
