#include "engine/referee/transcript.h"

#include "engine/base/number.h"
#include "engine/base/text.h"

#include <string.h>

static const char marks[][SIDE_NONE + 1] = {
    [ENTRY_INPUT] = {'\1', '\2'},
    [ENTRY_OUTPUT] = {'\3', '\4'},
    [ENTRY_REMARK] = {'\5', '\6', '\7'},
    [ENTRY_FRAME] = {[SIDE_NONE] = '\10'},
};

#define MARKS "\1\2\3\4\5\6\7\10"

const char *entry_kind_name(enum entry_kind kind)
{
    static const char *const names[] = {"input", "output", "remark", "frame"};
    return names[kind];
}

static size_t end_of_entry(const struct buffer *log, size_t at)
{
    return at + 1 + strcspn(log->bytes + at + 1, MARKS);
}

/* The start keeps up to half of the room, and the end has the rest. */
static void cut_middle(struct transcript *transcript)
{
    struct buffer *log = &transcript->log;
    if (log->size <= transcript->cap)
        return;
    while (!transcript->cut && end_of_entry(log, transcript->start) <= transcript->cap / 2)
        transcript->start = end_of_entry(log, transcript->start);
    size_t end = transcript->start;
    for (; transcript->start + log->size - end > transcript->cap; transcript->cut++)
        end = end_of_entry(log, end);
    memmove(log->bytes + transcript->start, log->bytes + end, log->size - end);
    buffer_cut(log, transcript->start + log->size - end);
}

void transcript_begin_entry(struct transcript *transcript, enum entry_kind kind, enum side side)
{
    if (transcript->log.size / 2 > transcript->cap)
        cut_middle(transcript);
    buffer_add(&transcript->log, &marks[kind][side], 1);
}

/* How many bytes of the text can stand as they are. */
static size_t count_plain(const char *text, size_t size)
{
    size_t at = 0;
    for (size_t step; at < size; at += step) {
        unsigned char byte = (unsigned char)text[at];
        step = byte > 0x7F ? text_character_size(text + at, size - at)
                           : (byte >= ' ' && byte != 0x7F) || byte == '\t' || byte == '\n';
        if (step == 0)
            break;
    }
    return at;
}

void transcript_add(struct transcript *transcript, const char *text, size_t size)
{
    for (size_t at = 0; at < size; at++) {
        size_t plain = count_plain(text + at, size - at);
        buffer_add(&transcript->log, text + at, plain);
        at += plain;
        if (at < size)
            buffer_format(&transcript->log, "\\x%02x", (unsigned char)text[at]);
    }
}

struct buffer transcript_finish(struct transcript *transcript)
{
    cut_middle(transcript);
    struct buffer *log = &transcript->log, kept = {0};
    if (!transcript->cut)
        return *log;
    if (transcript->cap > 0) {
        buffer_add(&kept, log->bytes, transcript->start);
        buffer_format(&kept, "%c[... %s cut ...]", marks[ENTRY_REMARK][SIDE_NONE],
                      number_counted(transcript->cut, "line", "lines").text);
        buffer_add(&kept, log->bytes + transcript->start, log->size - transcript->start);
    }
    buffer_destroy(log);
    return kept;
}

bool transcript_next(const struct buffer *log, struct transcript_entry *entry)
{
    const char *mark = entry->text ? entry->text + entry->size : buffer_text(log);
    for (enum entry_kind kind = 0; *mark && kind < COUNT_OF(marks); kind++) {
        const char *found = memchr(marks[kind], *mark, sizeof marks[kind]);
        if (found) {
            *entry = (struct transcript_entry){kind, (enum side)(found - marks[kind]), mark + 1,
                                               strcspn(mark + 1, MARKS)};
            return true;
        }
    }
    return false;
}

bool transcript_is_sound(const struct buffer *log)
{
    size_t size = 0;
    for (struct transcript_entry entry = {0}; transcript_next(log, &entry);)
        size += 1 + count_plain(entry.text, entry.size);
    return size == log->size;
}
