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

/* Some of the entries of a .zip on disk, which may be of any size. */
struct archive_part {
    const char *zip;
    /* Is asked about each entry, more than once. If it wants one, it gives it a path. */
    bool (*choose)(void *context, const char *path, struct buffer *wanted_as);
    void *context;
};

/* Fills an empty program with them, in no order, after a rehearsal. The rules and limits above hold
 * for these entries alone. */
bool archive_read_part(const struct archive_part *part, struct program *program,
                       struct error *error);

/* The time that a rehearsal gives an archive of so many bytes. */
int archive_seconds(size_t size);

#endif
