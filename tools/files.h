/* Files that the commands write. */
#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include "engine/error.h"

#include <sys/types.h>

bool file_write(const char *path, const char *text, mode_t mode, struct error *error);
bool file_rename(const char *from, const char *to, struct error *error);

/* Whether the path is an SQLite database, or one of the files that live beside one. Call it before
 * opening a database: closing a descriptor of one would drop our locks on it. */
bool file_is_database(const char *path);

/* The path of a program installed beside this one. The caller frees it. */
char *file_beside_program(const char *name);

#endif
