/* Any number of deals are enqueued all or nothing: they are staged where nobody sees them, in short
 * transactions, and then published in one. */
#ifndef SCHEMA_STAGE_H
#define SCHEMA_STAGE_H

#include "schema/enqueue.h"

struct stage;

/* The stage writes on a thread of its own, so leave `db` alone until stage_free(). */
struct stage *stage_new(struct db *db);

/* May fail for the sake of an earlier deal. */
bool stage_add(struct stage *stage, const struct deal *deal, const char *label,
               struct error *error);

/* Adds the staged deals, of which there must be some, to a new or existing batch, and loads it. */
bool stage_publish(struct stage *stage, const struct request *request, struct batch *batch,
                   struct error *error);

/* Clears away what was not published. */
void stage_free(struct stage *stage);

#endif
