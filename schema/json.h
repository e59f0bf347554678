/* Writing JSON. SQLite quotes the values; commas look after themselves. The text is valid UTF-8
 * with no control characters and no '<', so it is safe on a terminal and inside a page. */
#ifndef SCHEMA_JSON_H
#define SCHEMA_JSON_H

#include "engine/memory.h"
#include "schema/rows.h"

/* Zero-initialise one. The caller may take text out between complete values. */
struct json {
    struct buffer text;
    struct sqlite3_stmt *quote;
};

void json_destroy(struct json *json);

/* `key` is NULL for the outermost value and for those in an array. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);
void json_value(struct json *json, const char *key, struct value value);

/* Adds the columns of the current row to the open object. */
void json_columns(struct json *json, struct rows *rows);

/* All rows, as an array of objects. */
void json_rows(struct json *json, const char *key, struct rows *rows);

/* The only row, as an object; null if there is none. */
void json_row(struct json *json, const char *key, struct rows *rows);

#endif
