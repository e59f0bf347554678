#include "daemon/bots/process/excerpt.h"

#include "engine/base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MARKER "\n[... %" PRIu64 " bytes cut ...]\n"

void excerpt_add(struct excerpt *excerpt, const char *bytes, size_t size)
{
    excerpt->total += size;
    buffer_add(&excerpt->start, bytes, MINIMUM(size, excerpt->cap - excerpt->start.size));
    struct buffer *end = &excerpt->end;
    size_t kept = MAXIMUM(excerpt->cap, EXCERPT_LINE_BYTES);
    buffer_add(end, bytes, size);
    if (end->size > 2 * kept) {
        memmove(end->bytes, end->bytes + end->size - kept, kept);
        buffer_cut(end, kept);
    }
}

static const char *last_bytes(const struct excerpt *excerpt, size_t size)
{
    return buffer_text(&excerpt->end) + excerpt->end.size - size;
}

void excerpt_write(const struct excerpt *excerpt, struct buffer *out)
{
    size_t marker = (size_t)snprintf(NULL, 0, MARKER, excerpt->total);
    if (excerpt->total <= excerpt->cap || excerpt->cap < marker) {
        buffer_add(out, last_bytes(excerpt, excerpt->start.size), excerpt->start.size);
        return;
    }
    size_t half = (excerpt->cap - marker) / 2;
    buffer_add(out, excerpt->start.bytes, half);
    buffer_format(out, MARKER, excerpt->total - 2 * half);
    buffer_add(out, last_bytes(excerpt, half), half);
}

void excerpt_write_line(const struct excerpt *excerpt, struct buffer *out)
{
    size_t size = MINIMUM(excerpt->end.size, EXCERPT_LINE_BYTES);
    const char *text = last_bytes(excerpt, size), *end = text + size;
    while (end > text && isspace((unsigned char)end[-1]))
        end--;
    while (text < end) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        text_add_printable(out, text, (size_t)((line_end ? line_end : end) - text));
        buffer_add_text(out, line_end ? " | " : "");
        text = line_end ? line_end + 1 : end;
    }
}

void excerpt_destroy(struct excerpt *excerpt)
{
    buffer_destroy(&excerpt->start);
    buffer_destroy(&excerpt->end);
}
