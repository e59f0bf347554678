/* The one thread that writes to the database. It takes tasks by priority and then in order, as many
 * to a transaction as fit in a lease, and hands each back once it is on disk. When it cannot write,
 * it keeps them and tries again; a task that can never be written fails its own batch. Between
 * tasks it sweeps, and looks after the database's files. */
#ifndef DAEMON_WRITER_H
#define DAEMON_WRITER_H

#include "daemon/log.h"
#include "daemon/task.h"
#include "schema/db/bulletin.h"

/* With --drain, a fault that lasts this long ends the run. */
#define GIVE_UP_SECONDS 2.0

struct writer {
    struct channel inbox, *written;
    atomic_bool hurry;      /* asked to stop soon, not when all is tidy */
    atomic_bool has_failed; /* it has logged why, and hands tasks back unwritten */
    atomic_bool has_ended;
    _Atomic enum hindrance hindrance;

    struct db *db;
    bool gives_up;
    struct queue backlog;
    struct trouble trouble;
    uv_thread_t thread;
};

/* The thread uses `db` until writer_join(). It rings the bell of `written` when a flag changes. */
bool writer_start(struct writer *writer, struct db *db, bool gives_up, struct channel *written,
                  struct error *error);

/* Has it end once the inbox is empty. Nothing may be added after this. */
void writer_finish(struct writer *writer);

void writer_join(struct writer *writer);

#endif
