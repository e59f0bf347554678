#include "engine/cards/deck_range.h"

#include "engine/base/limits.h"
#include "engine/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* A range makes at least one deck in three even, so more than this are too many to play. */
enum { MOST_COMBINATIONS = 3 * LIMIT_DECKS };

struct range {
    const char *start, *end;
    long long first, last;
};

/* Finds the first range in `text`. One that stands where a card does is no range of decks. */
static bool find_range(const char *text, struct range *range)
{
    for (; *(text += strcspn(text, DIGITS)); text += strspn(text, DIGITS)) {
        const char *dots = text + strspn(text, DIGITS);
        if (strncmp(dots, "..", 2) != 0 || !strspn(dots + 2, DIGITS))
            continue;
        char *end;
        long long last = strtoll(dots + 2, &end, 10);
        *range = (struct range){text, end, strtoll(text, NULL, 10), last};
        if (end[strspn(end, " ")] != ':')
            return true;
    }
    return false;
}

bool deck_range_count(const char *text, int *count, struct error *error)
{
    *count = 1;
    for (struct range range; find_range(text, &range); text = range.end) {
        if (range.first > range.last)
            return error_refuse(error, "the range %lld..%lld runs backwards", range.first,
                                range.last);
        if (range.last - range.first >= MOST_COMBINATIONS / *count)
            return error_refuse(error, "more than %d decks at once", LIMIT_DECKS);
        *count *= (int)(range.last - range.first + 1);
    }
    return true;
}

char *deck_range_at(const char *text, int index, int count)
{
    struct buffer deck = {0};
    for (struct range range; find_range(text, &range); text = range.end) {
        count /= (int)(range.last - range.first + 1);
        buffer_add(&deck, text, (size_t)(range.start - text));
        buffer_format(&deck, "%lld", range.first + index / count);
        index %= count;
    }
    char *whole = memory_format("%s%s", buffer_text(&deck), text);
    buffer_destroy(&deck);
    return whole;
}
