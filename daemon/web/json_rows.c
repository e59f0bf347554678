#include "daemon/web/json_rows.h"

#include <stdlib.h>

void json_columns(struct json *json, struct rows *rows)
{
    for (int column = 0; column < rows_width(rows); column++)
        json_value(json, rows_name(rows, column), rows_value(rows, column));
}

void json_object(struct json *json, const char *key, struct rows *rows)
{
    json_open(json, key, '{');
    json_columns(json, rows);
    json_close(json, '}');
}

void json_rows(struct json *json, const char *key, struct rows *rows)
{
    json_open(json, key, '[');
    while (rows_next(rows))
        json_object(json, NULL, rows);
    json_close(json, ']');
}

void json_row(struct json *json, const char *key, struct rows *rows)
{
    if (rows_next(rows))
        json_object(json, key, rows);
    else
        json_value(json, key, value_null());
    rows_close(rows);
}

void json_sentence(struct json *json, const char *key, char *sentence)
{
    json_value(json, key, sentence);
    free(sentence);
}
