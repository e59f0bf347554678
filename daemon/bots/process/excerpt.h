/* The start and the end of a stream of any length, in bounded memory. */
#ifndef DAEMON_BOTS_PROCESS_EXCERPT_H
#define DAEMON_BOTS_PROCESS_EXCERPT_H

#include "engine/base/memory.h"

#include <stdint.h>

enum { EXCERPT_LINE_BYTES = 600, EXCERPT_USUAL_CAP = 16384 };

/* Set `cap`, and zero the rest. */
struct excerpt {
    size_t cap;
    uint64_t total;
    struct buffer start, end;
};

void excerpt_add(struct excerpt *excerpt, const char *bytes, size_t size);

/* Adds at most `cap` bytes: all of it, or its start and end around "[... N bytes cut ...]". */
void excerpt_write(const struct excerpt *excerpt, struct buffer *out);

/* Adds its last EXCERPT_LINE_BYTES, whatever the cap, as one printable line. */
void excerpt_write_line(const struct excerpt *excerpt, struct buffer *out);

void excerpt_destroy(struct excerpt *excerpt);

#endif
