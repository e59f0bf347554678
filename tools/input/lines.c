#include "tools/input/lines.h"

#include "engine/base/text.h"
#include "tools/input/sheet.h"
#include "tools/output/message.h"

#include <string.h>

#define DIGITS "0123456789"

/* What the lines so far mean for the next. */
struct context {
    struct buffer heading;
    uint64_t deck; /* the fingerprint of the last whole deck, or 0 */
    bool has_warned;
};

char *lines_skip_caption(const char *line)
{
    char *colon = strrchr(line, ':');
    return colon ? colon + 1 : (char *)line;
}

/* Italian hunters write DEBTS-DEBTS, and some end it with the dash before an empty table. Names
 * with a dash between them have two digits at most, so those are left alone. */
static void replace_dash(char *text)
{
    size_t first = strspn(text, DIGITS);
    if (first <= 2 || text[first] != '-')
        return;
    char *end = text + first + 1 + strspn(text + first + 1, DIGITS);
    if (*end && strcmp(end, "-") != 0)
        return;
    text[first] = '/';
    *end = '\0';
}

static bool parse_deck(struct deal *deal, const struct deal_reader *reader, char *text,
                       struct error *error)
{
    struct hand hands[2];
    if (!reader->game->cards->symbols)
        return error_refuse(
            error,
            "a deal of %s is written HAND/HAND, or as CSV with the columns hand_a and hand_b",
            reader->game->name);
    return hand_parse_deck(hands, reader->game, sheet_unwrap_list(text), error) &&
           deal_from_hands(deal, reader->game, hands, reader->max_moves, error);
}

/* The same for any order of the same cards: each symbol is counted in bits of its own. */
static uint64_t fingerprint(const struct deal *deal)
{
    size_t bits = 64 / strlen(deal->game->cards->symbols);
    uint64_t counts = 0;
    for (int i = 0; i < deal->size[SIDE_A] + deal->size[SIDE_B]; i++)
        counts += UINT64_C(1) << bits * deal->cards[i];
    return counts;
}

/* Deals are often published with a line for each hand, which reads as two small decks. A true list
 * of decks nearly always has the same cards on every line. */
static void compare_decks(struct context *context, const struct deal *deal,
                          const struct source *source)
{
    uint64_t deck = fingerprint(deal);
    if (context->deck && context->deck != deck && !context->has_warned) {
        message("warning: %s:%ld: a line with no / is played as a whole deck, but this one has "
                "other cards than the last; if they are two hands, write HAND/HAND on one line",
                source->name, source->number);
        context->has_warned = true;
    }
    context->deck = deck;
}

static bool parse_hands(struct deal *deal, const struct deal_reader *reader, char *text,
                        char *slash, struct error *error)
{
    *slash = '\0';
    return deal_reader_parse(deal, reader->game, sheet_unwrap_list(source_trim(text)),
                             sheet_unwrap_list(source_trim(slash + 1)), reader->max_moves, error);
}

static bool read_line(struct deal_reader *reader, struct source *source, struct context *context,
                      struct error *error)
{
    struct buffer *heading = &context->heading;
    char *line = source->line.bytes, *cards = lines_skip_caption(line);
    const char *caption = "";
    if (cards > line) {
        cards[-1] = '\0';
        caption = source_trim(line);
    }
    if (text_length(caption) > LIMIT_LABEL)
        return source_refuse(source, source->number, error,
                             "the caption is longer than %d characters", LIMIT_LABEL);
    cards = source_trim(cards);
    if (!*cards) {
        buffer_cut(heading, 0);
        buffer_add_text(heading, caption);
        return true;
    }
    if (reader->game->cards->symbols)
        replace_dash(cards);
    char *slash = strchr(cards, '/');
    struct deal deal;
    if (slash ? !parse_hands(&deal, reader, cards, slash, error)
              : !parse_deck(&deal, reader, cards, error))
        return source_blame(source, source->number, error);
    if (!slash)
        compare_decks(context, &deal, source);
    const char *label = *caption ? caption : heading->size ? heading->bytes : source->name;
    return deal_reader_take(reader, &deal, label, error);
}

bool lines_read(struct deal_reader *reader, struct source *source, struct error *error)
{
    struct context context = {0};
    bool read = true;
    while (read && source_next(source, error))
        read = source_is_blank(source) || read_line(reader, source, &context, error);
    buffer_destroy(&context.heading);
    return read && !source->failed;
}
