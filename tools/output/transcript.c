#include "tools/output/transcript.h"

#include "engine/base/text.h"
#include "engine/referee/transcript.h"

#include <stdio.h>
#include <string.h>

static void spell_entry(const struct transcript_entry *entry, struct buffer *out)
{
    static const char *const margins[][2] = {[ENTRY_INPUT] = {"A < ", "B < "},
                                             [ENTRY_OUTPUT] = {"A > ", "B > "},
                                             [ENTRY_REMARK] = {"A ! ", "B ! "}};
    const char *line = entry->text, *end = line + entry->size;
    for (const char *line_end; line <= end; line = line_end + 1) {
        line_end = memchr(line, '\n', (size_t)(end - line));
        line_end = line_end ? line_end : end;
        buffer_add_text(out, entry->side == SIDE_NONE ? "    " : margins[entry->kind][entry->side]);
        text_add_printable(out, line, (size_t)(line_end - line));
        buffer_add_text(out, "\n");
    }
}

void transcript_spell(const struct buffer *log, struct buffer *out)
{
    for (struct transcript_entry entry = {0}; transcript_next(log, &entry);)
        spell_entry(&entry, out);
}

static void print_rows(const struct buffer *log, enum format format)
{
    static const char *const columns[] = {"line", "kind", "seat", "text"};
    struct output output;
    struct buffer text = {0};
    int64_t line = 0;
    output_begin(&output, format, columns, COUNT_OF(columns));
    for (struct transcript_entry entry = {0}; transcript_next(log, &entry); text.size = 0) {
        buffer_add(&text, entry.text, entry.size);
        output_row(&output, (struct value[]){
                                value_int(++line), value_text(entry_kind_name(entry.kind)),
                                value_text(entry.side == SIDE_NONE ? NULL : side_name(entry.side)),
                                value_text(buffer_text(&text))});
    }
    output_end(&output);
    buffer_destroy(&text);
}

void transcript_print(const struct buffer *log, enum format format)
{
    if (format != FORMAT_TABLE) {
        print_rows(log, format);
        return;
    }
    struct buffer dialogue = {0};
    transcript_spell(log, &dialogue);
    fputs(buffer_text(&dialogue), stdout);
    buffer_destroy(&dialogue);
}
