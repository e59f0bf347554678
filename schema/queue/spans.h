/* Which games of a batch are still to be played, as ranges of numbers. */
#ifndef SCHEMA_QUEUE_SPANS_H
#define SCHEMA_QUEUE_SPANS_H

#include "schema/db/db.h"

struct span {
    int64_t first, last;
};

static inline int64_t span_size(struct span span)
{
    return span.last - span.first + 1;
}

/* How far a reader has come through what is to be played. Games come in order of number, and
 * fixtures by lap first. Fixtures may be added behind a cursor, so it may go back to 0; `is_taken`
 * then says which to pass over. */
struct cursor {
    int64_t stage, number;
    int64_t most; /* to find at once */
    bool (*is_taken)(const void *context, int64_t number);
    const void *context;
};

enum span_role {
    SPAN_TODO,
    SPAN_SHARE, /* what `split` gave to this part */
};

/* The first range past number `after`, cut to start there; false if there is none. */
bool spans_next(struct db *db, int64_t batch, enum span_role role, int64_t after,
                struct span *span);

/* Whether all of the range is still to be played, and in one span. */
bool spans_hold(struct db *db, int64_t batch, struct span span);

int64_t spans_size(struct db *db, int64_t batch, enum span_role role);

/* The rest are for write transactions. */

void spans_add(struct db *db, int64_t batch, enum span_role role, struct span span);

/* Marks a range as played. It is an error if any of it already is. */
void spans_take(struct db *db, int64_t batch, struct span span);

/* Gives up all that is left to play. */
void spans_clear(struct db *db, int64_t batch);

#endif
