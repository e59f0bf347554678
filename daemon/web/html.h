/* Writing text and the rows of a query as HTML. Whatever is given as text is escaped. */
#ifndef DAEMON_WEB_HTML_H
#define DAEMON_WEB_HTML_H

#include "engine/base/memory.h"
#include "schema/db/rows.h"

/* Control characters, but for tabs and line feeds, and invalid bytes are written as \xNN. */
void html_text(struct buffer *out, const char *text);

/* Adds nothing for a text that is NULL or empty. */
void html_element(struct buffer *out, const char *tag, const char *text);

enum html_cell {
    HTML_TEXT,
    HTML_MINUTE, /* of a time in ISO 8601 */
    HTML_WHOLE,  /* this and the rest are numbers */
    HTML_IF_ANY, /* a whole number, with 0 left blank */
    HTML_TENTHS,
    HTML_HUNDREDTHS,
    HTML_PERCENT, /* of a share from 0 to 1 */
};

/* A list of these ends with {0}. */
struct html_column {
    const char *name; /* in the query */
    const char *head; /* as HTML */
    enum html_cell cell;
};

/* Start with only `columns` set. */
struct html_table {
    const struct html_column *columns;
    struct buffer cells; /* each ends in a NUL */
    uint64_t filled;     /* a bit for each column */
};

/* Takes the current row. */
void html_table_add(struct html_table *table, struct rows *row);

/* Writes the table without its blank columns, or nothing if all are blank, and frees it. */
void html_table_end(struct html_table *table, struct buffer *out);

#endif
