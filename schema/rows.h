/* The rows of a query, read in turn. A connection owns its cursors; read one to its end, or close
 * it. Text and values last until the next row. */
#ifndef SCHEMA_ROWS_H
#define SCHEMA_ROWS_H

#include "engine/number.h"

#include <stddef.h>
#include <string.h>

struct value {
    enum { VALUE_NULL, VALUE_INT, VALUE_REAL, VALUE_TEXT, VALUE_BLOB } type;
    union {
        int64_t integer;
        double real;
        const char *bytes;
    };
    size_t size;
};

static inline struct value value_null(void)
{
    return (struct value){.type = VALUE_NULL};
}

static inline struct value value_int(int64_t integer)
{
    return (struct value){.type = VALUE_INT, .integer = integer};
}

/* NULL for NUMBER_NONE. */
static inline struct value value_count(int64_t count)
{
    return count == NUMBER_NONE ? value_null() : value_int(count);
}

static inline struct value value_real(double real)
{
    return (struct value){.type = VALUE_REAL, .real = real};
}

/* NULL for NULL. */
static inline struct value value_text(const char *text)
{
    return text ? (struct value){.type = VALUE_TEXT, .bytes = text, .size = strlen(text)}
                : value_null();
}

static inline struct value value_blob(const char *bytes, size_t size)
{
    return (struct value){.type = VALUE_BLOB, .bytes = bytes, .size = size};
}

struct rows;

/* Returns false at the end, and on an error, which sticks to the connection. */
bool rows_next(struct rows *rows);
void rows_close(struct rows *rows);

int rows_width(struct rows *rows);
const char *rows_name(struct rows *rows, int column);

/* The place of the column with this name, which must exist. */
int rows_column(struct rows *rows, const char *name);

struct value rows_value(struct rows *rows, int column);
int64_t rows_int(struct rows *rows, int column);
int64_t rows_count(struct rows *rows, int column); /* NUMBER_NONE for NULL */
double rows_real(struct rows *rows, int column);
const char *rows_text(struct rows *rows, int column); /* NULL for NULL */

#endif
