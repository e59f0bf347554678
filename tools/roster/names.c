#include "tools/roster/names.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/throws/strategy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { SHORTEST_WORD = 2 };

static utf8proc_int32_t blank_spaces(utf8proc_int32_t character, void *unused)
{
    (void)unused;
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC ? ' ' : character;
}

/* Letters, marks and numbers are the categories before punctuation. */
static utf8proc_int32_t blank_punctuation(utf8proc_int32_t character, void *unused)
{
    (void)unused;
    return utf8proc_category(character) >= UTF8PROC_CATEGORY_PC ? ' ' : character;
}

static char *respell(const char *text, utf8proc_option_t options, utf8proc_custom_func blank)
{
    utf8proc_uint8_t *mapped = NULL;
    if (text)
        utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &mapped,
                            UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options, blank,
                            NULL);
    struct buffer words = {0};
    for (char *rest = (char *)mapped, *word; (word = strsep(&rest, " "));)
        if (*word)
            buffer_format(&words, "%s%s", words.size ? " " : "", word);
    free(mapped);
    return words.bytes;
}

char *names_tidy(const char *text)
{
    return respell(text, 0, blank_spaces);
}

char *names_fold(const char *text)
{
    return respell(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK,
                   blank_punctuation);
}

bool names_are_same(const char *one, const char *other)
{
    return one && other && strcmp(one, other) == 0;
}

/* What is left of `text` after the letters from `start` to `end`; NULL if it begins otherwise. */
static const char *skip_letters(const char *text, const char *start, const char *end)
{
    for (; text && start < end; start++) {
        text += *text == ' ';
        if (*start != ' ')
            text = *text == *start ? text + 1 : NULL;
    }
    return text;
}

/* Whether `other` is the name read from one of its words to the end, and then from the start. */
static bool is_turned(const char *name, const char *other)
{
    for (const char *word = name; word; word = strchr(word + 1, ' ')) {
        const char *rest = skip_letters(skip_letters(other, word, strchr(word, '\0')), name, word);
        if (rest && !*rest)
            return true;
    }
    return false;
}

bool names_are_alike(const char *one, const char *other)
{
    return one && other && (is_turned(one, other) || is_turned(other, one));
}

bool names_share_word(const char *name, const char *other)
{
    bool shares = false;
    char *copy = memory_copy_text(name), *padded = memory_format(" %s ", other ? other : "");
    bool is_run_together = other && !strchr(other, ' ');
    for (char *rest = copy, *word; !shares && (word = strsep(&rest, " "));) {
        size_t size = strlen(word);
        for (const char *at = padded; size >= SHORTEST_WORD && (at = strstr(at, word)); at++)
            shares |= is_run_together ? at[-1] == ' ' || at[size] == ' '
                                      : at[-1] == ' ' && at[size] == ' ';
    }
    free(copy);
    free(padded);
    return shares;
}

bool names_are_one_id(const char *one, const char *other)
{
    return one && other && strcmp(one + strspn(one, "0"), other + strspn(other, "0")) == 0;
}

bool names_check_player(const char *player, bool is_refereed, struct error *error)
{
    size_t size = strlen(player);
    if (!is_refereed && strategy_owns_name(player))
        return error_refuse(error, "'%s' is a built-in player's name", player);
    if (size == 0 || !text_is_utf8(player, size) || text_length(player) > LIMIT_NAME ||
        strchr(player, '/') || isspace((unsigned char)player[0]) ||
        isspace((unsigned char)player[size - 1]))
        return error_refuse(
            error,
            "a player's name is 1 to %d characters of UTF-8, with no / and no space at either end",
            LIMIT_NAME);
    return true;
}
