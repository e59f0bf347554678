#include "engine/base/words.h"

#include "engine/base/memory.h"

#include <stdlib.h>
#include <string.h>

void words_format(struct words *words, const char *format, ...)
{
    words->items = memory_resize(words->items, words->count + 2, sizeof *words->items);
    va_list list;
    va_start(list, format);
    words->items[words->count++] = memory_format_list(format, list);
    va_end(list);
    words->items[words->count] = NULL;
}

void words_add(struct words *words, const char *text)
{
    words_format(words, "%s", text);
}

void words_add_all(struct words *words, char *const *list)
{
    for (; list && *list; list++)
        words_add(words, *list);
}

void words_split(struct words *words, const char *text)
{
    while (text && *(text += strspn(text, " "))) {
        size_t size = strcspn(text, " ");
        words_format(words, "%.*s", (int)size, text);
        text += size;
    }
}

void words_destroy(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}
