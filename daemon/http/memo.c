#include "daemon/http/memo.h"

#include "schema/db/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { LEAGUES = 8, LIFE_OVER_COST = 20 };

struct memo {
    struct note {
        pthread_mutex_t mutex;
        struct batch batch;
        struct buffer text;
        double good_until;
    } notes[LEAGUES];
};

struct memo *memo_new(void)
{
    struct memo *memo = memory_zeroed(1, sizeof *memo);
    for (int i = 0; i < LEAGUES; i++)
        pthread_mutex_init(&memo->notes[i].mutex, NULL);
    return memo;
}

void memo_free(struct memo *memo)
{
    for (int i = 0; i < LEAGUES; i++) {
        pthread_mutex_destroy(&memo->notes[i].mutex);
        buffer_destroy(&memo->notes[i].text);
    }
    free(memo);
}

static double thread_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* It may lag behind a league that is being played, and behind no other. */
static bool is_good(const struct note *note, const struct batch *batch)
{
    const struct batch *then = &note->batch;
    return clock_seconds() < note->good_until && strcmp(then->identity, batch->identity) == 0 &&
           then->state == batch->state &&
           (batch_is_runnable(batch) ||
            (then->revision == batch->revision && then->done == batch->done));
}

bool memo_add(struct memo *memo, struct call *call, void (*add)(struct call *call),
              struct error *error)
{
    struct note *note = &memo->notes[(uint64_t)call->batch.id % LEAGUES];
    struct buffer *text = &call->json->text;
    size_t start = text->size;
    bool is_added = true;
    pthread_mutex_lock(&note->mutex);
    if (is_good(note, &call->batch)) {
        buffer_add(text, note->text.bytes, note->text.size);
    } else {
        double before = thread_seconds();
        add(call);
        is_added = db_check(call->db, error);
        note->batch = call->batch;
        note->good_until =
            is_added ? clock_seconds() + LIFE_OVER_COST * (thread_seconds() - before) : 0;
        buffer_cut(&note->text, 0);
        buffer_add(&note->text, text->bytes + start, text->size - start);
    }
    pthread_mutex_unlock(&note->mutex);
    return is_added;
}
