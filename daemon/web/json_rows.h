/* The rows of a query, as JSON. */
#ifndef DAEMON_WEB_JSON_ROWS_H
#define DAEMON_WEB_JSON_ROWS_H

#include "engine/base/json.h"
#include "schema/db/rows.h"

/* Adds the columns of the current row to the open object. */
void json_columns(struct json *json, struct rows *rows);

/* The current row, as an object. */
void json_object(struct json *json, const char *key, struct rows *rows);

/* All rows, as an array of objects. */
void json_rows(struct json *json, const char *key, struct rows *rows);

/* The only row, as an object; null if there is none. */
void json_row(struct json *json, const char *key, struct rows *rows);

/* What a query says of its rows, or null. It frees the text. */
void json_sentence(struct json *json, const char *key, char *sentence);

#endif
