/* Who is doing what to a database, as locks on the file DATABASE-lock. The kernel drops a
 * lock when its holder dies, so nothing here goes stale. They last until db_close(). */
#ifndef SCHEMA_DB_LOCKS_H
#define SCHEMA_DB_LOCKS_H

#include "schema/db/connection.h"

/* Makes this process the database's one daemon, or fails with the pid of the one that is. It
 * first waits for a stand-in to make way. */
bool lock_daemon(struct db *db, struct error *error);

/* The same for a daemon that only stands in until another comes, and must then end. Refuses with
 * ERROR_BUSY if one is there, or on its way. */
bool lock_stand_in(struct db *db, struct error *error);
bool lock_daemon_is_coming(struct db *db);
bool lock_has_stand_in(struct db *db);

/* The running daemon's pid, or 0. Creates nothing. */
long lock_daemon_pid(struct db *db);

/* For a migration: keeps any daemon from starting. Returns false if one is running. */
bool lock_out_daemons(struct db *db);
void lock_let_daemons_in(struct db *db);

/* Marks an imported lot of deals as cared for. */
void lock_import(struct db *db, int64_t lot);
void lock_end_import(struct db *db, int64_t lot);
bool lock_import_is_held(struct db *db, int64_t lot);

/* Marks an upload to a league that has ended, and is not stored yet. Each has a number of its own.
 * After the first call on a connection, any thread may make these two. */
void lock_upload(struct db *db, int64_t league, unsigned number);
void lock_end_upload(struct db *db, int64_t league, unsigned number);
bool lock_has_uploads(struct db *db, int64_t league);

/* What one of Tourney's writers tells the next. */
struct lease {
    int64_t number; /* 0 if there is no word */
    int64_t log_pages;
    double rest_until; /* by clock_seconds() */
};

/* Queues behind Tourney's other writers, and gives the lease before. This is a courtesy: behind one
 * that seems suspended, or without a lock file, the caller goes ahead anyway. */
struct lease lock_take_lease(struct db *db);
void lock_end_lease(struct db *db, double rest_until, int log_pages);

/* The room in the file for schema/db/bulletin.h. Only the daemon posts. */
bool lock_file_post(struct db *db, const void *bytes, size_t size);
size_t lock_file_read(struct db *db, void *bytes, size_t size);

#endif
