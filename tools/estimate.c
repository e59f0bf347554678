#include "tools/estimate.h"

#include "engine/base/memory.h"
#include "tools/output/message.h"

#include <math.h>
#include <string.h>

/* From SQLite's file format. A row beyond the most that a page holds of one spills onto pages of
 * its own, so that 4,100 bytes may take 18,000. */
enum {
    PAGE = 16384,
    OVERFLOW_ROOM = PAGE - 4,
    LEAST_LOCAL = (PAGE - 12) * 32 / 255 - 23,
    MOST_LOCAL_IN_INDEX = (PAGE - 12) * 64 / 255 - 23,
    MOST_LOCAL_IN_TABLE = PAGE - 35,
};

/* Measured. */
enum { KEY_BYTES = 12, CELL_BYTES = 4, OUTCOME_BYTES = 19, MATCH_BYTES = 30 };
#define INDEX_FILL 0.88

static double stored_bytes(size_t text, size_t most_local, double fill)
{
    size_t size = text + KEY_BYTES, local = size;
    if (size > most_local)
        local = LEAST_LOCAL + (size - LEAST_LOCAL) % OVERFLOW_ROOM;
    if (local > most_local)
        local = LEAST_LOCAL;
    size_t rows_in_page = PAGE / (local + CELL_BYTES);
    return PAGE *
           (1 / (fill * (double)rows_in_page) + ceil((double)(size - local) / OVERFLOW_ROOM));
}

/* A row with this much text, in a table that has row ids. */
static double table_row(size_t text)
{
    return stored_bytes(text, MOST_LOCAL_IN_TABLE, 1);
}

/* The same in an index, or in a table that has none. */
static double index_row(size_t text)
{
    return stored_bytes(text, MOST_LOCAL_IN_INDEX, INDEX_FILL);
}

/* The outcome, label and positions of a game whose hands were given: `kept` bytes of those hands,
 * and the end of a deal of `cards` bytes, which for numbers is packed into half. */
static double result_bytes(const struct game *game, size_t kept, size_t cards, size_t label)
{
    size_t final = game->cards->symbols ? cards : cards / 2;
    return OUTCOME_BYTES + table_row(kept + final + label) + index_row(label);
}

/* The length of all of a deal's cards as text. */
static size_t cards_text(const struct deal *deal)
{
    size_t cards = (size_t)deal->size[SIDE_A] + (size_t)deal->size[SIDE_B], size = cards;
    if (deal->game->cards->symbols)
        return size;
    uint32_t highest = deal->renumbered ? deal->values[deal->highest] : deal->highest;
    for (uint64_t power = 10; power <= highest; power *= 10)
        for (size_t i = 0; i < cards; i++)
            size += (deal->renumbered ? deal->values[deal->cards[i]] : deal->cards[i]) >= power;
    return size + cards;
}

double estimate_deal(const struct deal *deal, const char *label)
{
    size_t cards = cards_text(deal), label_size = strlen(label);
    return table_row(cards + label_size) + result_bytes(deal->game, 0, cards, label_size);
}

double estimate_game(const struct deck *deck, enum keep keep)
{
    if (keep != KEEP_POSITIONS)
        return keep == KEEP_OUTCOMES ? OUTCOME_BYTES : 0;
    struct deal deal;
    deck_shuffle(deck, 0, 1, &deal);
    return OUTCOME_BYTES + index_row(2 * cards_text(&deal));
}

void estimate_warn_open_ended(enum keep keep)
{
    if (keep != KEEP_SUMMARY)
        message("with no limit on games, keeping %s may fill the disk", keep_names[keep]);
}

double estimate_match(const struct plan *plan)
{
    if (plan->has_sprt || plan->players == 0 || plan_is_refereed(plan))
        return 0;
    if (!plan_plays_cards(plan))
        return 35 + 1.1 * (double)plan->rounds;

    /* Its label is "A v B", and both hands are kept as dealt and as they end. A row's size jumps
     * where it spills, so this is a mean over pairs of players. */
    double sum = 0;
    for (const struct entrant *a = plan->entrants; a < plan->entrants + plan->players; a++) {
        const struct entrant *b = a > plan->entrants ? a - 1 : a + plan->players - 1;
        size_t cards = strlen(a->hand) + strlen(b->hand);
        sum += result_bytes(plan->game, cards, cards,
                            strlen(a->name) + strlen(" v ") + strlen(b->name));
    }
    return MATCH_BYTES + sum / plan->players;
}
