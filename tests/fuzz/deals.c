/* Any file is either refused, or gives deals that can be written, read again and played. */
#include "tools/input/deals.h"
#include "engine/base/text.h"
#include "engine/cards/plain.h"
#include "tests/support/fuzz.h"

static bool take(void *context, const struct deal *deal, const char *label, struct error *error)
{
    static struct deal again;
    struct buffer hands[2] = {{0}};
    deal_write_hand(deal, SIDE_A, &hands[SIDE_A]);
    deal_write_hand(deal, SIDE_B, &hands[SIDE_B]);
    require(deal_parse(&again, deal->game, hands[SIDE_A].bytes, hands[SIDE_B].bytes, 200, error));
    size_t cards = (size_t)deal->size[SIDE_A] + (size_t)deal->size[SIDE_B];
    require(memcmp(again.cards, deal->cards, cards * sizeof(card)) == 0);
    require(*label && text_is_utf8(label, strlen(label)));

    struct outcome outcome;
    require(plain_play(context, &again, NULL, &outcome) && outcome.moves <= 200);
    buffer_destroy(&hands[SIDE_A]);
    buffer_destroy(&hands[SIDE_B]);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct plain_kernel plain;
    for (int i = 0; game_at(i); i++) {
        if (!game_at(i)->cards)
            continue;
        struct deal_reader reader = {game_at(i), NUMBER_NONE, take, &plain, 0};
        struct source source = fuzz_source(data, size);
        struct error error = {0};
        if (!deals_read(&reader, &source, &error))
            require_blame(&error);
        source_close(&source);
    }
    return 0;
}
