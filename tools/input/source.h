/* A text file, read a line at a time in bounded memory. Lines may end in LF, CRLF or CR, and a byte
 * order mark is skipped. */
#ifndef TOOLS_INPUT_SOURCE_H
#define TOOLS_INPUT_SOURCE_H

#include "engine/base/error.h"
#include "engine/base/memory.h"

#include <stdio.h>

/* Set the first two and zero the rest, or use source_open(). */
struct source {
    FILE *file;
    const char *name;

    long number;        /* of the current line */
    struct buffer line; /* with its ending, if it has one */
    bool failed;        /* source_next() returned false for an error, not for the end */

    bool holding; /* set it at the start to be able to rewind */
    struct buffer bytes;
    size_t at;
};

/* `extension` has its dot, and matches in any case. */
bool source_has_extension(const char *name, const char *extension);

/* False for "-". */
bool source_is_folder(const char *path);

/* "-" is standard input. */
bool source_open(struct source *source, const char *path, struct error *error);
void source_close(struct source *source);

/* Refuses a line that is too long or not UTF-8. */
bool source_next(struct source *source, struct error *error);

/* Whether the current line is only white space. */
bool source_is_blank(const struct source *source);

/* Cuts the white space off both ends of a line, or a part of one. */
char *source_trim(char *text);

/* A place between lines, to come back to while the source is holding. */
struct source_mark {
    long number;
    size_t at;
};

static inline struct source_mark source_tell(const struct source *source)
{
    return (struct source_mark){source->number, source->at};
}

static inline void source_seek(struct source *source, struct source_mark mark)
{
    source->number = mark.number;
    source->at = mark.at;
}

/* Goes back to the start, and stops holding. */
void source_rewind(struct source *source);

/* Puts "FILE:LINE" before the message, and returns false. */
static inline bool source_blame(const struct source *source, long line, struct error *error)
{
    return error_within(error, "%.400s:%ld", source->name, line);
}

/* As error_refuse(), and then source_blame(). */
#define source_refuse(source, line, error, ...)                                                    \
    (error_set(error, ERROR_REFUSED, __VA_ARGS__), source_blame(source, line, error))

/* Reads words across lines. Zero all but `source` to start. */
struct word_reader {
    struct source *source;
    const char *word; /* not NUL-terminated */
    size_t size;
};

/* Words end at white space and at any of `separators`. Returns false as source_next() does. */
bool word_reader_next(struct word_reader *words, const char *separators, struct error *error);

#endif
