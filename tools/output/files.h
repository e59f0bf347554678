/* Small dealings with files. */
#ifndef TOOLS_OUTPUT_FILES_H
#define TOOLS_OUTPUT_FILES_H

#include "engine/base/error.h"

#include <sys/types.h>

/* All or nothing: a failure leaves any old file as it was. Links are followed, and pipes and
 * devices are written to. `mode` is for a new file. */
bool file_write(const char *path, const char *text, mode_t mode, struct error *error);

bool file_rename(const char *from, const char *to, struct error *error);

/* Makes the folder, and any above it, unless it is there. */
bool file_make_folder(const char *path, struct error *error);

/* The same for the folder that a file is to be in. A path that means a folder is no file's, and
 * gets none. */
bool file_make_folder_for(const char *path, struct error *error);

/* Whether the path is that of a folder, or ends in a slash. */
bool file_means_folder(const char *path);

/* Whether the path is an SQLite database, or one of the files that live beside one. Call it before
 * opening a database: closing a descriptor of one would drop our locks on it. */
bool file_is_database(const char *path);

/* For the path of a -wal, -shm or -lock file, the length of its database's path; else 0. */
size_t file_companion_stem(const char *path);

/* Where this program is. The caller frees it. */
char *file_program_folder(void);

#endif
