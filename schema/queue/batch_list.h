/* Several batches, as a user chooses them: by names, and by patterns such as 'sweep-*'. */
#ifndef SCHEMA_QUEUE_BATCH_LIST_H
#define SCHEMA_QUEUE_BATCH_LIST_H

#include "schema/queue/batch.h"

/* Zero-initialise one to start. */
struct batch_list {
    struct batch_entry {
        int64_t id;
        bool is_named; /* and not just matched by a pattern */
    } * entries;
    size_t count, capacity;
};

void batch_list_add(struct batch_list *list, int64_t id);
bool batch_list_has(const struct batch_list *list, int64_t id);
void batch_list_destroy(struct batch_list *list);

/* As a JSON array, which is how a query takes a set of batches. The caller frees it. */
char *batch_list_ids(const struct batch_list *list);

/* Fills an empty list, in the order of the words and with no batch twice; with no words, it takes
 * every batch. A word is the batch of that name if there is one, and else a shell's pattern, whose
 * batches come oldest first. Refuses a word that finds nothing. Within a transaction. */
bool batch_list_choose(struct batch_list *list, struct db *db, char *const *words, int word_count,
                       struct error *error);

#endif
