/* The rows of a query, read in turn. A connection owns its cursors; read one to its end, or close
 * it. Text and values last until the next row. */
#ifndef SCHEMA_DB_ROWS_H
#define SCHEMA_DB_ROWS_H

#include "engine/base/value.h"

struct rows;

/* Returns false at the end, and on an error, which sticks to the connection. */
bool rows_next(struct rows *rows);
void rows_close(struct rows *rows);

int rows_width(struct rows *rows);
const char *rows_name(struct rows *rows, int column);

/* The index of the column with this name, which must exist. */
int rows_column(struct rows *rows, const char *name);

struct value rows_value(struct rows *rows, int column);
int64_t rows_int(struct rows *rows, int column);
int64_t rows_count(struct rows *rows, int column); /* NUMBER_NONE for NULL */
double rows_real(struct rows *rows, int column);
const char *rows_text(struct rows *rows, int column); /* NULL for NULL */

/* The same, by the column's name. */
#define rows_value_of(rows, name) rows_value(rows, rows_column(rows, name))
#define rows_int_of(rows, name) rows_int(rows, rows_column(rows, name))
#define rows_count_of(rows, name) rows_count(rows, rows_column(rows, name))
#define rows_real_of(rows, name) rows_real(rows, rows_column(rows, name))
#define rows_text_of(rows, name) rows_text(rows, rows_column(rows, name))

#endif
