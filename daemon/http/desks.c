#include "daemon/http/desks.h"

#include "engine/base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>

enum { PATIENCE_MS = 500 };

struct waiter {
    const void *who;
    struct db *db; /* once it has been given one */
    pthread_cond_t is_served;
    TAILQ_ENTRY(waiter) line;
};

struct desks {
    pthread_mutex_t mutex;
    TAILQ_HEAD(, waiter) waiters;
    int count;
    struct desk {
        struct db *db;
        const void *who; /* NULL while it is free */
    } each[];
};

struct desks *desks_open(const char *db_path, enum db_access access, int count, atomic_bool *stop,
                         struct error *error)
{
    struct desks *desks = memory_zeroed(1, sizeof *desks + (size_t)count * sizeof *desks->each);
    pthread_mutex_init(&desks->mutex, NULL);
    TAILQ_INIT(&desks->waiters);
    for (; desks->count < count; desks->count++) {
        struct db *db = desks->each[desks->count].db = db_open(db_path, access, NULL, error);
        if (!db) {
            desks_close(desks);
            return NULL;
        }
        db_set_patience(db, PATIENCE_MS);
        db_set_stop(db, stop);
    }
    return desks;
}

void desks_close(struct desks *desks)
{
    if (!desks)
        return;
    for (int i = 0; i < desks->count; i++)
        db_close(desks->each[i].db);
    pthread_mutex_destroy(&desks->mutex);
    free(desks);
}

static struct desk *find(struct desks *desks, const void *who)
{
    for (int i = 0; i < desks->count; i++)
        if (desks->each[i].who == who)
            return &desks->each[i];
    return NULL;
}

static void serve(struct desks *desks)
{
    struct desk *desk;
    for (struct waiter *waiter = TAILQ_FIRST(&desks->waiters); waiter && (desk = find(desks, NULL));
         waiter = TAILQ_NEXT(waiter, line)) {
        if (find(desks, waiter->who))
            continue;
        desk->who = waiter->who;
        waiter->db = desk->db;
        pthread_cond_signal(&waiter->is_served);
    }
}

struct db *desks_take(struct desks *desks, const void *who)
{
    struct waiter waiter = {.who = who, .is_served = PTHREAD_COND_INITIALIZER};
    pthread_mutex_lock(&desks->mutex);
    TAILQ_INSERT_TAIL(&desks->waiters, &waiter, line);
    for (serve(desks); !waiter.db;)
        pthread_cond_wait(&waiter.is_served, &desks->mutex);
    TAILQ_REMOVE(&desks->waiters, &waiter, line);
    pthread_mutex_unlock(&desks->mutex);
    pthread_cond_destroy(&waiter.is_served);
    return waiter.db;
}

void desks_give_back(struct desks *desks, struct db *db)
{
    db_rollback(db);
    pthread_mutex_lock(&desks->mutex);
    for (int i = 0; i < desks->count; i++)
        if (desks->each[i].db == db)
            desks->each[i].who = NULL;
    serve(desks);
    pthread_mutex_unlock(&desks->mutex);
}
