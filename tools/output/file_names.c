#include "tools/output/file_names.h"

#include "engine/base/memory.h"

#include <fnmatch.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Leaves room for a number and an extension within eCryptfs's 143 bytes, the least in use. */
enum { STEM_BYTES = 100 };

static bool is_kept(int32_t point, bool is_first)
{
    char kind = utf8proc_category_string(point)[0];
    return kind == 'L' || kind == 'N' || (!is_first && (kind == 'M' || point == '-'));
}

/* Each run of other characters becomes one _, or at either end nothing. */
static char *make_stem(const char *text)
{
    struct buffer stem = {0};
    bool has_gap = false;
    while (*text) {
        int32_t point;
        ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &point);
        if (size < 0 || stem.size + has_gap + (size_t)size > STEM_BYTES)
            break;
        if (is_kept(point, stem.size == 0)) {
            buffer_add_text(&stem, has_gap ? "_" : "");
            buffer_add(&stem, text, (size_t)size);
            has_gap = false;
        } else {
            has_gap = stem.size > 0;
        }
        text += size;
    }
    if (stem.size == 0)
        buffer_add_text(&stem, "player");
    return stem.bytes;
}

/* Some file systems compare in upper case, where a dotless i is an I. */
static int32_t to_upper(int32_t point, void *context)
{
    (void)context;
    return utf8proc_toupper(point);
}

static char *fold(const char *name)
{
    uint8_t *key;
    utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    if (utf8proc_map_custom((const uint8_t *)name, 0, &key, options, to_upper, NULL) < 0)
        memory_exhausted();
    return (char *)key;
}

/* Windows takes these for devices, whatever their extension. */
static bool is_reserved(const char *key)
{
    return fnmatch("@(con|prn|aux|nul|com[0-9]|lpt[0-9])", key, FNM_EXTMATCH) == 0;
}

static int compare(const void *one, const void *other)
{
    return strcmp(one, other);
}

static bool claim(struct file_names *names, const char *name)
{
    char *key = fold(name);
    if (is_reserved(key) || tfind(key, &names->taken, compare)) {
        free(key);
        return false;
    }
    if (!tsearch(key, &names->taken, compare))
        memory_exhausted();
    return true;
}

char *file_names_take(struct file_names *names, const char *text)
{
    char *stem = make_stem(text), *name = memory_copy_text(stem);
    for (int number = 2; !claim(names, name); number++) {
        free(name);
        name = memory_format("%s-%d", stem, number);
    }
    free(stem);
    return name;
}

void file_names_destroy(struct file_names *names)
{
    tdestroy(names->taken, free);
}
