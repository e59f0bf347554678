/* For schema/db/ and the daemon: notices when the database's files are no longer the ones in use.
 * SQLite would go on writing where nobody can see, or replay one file's log over another file.
 *
 * There are three checks. A connection notes which files it opened, and they must still be in place
 * whenever it commits or closes. Nobody may open the database while another program still holds it
 * with a -wal or -shm file that has been deleted. And a log must belong to its file. For that, the
 * row in _database counts our commits, and says how many of them the file itself already held when
 * the log was begun: a file with fewer is an older copy that has been put in its place. */
#ifndef SCHEMA_DB_GUARD_H
#define SCHEMA_DB_GUARD_H

#include "schema/db/connection.h"

/* Steps of opening, in this order: before the first read, after it, and last. */
void guard_wait_for_holders(struct db *db);
void guard_check_log(struct db *db);
void guard_note_files(struct db *db);

/* These fail the connection: if one of its files has gone, and if the format has changed. */
void guard_expect_files(struct db *db);
void guard_expect_format(struct db *db);

/* A step of committing a write. */
void guard_mark_commit(struct db *db);

/* Call with the write lock held, by any connection, once the whole log is in the file. */
void guard_note_checkpoint(struct db *db);

/* A step of closing, which SQLite ends by copying the log into the file and deleting it. */
void guard_prepare_to_close(struct db *db);

/* For the daemon, between transactions: all of the above, and also notices a file that has been
 * overwritten in place. If the database file is no longer ours, our log is renamed, out of the new
 * file's way. After a failure, the connection is fit only to be closed. */
bool guard_patrol(struct db *db, struct error *error);

#endif
