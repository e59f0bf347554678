#include "schema/json.h"

#include "engine/text.h"
#include "schema/sql.h"

#include <math.h>
#include <stdlib.h>

void json_destroy(struct json *json)
{
    sqlite3 *handle = json->quote ? sqlite3_db_handle(json->quote) : NULL;
    sqlite3_finalize(json->quote);
    sqlite3_close(handle);
    buffer_destroy(&json->text);
}

static void add_inert(struct buffer *out, const char *text, size_t size)
{
    for (size_t at = 0, length; at < size; at += MAXIMUM(length, 1)) {
        length = text_character_size(text + at, size - at);
        if (length == 0)
            buffer_add_text(out, "\\ufffd");
        else if (text[at] == '<' || text_is_control(text + at))
            buffer_format(out, "\\u%04x", (unsigned char)text[at + length - 1]);
        else
            buffer_add(out, text + at, length);
    }
}

/* Only running out of memory can make these calls fail. */
static void add_quoted(struct json *json, struct value value)
{
    sqlite3 *handle = NULL;
    if (!json->quote &&
        (sqlite3_open(":memory:", &handle) != SQLITE_OK ||
         sqlite3_prepare_v2(handle, "SELECT json_quote(iif(typeof(?1) = 'blob', hex(?1), ?1))", -1,
                            &json->quote, NULL) != SQLITE_OK))
        abort();
    if (value.type == VALUE_REAL && !isfinite(value.real))
        value = value_null();
    if (sql_bind(json->quote, 1, &value) != SQLITE_OK || sqlite3_step(json->quote) != SQLITE_ROW)
        abort();
    const char *text = (const char *)sqlite3_column_text(json->quote, 0);
    add_inert(&json->text, text, strlen(text));
    sqlite3_reset(json->quote);
}

static void begin_value(struct json *json, const char *key)
{
    if (json->text.size > 0 && !strchr("[{", json->text.bytes[json->text.size - 1]))
        buffer_add_text(&json->text, ",");
    if (key) {
        add_quoted(json, value_text(key));
        buffer_add_text(&json->text, ":");
    }
}

void json_open(struct json *json, const char *key, char bracket)
{
    begin_value(json, key);
    buffer_add(&json->text, &bracket, 1);
}

void json_close(struct json *json, char bracket)
{
    buffer_add(&json->text, &bracket, 1);
}

void json_value(struct json *json, const char *key, struct value value)
{
    begin_value(json, key);
    add_quoted(json, value);
}

void json_columns(struct json *json, struct rows *rows)
{
    for (int column = 0; column < rows_width(rows); column++)
        json_value(json, rows_name(rows, column), rows_value(rows, column));
}

static void add_object(struct json *json, const char *key, struct rows *rows)
{
    json_open(json, key, '{');
    json_columns(json, rows);
    json_close(json, '}');
}

void json_rows(struct json *json, const char *key, struct rows *rows)
{
    json_open(json, key, '[');
    while (rows_next(rows))
        add_object(json, NULL, rows);
    json_close(json, ']');
}

void json_row(struct json *json, const char *key, struct rows *rows)
{
    if (rows_next(rows))
        add_object(json, key, rows);
    else
        json_value(json, key, value_null());
    rows_close(rows);
}
