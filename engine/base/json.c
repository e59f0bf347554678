#include "engine/base/json.h"

#include "engine/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void json_destroy(struct json *json)
{
    buffer_destroy(&json->text);
}

static void add_string(struct buffer *out, const char *text, size_t size)
{
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    buffer_add_text(out, "\"");
    for (size_t at = 0, length; at < size; at += MAXIMUM(length, 1)) {
        length = text_character_size(text + at, size - at);
        const char *escape = text[at] ? strchr(special, text[at]) : NULL;
        if (escape)
            buffer_add(out, (char[]){'\\', letters[escape - special]}, 2);
        else if (length == 0)
            buffer_add_text(out, text[at] ? "\\ufffd" : "\\u0000");
        else if (text[at] == '<' || text_is_control(text + at))
            buffer_format(out, "\\u%04x", (unsigned char)text[at + length - 1]);
        else
            buffer_add(out, text + at, length);
    }
    buffer_add_text(out, "\"");
}

/* Always with a point, so that readers keep it apart from a whole number. */
static void add_real(struct buffer *out, double real)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", real + 0.0);
    int mantissa = (int)strcspn(digits, "e");
    buffer_format(out, "%.*s%s%s", mantissa, digits, strchr(digits, '.') ? "" : ".0",
                  digits + mantissa);
}

static void add_value(struct buffer *out, struct value value)
{
    if (value.type == VALUE_INT) {
        buffer_format(out, "%" PRId64, value.integer);
    } else if (value.type == VALUE_REAL && isfinite(value.real)) {
        add_real(out, value.real);
    } else if (value.type == VALUE_TEXT) {
        add_string(out, value.bytes, value.size);
    } else if (value.type == VALUE_BLOB) {
        buffer_add_text(out, "\"");
        text_add_hex(out, value.bytes, value.size);
        buffer_add_text(out, "\"");
    } else {
        buffer_add_text(out, "null");
    }
}

static void begin_value(struct json *json, const char *key)
{
    if (json->text.size > 0 && !strchr("[{", json->text.bytes[json->text.size - 1]))
        buffer_add_text(&json->text, ",");
    if (key) {
        add_string(&json->text, key, strlen(key));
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

void json_add(struct json *json, const char *key, struct value value)
{
    begin_value(json, key);
    add_value(&json->text, value);
}
