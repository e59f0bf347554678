/* Stored programs. Each is kept once, whatever batches have it, and is found by its key.
 *
 * A key begins with the SHA-256 that users see: of a lone file, what sha256sum gives, and of a
 * folder, that of a list of its files. Then comes what that leaves out: a lone file's run bit and
 * name, or the digest of a folder's empty folders. */
#ifndef SCHEMA_QUEUE_PROGRAMS_H
#define SCHEMA_QUEUE_PROGRAMS_H

#include "engine/base/program.h"
#include "schema/db/db.h"

/* The caller frees it. */
char *programs_key(const struct program *program);

/* Whether two keys are of programs that play alike: of a lone file's name, only the extension
 * matters. */
bool programs_are_alike(const char *key, const char *other);

/* Within a write transaction. */
void programs_store(struct db *db, const char *key, const struct program *program);

/* Within transactions on both: gives another database the program, unless it has it. */
void programs_copy(struct db *from, struct db *to, const char *key);

/* Fails unless what is stored has that key, and is safe to write out. Call program_destroy() either
 * way. */
bool programs_load(struct db *db, const char *key, struct program *program, struct error *error);

#endif
