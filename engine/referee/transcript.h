/* The log of a refereed match: what each bot was sent and answered, the frames, and the remarks.
 *
 * It is UTF-8. An entry is one control character, which gives its kind and side, and then its text.
 * In that, any control character but a tab or a newline is spelled \xNN. The view `transcripts`
 * reads the same bytes, and they are stored, so this may not change. */
#ifndef ENGINE_REFEREE_TRANSCRIPT_H
#define ENGINE_REFEREE_TRANSCRIPT_H

#include "engine/base/memory.h"
#include "engine/base/side.h"

#include <stdbool.h>
#include <stdint.h>

enum entry_kind { ENTRY_INPUT, ENTRY_OUTPUT, ENTRY_REMARK, ENTRY_FRAME };

const char *entry_kind_name(enum entry_kind kind);

/* One that is being written. Set `cap`, and zero the rest. */
struct transcript {
    size_t cap; /* past this many bytes, its middle is cut out */
    struct buffer log;
    size_t start; /* the size of what comes before the cut */
    int64_t cut;  /* entries */
};

/* A frame has SIDE_NONE. */
void transcript_begin_entry(struct transcript *transcript, enum entry_kind kind, enum side side);
void transcript_add(struct transcript *transcript, const char *text, size_t size);

/* Hands over at most `cap` bytes, and a remark where any were cut. */
struct buffer transcript_finish(struct transcript *transcript);

struct transcript_entry {
    enum entry_kind kind;
    enum side side;
    const char *text; /* within the log, with no NUL after it */
    size_t size;
};

/* Reads the entry after this one, or for a zeroed one the first. Returns false at the end. */
bool transcript_next(const struct buffer *log, struct transcript_entry *entry);

/* For one that comes from a database. */
bool transcript_is_sound(const struct buffer *log);

#endif
