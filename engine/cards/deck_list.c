#include "engine/cards/deck_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\n\v\f\r"
#define DIGITS "0123456789"

/* A hand's symbol for any number card would read as a minus in a list. */
enum { NUMBER_SYMBOL = '-', NUMBER_LETTER = 'N' };

/* For a game with symbols. */
static const char *suit_of(const struct card_rules *rules)
{
    return rules->suit ? rules->suit : rules->symbols;
}

bool deck_letter_at(const struct game *game, int index, struct deck_letter *letter)
{
    const char *symbols = game->cards->symbols, *letters = symbols ? symbols : "ATJQK";
    int count = (int)strlen(letters);
    if (index >= count)
        return false;
    int code = (index + (*letters == NUMBER_SYMBOL)) % count; /* number cards come last */
    *letter = (struct deck_letter){.letter = letters[code], .value = (uint32_t)code};
    if (!symbols)
        return hand_parse_card(letters + code, 1, &letter->value, &(struct error){0});
    for (const char *rank = suit_of(game->cards); *rank; rank++)
        letter->in_suit += *rank == letter->letter;
    if (letter->letter == NUMBER_SYMBOL)
        letter->letter = NUMBER_LETTER;
    return true;
}

/* Passes over digits and the spaces around them. A number too large for anything is cut down. */
static bool read_number(const char **text, int64_t *number)
{
    const char *digits = *text + strspn(*text, SPACES), *end = digits + strspn(digits, DIGITS);
    if (end == digits)
        return false;
    *number = strtoll(digits, NULL, 10);
    *number = MINIMUM(*number, LIMIT_CARD + INT64_C(1));
    *text = end + strspn(end, SPACES);
    return true;
}

static bool refuse_size(struct error *error)
{
    return error_refuse(error, "a deck holds at most %d cards, %d a hand", LIMIT_DEAL, LIMIT_HAND);
}

static bool add(struct deck_list *list, uint32_t value, int64_t copies, struct error *error)
{
    if (list->count == LIMIT_DEAL || list->size + copies > LIMIT_DEAL)
        return refuse_size(error);
    list->entries[list->count++] = (struct deck_entry){value, (int)copies};
    list->size += (int)copies;
    return true;
}

static bool parse_product(struct deck_list *list, const char *text, struct error *error)
{
    const char *rest = text;
    int64_t ranks, copies;
    if (!read_number(&rest, &ranks) || toupper((unsigned char)*rest++) != 'X' ||
        !read_number(&rest, &copies) || *rest)
        return error_refuse(error,
                            "'%.40s' is neither RANKSxCOPIES, such as " DECK_DEFAULT
                            ", nor CARD:COUNT,..., such "
                            "as J:4,Q:2",
                            text);
    if (ranks < 1 || copies < 1)
        return error_refuse(error, "a deck needs at least one rank and one copy");

    const struct card_rules *rules = list->game->cards;
    if (rules->symbols && ranks != (int64_t)strlen(suit_of(rules)))
        return error_refuse(error,
                            "a suit of %s has %zu ranks; for any other deck, list its cards as "
                            "CARD:COUNT,..., such as J:4,Q:4,K:4,N:28",
                            list->game->name, strlen(suit_of(rules)));
    bool fits = true;
    struct deck_letter letter;
    for (int index = 0; fits && rules->symbols && deck_letter_at(list->game, index, &letter);
         index++)
        fits = add(list, letter.value, letter.in_suit * copies, error);
    for (uint32_t rank = 1; fits && !rules->symbols && rank <= ranks; rank++)
        fits = add(list, rank, copies, error);
    return fits;
}

/* Reads the card that is written from `text` up to `colon`. */
static bool parse_card(const struct game *game, const char *text, const char *colon,
                       uint32_t *value, struct error *error)
{
    const char *rest = text;
    int64_t number;
    if (!game->cards->symbols && read_number(&rest, &number) && rest == colon && number >= 1 &&
        number <= LIMIT_CARD) {
        *value = (uint32_t)number;
        return true;
    }
    bool is_letter = text < colon && text + 1 + strspn(text + 1, SPACES) == colon;
    int typed = *text == NUMBER_SYMBOL ? NUMBER_LETTER : toupper((unsigned char)*text);
    struct deck_letter letter;
    for (int index = 0; is_letter && deck_letter_at(game, index, &letter); index++) {
        if (letter.letter == typed) {
            *value = letter.value;
            return true;
        }
    }
    error_set(error, ERROR_REFUSED, "'%.*s' is not a card in a deck of %s, which has",
              (int)MINIMUM(colon - text, 40), text, game->name);
    if (!game->cards->symbols)
        error_append(error, " 1 to %d,", LIMIT_CARD);
    for (int index = 0; deck_letter_at(game, index, &letter); index++)
        error_append(error, "%s %c%s", index ? "," : "", letter.letter,
                     letter.letter == NUMBER_LETTER ? " (any number card)" : "");
    return false;
}

static bool parse_entries(struct deck_list *list, const char *text, struct error *error)
{
    for (const char *end;; text = end + 1) {
        text += strspn(text, SPACES);
        end = text + strcspn(text, ",");
        const char *colon = text + strcspn(text, ":,"), *rest = colon + (*colon == ':');
        int64_t copies;
        uint32_t value;
        if (!read_number(&rest, &copies) || rest != end)
            return error_refuse(error, "'%.*s' is not CARD:COUNT, such as J:4; put commas between",
                                (int)MINIMUM(end - text, 40), text);
        if (!parse_card(list->game, text, colon, &value, error))
            return false;
        for (int i = 0; i < list->count; i++)
            if (list->entries[i].value == value)
                return error_refuse(error, "the card %.*s is listed twice",
                                    (int)MINIMUM(colon - text, 40), text);
        if (!add(list, value, copies, error))
            return false;
        if (!*end)
            return list->size > 0 || error_refuse(error, "a deck needs some cards");
    }
}

static int compare_entries(const void *left, const void *right)
{
    const struct deck_entry *a = left, *b = right;
    return (a->value > b->value) - (a->value < b->value);
}

bool deck_list_parse(struct deck_list *list, const struct game *game, const char *text,
                     struct error *error)
{
    list->game = game;
    list->size = list->count = 0;
    if (!(strchr(text, ':') ? parse_entries : parse_product)(list, text, error))
        return false;
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].copies > 0)
            list->entries[kept++] = list->entries[i];
    list->count = kept;
    qsort(list->entries, (size_t)kept, sizeof *list->entries, compare_entries);
    return true;
}

/* These two write a list, and return the deck's ranks if it is so many whole suits, or else 0. */
static int spell_numbers(const struct deck_list *list, struct buffer *out)
{
    bool is_whole = true;
    for (int i = 0; i < list->count; i++) {
        struct deck_entry entry = list->entries[i];
        buffer_format(out, "%s%u:%d", i ? "," : "", (unsigned)entry.value, entry.copies);
        is_whole &= entry.value == (uint32_t)i + 1 && entry.copies == list->entries[0].copies;
    }
    return is_whole ? list->count : 0;
}

static int spell_letters(const struct deck_list *list, struct buffer *out)
{
    int ranks = (int)strlen(suit_of(list->game->cards));
    bool is_whole = true;
    struct deck_letter letter;
    for (int index = 0; deck_letter_at(list->game, index, &letter); index++) {
        const struct deck_entry *entry =
            bsearch(&(struct deck_entry){.value = letter.value}, list->entries, (size_t)list->count,
                    sizeof *entry, compare_entries);
        if (entry)
            buffer_format(out, "%s%c:%d", out->size ? "," : "", letter.letter, entry->copies);
        is_whole &= entry && entry->copies * ranks == letter.in_suit * list->size;
    }
    return is_whole ? ranks : 0;
}

char *deck_list_spell(const struct deck_list *list)
{
    struct buffer text = {0};
    int ranks = (list->game->cards->symbols ? spell_letters : spell_numbers)(list, &text);
    if (ranks == 0)
        return text.bytes;
    buffer_destroy(&text);
    return memory_format("%dx%d", ranks, list->size / ranks);
}
