/* Finding a sheet's header among the rows above its data, and with it the delimiter. */
#include "tools/input/sheet.h"

#include "tools/output/formula.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

enum { SEARCH_LINES = 200, SEARCH_BYTES = 1 << 18, ABSENT = -1 };

static const char delimiters[] = {',', ';', '\t'};

/* One reading of a row. */
struct candidate {
    struct sheet sheet;
    const char *repeated;
    long known; /* headings */
    bool has_ended;
};

static bool spells(const char *cell, size_t size, const char *name)
{
    for (size_t i = 0; i < size; i++) {
        if (!isalnum((unsigned char)cell[i]))
            continue;
        name += *name == '_';
        if (tolower((unsigned char)cell[i]) != *name++)
            return false;
    }
    return *name == '\0';
}

bool sheet_is_heading(const char *text, const struct sheet_column *column)
{
    return spells(text, strlen(text), column->name);
}

static void on_heading(void *cell, size_t size, void *context)
{
    struct candidate *candidate = context;
    struct sheet *sheet = &candidate->sheet;
    for (int column = 0; column < sheet->count; column++) {
        if (!spells(cell, size, sheet->columns[column].name))
            continue;
        if (sheet->indexes[column] != ABSENT)
            candidate->repeated = sheet->columns[column].name;
        sheet->indexes[column] = sheet->width;
        candidate->known++;
    }
    if (sheet->row)
        words_add(sheet->row, formula_unmarked(cell));
    char heading[sizeof sheet->limit_like] = {0};
    if (size > 0)
        memcpy(heading, cell, MINIMUM(size, sizeof heading - 1));
    if (strcasestr(heading, "limit") || strcasestr(heading, "max"))
        memcpy(sheet->limit_like, heading, sizeof heading);
    sheet->has_row_names |= sheet->width == 0 && size == 0;
    sheet->width++;
}

static void on_row_end(int ending, void *candidate)
{
    (void)ending;
    ((struct candidate *)candidate)->has_ended = true;
}

/* Reads the next row, and returns whether its quotes are in order. A `strict` reading goes on for
 * as many lines as they say, and any other takes one line as it comes. */
static bool read_row(struct candidate *candidate, const struct sheet *sheet, char delimiter,
                     bool strict, struct error *error)
{
    *candidate = (struct candidate){.sheet = *sheet};
    candidate->sheet.delimiter = delimiter;
    for (int column = 0; column < sheet->count; column++)
        candidate->sheet.indexes[column] = ABSENT;
    if (sheet->row)
        words_destroy(sheet->row);

    struct source *source = sheet->source;
    struct csv_parser parser;
    sheet_init_parser(&parser, delimiter, strict);
    bool sound = true;
    while (sound && source_next(source, error)) {
        sound = csv_parse(&parser, buffer_text(&source->line), source->line.size, on_heading,
                          on_row_end, candidate) == source->line.size;
        if (candidate->has_ended || !strict || source->at >= SEARCH_BYTES)
            break;
    }
    sound = sound && csv_fini(&parser, on_heading, on_row_end, candidate) == 0;
    csv_free(&parser);
    return sound;
}

static bool is_header(const struct candidate *candidate)
{
    for (int column = 0; column < candidate->sheet.required; column++)
        if (candidate->sheet.indexes[column] == ABSENT)
            return false;
    return candidate->known > 0;
}

/* Punctuation is ignored, so between commas "Student;ID" and "name;;" are headings too. */
static bool is_better(const struct candidate *one, const struct candidate *other)
{
    return one->known != other->known ? one->known > other->known
                                      : one->sheet.width > other->sheet.width;
}

enum row { ROW_NONE, ROW_TITLE, ROW_STRAY_QUOTE, ROW_HEADER };

/* Tries each delimiter on the next row, and leaves the source after it. Where the quotes are in
 * order under none of them, the row is taken to be one line. */
static enum row try_row(struct candidate *candidate, const struct sheet *sheet, bool strict,
                        struct error *error)
{
    struct source *source = sheet->source;
    struct source_mark start = source_tell(source);
    if (!source_next(source, error))
        return ROW_NONE;
    struct source_mark end = source_tell(source);
    enum row row = ROW_STRAY_QUOTE;
    struct candidate best = {0};
    for (size_t i = 0; i < COUNT_OF(delimiters); i++) {
        source_seek(source, start);
        bool sound = read_row(candidate, sheet, delimiters[i], strict, error);
        if (source->failed)
            return ROW_NONE;
        if (!sound)
            continue;
        if (is_header(candidate) && is_better(candidate, &best))
            best = *candidate;
        row = ROW_TITLE;
        if (source->at > end.at)
            end = source_tell(source);
    }
    source_seek(source, best.known ? start : end);
    if (!best.known)
        return row;
    read_row(candidate, sheet, best.sheet.delimiter, strict, error);
    return ROW_HEADER;
}

bool sheet_find_header(struct sheet *sheet, bool *found, struct error *error)
{
    struct source *source = sheet->source;
    struct candidate header = {0};
    long stray_line = 0;
    enum row row = ROW_TITLE;
    source->holding = true;
    *found = false;
    while (!*found && row != ROW_NONE && source->number < SEARCH_LINES &&
           source->at < SEARCH_BYTES) {
        struct source_mark start = source_tell(source);
        row = try_row(&header, sheet, true, error);
        *found = row == ROW_HEADER;
        if (row != ROW_STRAY_QUOTE)
            continue;
        source_seek(source, start);
        *found = try_row(&header, sheet, false, error) == ROW_HEADER;
        /* This line might be the end of a cell that began there, and its columns shifted. */
        if (*found && stray_line)
            return source_refuse(source, stray_line, error, SHEET_STRAY_QUOTE);
        stray_line = source->number;
    }
    source->holding = false;
    if (!*found) {
        source_rewind(source);
        return !source->failed;
    }
    *sheet = header.sheet;
    return !header.repeated || source_refuse(source, source->number, error,
                                             "two columns are named %s", header.repeated);
}
