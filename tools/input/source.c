#include "tools/input/source.h"

#include "daemon/bots/files/tree.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

enum { READ_SIZE = 65536 };

bool source_is_folder(const char *path)
{
    return strcmp(path, "-") != 0 && tree_is_folder(path);
}

bool source_open(struct source *source, const char *path, struct error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    *source = (struct source){.file = is_stdin ? stdin : fopen(path, "re"), .name = path};
    return source->file || error_refuse(error, "%s: %s", path, strerror(errno));
}

void source_close(struct source *source)
{
    if (source->file != stdin)
        fclose(source->file);
    buffer_destroy(&source->line);
    buffer_destroy(&source->bytes);
}

static bool read_more(struct source *source)
{
    struct buffer *bytes = &source->bytes;
    if (!source->holding && source->at > 0) {
        memmove(bytes->bytes, bytes->bytes + source->at, bytes->size - source->at);
        buffer_cut(bytes, bytes->size - source->at);
        source->at = 0;
    }
    size_t size = fread(buffer_reserve(bytes, READ_SIZE), 1, READ_SIZE, source->file);
    buffer_cut(bytes, bytes->size + size);
    return size > 0;
}

/* The size of the next line, with its ending. A NUL ends it too, to be refused. */
static size_t measure_line(struct source *source)
{
    for (bool more = true;; more = read_more(source)) {
        const char *start = buffer_text(&source->bytes) + source->at;
        size_t left = source->bytes.size - source->at, size = strcspn(start, "\r\n");
        if (size + 1 < left)
            return size + 1 + (start[size] == '\r' && start[size + 1] == '\n');
        if (!more || size > LIMIT_LINE)
            return left;
    }
}

static bool check_line(const char *line, size_t size, struct error *error)
{
    if (size > LIMIT_LINE + 2)
        return error_refuse(error, "the line is longer than %d bytes", LIMIT_LINE);
    if (strncmp(line, "PK\3\4", 4) == 0)
        return error_refuse(error, "this is a workbook or an archive; save it as \"CSV UTF-8\"");
    return text_is_utf8(line, size) ||
           error_refuse(error, "this is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, "
                               "as \"CSV UTF-8\")");
}

bool source_next(struct source *source, struct error *error)
{
    size_t size = measure_line(source);
    const char *line = buffer_text(&source->bytes) + source->at;
    if (ferror(source->file)) {
        source->failed = true;
        return error_refuse(error, "%s: %s", source->name, strerror(errno));
    }
    if (size == 0)
        return false;
    source->number++;
    source->at += size;
    source->failed = !check_line(line, size, error);
    if (source->failed)
        return source_blame(source, source->number, error);

    /* On any line, since files get joined with cat. */
    size_t mark = strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    buffer_cut(&source->line, 0);
    buffer_add(&source->line, line + mark, size - mark);
    return true;
}

void source_rewind(struct source *source)
{
    source->number = 0;
    source->at = 0;
    source->holding = false;
}

/* Control-Z is how DOS editors end a file. */
static size_t gap_size(const char *text, const char *separators)
{
    if (*text && (strchr(" \t\r\n\f\v\x1A", *text) || strchr(separators, *text)))
        return 1;
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static size_t count_space(const char *text)
{
    size_t size = 0;
    for (size_t gap; (gap = gap_size(text + size, ""));)
        size += gap;
    return size;
}

bool source_is_blank(const struct source *source)
{
    return count_space(buffer_text(&source->line)) == source->line.size;
}

char *source_trim(char *text)
{
    text += count_space(text);
    char *end = text + strlen(text);
    /* No-break spaces are two bytes long. */
    for (; end > text; *end = '\0') {
        if (gap_size(end - 1, "") == 1)
            end--;
        else if (end - text >= 2 && gap_size(end - 2, "") == 2)
            end -= 2;
        else
            break;
    }
    return text;
}

bool word_reader_next(struct word_reader *words, const char *separators, struct error *error)
{
    const char *at = words->word ? words->word + words->size : "";
    for (size_t gap; (gap = gap_size(at, separators)) || !*at;) {
        if (gap)
            at += gap;
        else if (source_next(words->source, error))
            at = buffer_text(&words->source->line);
        else
            return false;
    }
    words->word = at;
    for (words->size = 1; at[words->size] && !gap_size(at + words->size, separators);)
        words->size++;
    return true;
}

bool source_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
