/* CSV as spreadsheets, R and pandas save it: commas, semicolons or tabs; title rows above the
 * header; columns in any order and spelling; extra columns and empty rows. */
#ifndef TOOLS_INPUT_SHEET_H
#define TOOLS_INPUT_SHEET_H

#include "engine/base/words.h"
#include "tools/input/source.h"

enum { SHEET_MOST_COLUMNS = 24 };

#define SHEET_STRAY_QUOTE "a quote is out of place; quote the whole cell, and double any in it"

struct sheet_column {
    const char *name;
    enum {
        CELL_PLAIN, /* NA with no quotes round it is R's empty cell */
        CELL_NAME,  /* never empty, so NA is a name like any other */
        CELL_LIST,  /* plain, or as a program prints a list: [1, 2] or ['J', 'Q'] or c(1, 2) */
    } kind;
};

struct sheet {
    /* Set these, and zero the rest. Case, spaces and punctuation in a header are ignored. */
    struct source *source;
    const struct sheet_column *columns;
    int count, required; /* the first `required` columns must be there; with 0, any one */
    struct words *row;   /* if not NULL, it gets every cell of the header, and then of each row */

    /* Set by sheet_find_header(). */
    char delimiter;
    long indexes[SHEET_MOST_COLUMNS]; /* -1 for an absent column */
    long width;
    bool has_row_names;  /* the first column has no heading */
    char limit_like[40]; /* a heading that sounds like a limit, or "" */
};

/* Looks through the first lines of a fresh source. If no header is `found`, it is rewound. */
bool sheet_find_header(struct sheet *sheet, bool *found, struct error *error);

/* Gets a cell for each column: "" for an empty or absent one. */
typedef bool sheet_visitor(void *context, const char *const *cells, struct error *error);

/* Visits each row after the header that is not empty. A refusal is given its file and line. */
bool sheet_read(struct sheet *sheet, sheet_visitor *visit, void *context, struct error *error);

/* Whether the text would be taken for the heading of this column. */
bool sheet_is_heading(const char *text, const struct sheet_column *column);

/* If the text is a list, as in CELL_LIST, blanks out its brackets and its quotes. Returns it. */
char *sheet_unwrap_list(char *text);

/* For the two halves of this module. csv_free() ends it. */
struct csv_parser;
void sheet_init_parser(struct csv_parser *parser, char delimiter, bool strict);

#endif
