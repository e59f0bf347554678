#include "engine/batch/dealer.h"

#include <stdlib.h>
#include <string.h>

static void write_field(struct dealer *dealer, size_t index, enum record_field field)
{
    const char *text = buffer_text(&dealer->written);
    const char *given = chunk_text(dealer->chunk, index, field);
    bool is_stored =
        dealer->plan->kind->setups == SETUPS_GIVEN && given && strcmp(given, text) == 0;
    chunk_set_text(dealer->chunk, index, field, is_stored ? NULL : text);
    buffer_cut(&dealer->written, 0);
}

static void keep_positions(void *context, size_t index, const struct deal *deal,
                           const struct position *final)
{
    struct dealer *dealer = context;
    index += dealer->offset;
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        deal_write_hand(deal, side, &dealer->written);
        write_field(dealer, index, side == SIDE_A ? RECORD_HAND_A : RECORD_HAND_B);
        deal_write_pile(deal, &final->hand[side], &dealer->written);
        write_field(dealer, index, side == SIDE_A ? RECORD_FINAL_A : RECORD_FINAL_B);
    }
    deal_write_pile(deal, &final->table, &dealer->written);
    write_field(dealer, index, RECORD_FINAL_TABLE);
}

static bool deal_by_number(void *context, size_t index, struct deal *deal)
{
    const struct dealer *dealer = context;
    plan_deal(dealer->plan, dealer->chunk->first + (int64_t)index, deal);
    return true;
}

static bool deal_notable(void *context, size_t index, struct deal *deal)
{
    const struct dealer *dealer = context;
    plan_deal(dealer->plan, dealer->chunk->notables->games[index].number, deal);
    return true;
}

static struct kernel_run run_of(struct dealer *dealer, size_t start, size_t end)
{
    dealer->offset = start;
    return (struct kernel_run){
        .game = dealer->game,
        .count = end - start,
        .outcomes = dealer->chunk->outcomes + start,
        .stop = dealer->stop,
        .context = dealer,
        .keep = dealer->plan->keep == KEEP_POSITIONS ? keep_positions : NULL,
    };
}

/* Plays the notable games again for their positions, and lets the rest go. */
static void summarise(struct dealer *dealer)
{
    struct kernel_run run = run_of(dealer, 0, dealer->chunk->notables->size);
    run.deal = deal_notable;
    run.keep = keep_positions;
    kernel_play(&run, dealer->kernel);
    free(dealer->chunk->outcomes);
    dealer->chunk->outcomes = NULL;
}

static void cut_at_find(struct chunk *chunk, const struct plan *plan)
{
    if (!plan_wants_find(plan))
        return;
    size_t count = 0;
    while (count < chunk->count && !chunk->ends_in_find)
        chunk->ends_in_find = plan_hunts_for(plan, &chunk->outcomes[count++]);
    chunk->count = count;
}

void dealer_play_dealt(struct dealer *dealer)
{
    dealer->game = dealer->plan->game;
    struct kernel_run run = run_of(dealer, 0, dealer->chunk->count);
    run.deal = dealer->deal_next ? dealer->deal_next : deal_by_number;
    if (kernel_play(&run, dealer->kernel)) {
        cut_at_find(dealer->chunk, dealer->plan);
        chunk_tally(dealer->chunk);
        if (dealer->plan->keep == KEEP_SUMMARY)
            summarise(dealer);
    }
    buffer_destroy(&dealer->written);
}

static bool deal_record(void *context, size_t index, struct deal *deal)
{
    const struct dealer *dealer = context;
    struct chunk *chunk = dealer->chunk;
    index += dealer->offset;
    struct error error;
    if (deal_parse(deal, dealer->game, chunk_text(chunk, index, RECORD_HAND_A),
                   chunk_text(chunk, index, RECORD_HAND_B), chunk->records[index].max_moves,
                   &error))
        return true;
    chunk->outcomes[index] = (struct outcome){.verdict = VERDICT_UNPLAYABLE};
    chunk_set_text(chunk, index, RECORD_ERROR, error.text);
    return false;
}

/* Records may mix games: each stretch of one game goes to its kernel. */
void dealer_play_records(struct dealer *dealer)
{
    struct chunk *chunk = dealer->chunk;
    for (size_t start = 0, end = 0; start < chunk->count; start = end) {
        dealer->game = chunk->records[start].game;
        while (end < chunk->count && chunk->records[end].game == dealer->game)
            end++;
        struct kernel_run run = run_of(dealer, start, end);
        run.deal = deal_record;
        kernel_play(&run, dealer->kernel);
    }
    if (!stop_requested(dealer->stop))
        chunk_tally(chunk);
    buffer_destroy(&dealer->written);
}
