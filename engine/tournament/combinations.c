#include "engine/tournament/combinations.h"

#include "engine/base/limits.h"
#include "engine/base/memory.h"
#include "engine/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool add(struct combinations *list, char *text, struct error *error)
{
    list->all = memory_resize(list->all, list->count + 1, sizeof *list->all);
    list->all[list->count++] = text;
    return list->count <= LIMIT_PLAYERS ||
           error_refuse(error, "more than %d combinations", LIMIT_PLAYERS);
}

static char *copy_trimmed(const char *text, size_t size)
{
    for (; size > 0 && *text == ' '; size--)
        text++;
    while (size > 0 && text[size - 1] == ' ')
        size--;
    return memory_format("%.*s", (int)size, text);
}

/* Reads a number of a range, and raises `decimals` to as many as it has. Returns what follows. So
 * few digits are exact in a double, whatever their scale. */
static const char *read_bound(const char *text, double *value, int *decimals)
{
    enum { MOST_WHOLE = 9, MOST_DECIMALS = 6 };
    text += strspn(text, " ");
    const char *digits = text + (*text == '-'), *point = digits + strspn(digits, DIGITS);
    int fraction = *point == '.' ? (int)strspn(point + 1, DIGITS) : 0;
    if (point == digits || point - digits > MOST_WHOLE || fraction > MOST_DECIMALS)
        return NULL;
    *value = strtod(text, NULL);
    *decimals = MAXIMUM(*decimals, fraction);
    const char *end = point + (fraction ? 1 + fraction : 0);
    return end + strspn(end, " ");
}

static bool read_range(const char *text, struct combinations *values, struct error *error)
{
    enum { FROM, TO, STEP, PARTS };
    double parts[PARTS] = {[STEP] = 1};
    int count = 1, decimals = 0;
    const char *rest = read_bound(text, parts, &decimals);
    while (rest && count < PARTS && strncmp(rest, "..", 2) == 0)
        rest = read_bound(rest + 2, &parts[count++], &decimals);
    if (!rest || *rest || parts[STEP] == 0)
        return error_refuse(error, "{%s} is no range, such as {1..5} or {0..1..0.25}", text);
    if (decimals > 0 && count < PARTS)
        return error_refuse(error, "{%s} has decimals, so it needs a step: {%s..0.1}", text, text);

    double unit = pow(10, decimals);
    long long from = llround(parts[FROM] * unit), to = llround(parts[TO] * unit);
    long long step = llround(copysign(parts[STEP], parts[TO] - parts[FROM]) * unit);
    for (long long i = 0; i <= (to - from) / step; i++)
        if (!add(values, memory_format("%.*f", decimals, (double)(from + i * step) / unit), error))
            return false;
    return true;
}

/* Of what stands between two braces. A list may mix ranges with other values, and `../a` is a path.
 */
static bool read_values(const char *text, struct combinations *values, struct error *error)
{
    for (bool is_last = false; !is_last;) {
        size_t size = strcspn(text, ",}");
        char *value = copy_trimmed(text, size);
        bool is_range = strstr(value, "..") && !strchr(value, '/');
        bool is_read = is_range ? read_range(value, values, error)
                                : add(values, memory_copy_text(value), error);
        free(value);
        if (!is_read)
            return false;
        is_last = text[size] == '}';
        text += size + 1;
    }
    return true;
}

/* Follows each of the list with some text, and then with each of the values. */
static bool multiply(struct combinations *list, const char *text, int size,
                     const struct combinations *values, struct error *error)
{
    struct combinations product = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < list->count * values->count; i++)
        fits = add(&product,
                   memory_format("%s%.*s%s", list->all[i / values->count], size, text,
                                 values->all[i % values->count]),
                   error);
    combinations_destroy(list);
    *list = product;
    return fits;
}

static bool finish(struct combinations *list, const char *ending, struct error *error)
{
    for (size_t i = 0; i < list->count; i++) {
        char *whole = memory_format("%s%s", list->all[i], ending);
        free(list->all[i]);
        list->all[i] = copy_trimmed(whole, strlen(whole));
        free(whole);
        if (strlen(list->all[i]) > LIMIT_ARGS)
            return error_refuse(error, "a combination is longer than %d bytes", LIMIT_ARGS);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(list->all[earlier], list->all[i]) == 0)
                return error_refuse(error, "'%.200s' comes twice", list->all[i]);
    }
    return true;
}

bool combinations_expand(const char *pattern, struct combinations *combinations,
                         struct error *error)
{
    *combinations = (struct combinations){0};
    if (strlen(pattern) > LIMIT_LABEL || !text_is_utf8(pattern, strlen(pattern)))
        return error_refuse(error, "at most %d bytes of UTF-8", LIMIT_LABEL);
    bool sound = add(combinations, memory_copy_text(""), error);
    for (const char *open; sound && (open = strpbrk(pattern, "{}"));) {
        const char *close = strpbrk(open + 1, "{}");
        if (*open != '{' || !close || *close != '}')
            return error_refuse(error, "each { needs a }, with no other brace between them");
        struct combinations values = {0};
        sound = read_values(open + 1, &values, error) &&
                multiply(combinations, pattern, (int)(open - pattern), &values, error);
        combinations_destroy(&values);
        pattern = close + 1;
    }
    return sound && finish(combinations, pattern, error);
}

void combinations_destroy(struct combinations *combinations)
{
    for (size_t i = 0; i < combinations->count; i++)
        free(combinations->all[i]);
    free(combinations->all);
}
