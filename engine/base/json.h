/* Writing JSON. Commas look after themselves. The text is valid UTF-8
 * with no control characters and no '<', so it is safe on a terminal and inside a page. */
#ifndef ENGINE_BASE_JSON_H
#define ENGINE_BASE_JSON_H

#include "engine/base/memory.h"
#include "engine/base/value.h"

/* Zero-initialise one. The caller may take text out between complete values. */
struct json {
    struct buffer text;
};

void json_destroy(struct json *json);

/* `key` is NULL for the outermost value and for those in an array. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);
void json_add(struct json *json, const char *key, struct value value);

/* For anything that VALUE() takes. */
#define json_value(json, key, value) json_add(json, key, VALUE(value))

#endif
