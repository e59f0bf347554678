/* Unpacking a .zip, a .tar.gz or the like, in memory. */
#ifndef DAEMON_BOTS_FILES_ARCHIVE_H
#define DAEMON_BOTS_FILES_ARCHIVE_H

#include "engine/base/program.h"

/* The length of a name without an archive's extension, such as .tar.gz; 0 if it has none. */
size_t archive_stem_size(const char *name);

/* Puts a folder of the same name in the place of one of the program's files. The rules for a folder
 * on disk hold: litter is left out, and a link must lead to a file within. It refuses as soon as it
 * sees that a limit is passed, or that a path leads outside. */
bool archive_unpack(struct program *program, struct program_file *archive, struct error *error);

#endif
