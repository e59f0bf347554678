/* The sentences that a tournament's standings need, for the command line and the page alike. */
#ifndef SCHEMA_QUERY_REMARKS_H
#define SCHEMA_QUERY_REMARKS_H

#include "schema/queue/batch.h"

/* Each is NULL where there is nothing to say. */
struct remarks {
    char *verdict;    /* what an SPRT has shown so far, and of whom */
    char *rules;      /* how points and ranks come about, where the table does not show it */
    char *uncounted;  /* which matches count for nothing */
    char *unfinished; /* why the table may yet mislead */
};

void remarks_load(struct db *db, const struct batch *batch, struct remarks *remarks);
void remarks_destroy(struct remarks *remarks);

#endif
