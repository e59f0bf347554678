/* Matches between the batch's players: of throws, or of one card game with a hand for each. */
#include "engine/batch/dealer.h"
#include "engine/throws/strategy.h"

#include <stdlib.h>

static void deal_hands(struct chunk *chunk, const struct plan *plan)
{
    for (size_t i = 0; i < chunk->count; i++) {
        const struct entrant *a = &plan->entrants[chunk->matches[i].player[SIDE_A]];
        const struct entrant *b = &plan->entrants[chunk->matches[i].player[SIDE_B]];
        char *label = memory_format("%s v %s", a->name, b->name);
        chunk->records[i].max_moves = plan->max_moves;
        chunk->records[i].game = plan->game;
        chunk_set_text(chunk, i, RECORD_LABEL, label);
        chunk_set_text(chunk, i, RECORD_HAND_A, a->hand);
        chunk_set_text(chunk, i, RECORD_HAND_B, b->hand);
        free(label);
    }
}

/* A match of a card tournament is one game, which counts as one round. */
static void score_hands(struct chunk *chunk)
{
    for (size_t i = 0; i < chunk->count; i++) {
        struct match *match = &chunk->matches[i];
        match->winner = verdict_winner(chunk->outcomes[i].verdict);
        match->score[match->winner] = 1;
    }
}

static void play_throws(struct chunk *chunk, const struct plan *plan, const atomic_bool *stop)
{
    for (size_t i = 0; i < chunk->count && !stop_requested(stop); i++) {
        struct match *match = &chunk->matches[i];
        struct builtin builtins[2];
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            strategy_start(&builtins[side], chunk_entrant(chunk, plan, i, side)->name,
                           plan->game->signs,
                           match_dice(match, plan->seed, chunk->first + (int64_t)i, side));
        match_play(match, builtins, plan->rounds, stop);
        match_decide(match, plan->draw_margin);
        strategy_end(&builtins[SIDE_A]);
        strategy_end(&builtins[SIDE_B]);
    }
}

static void play(struct chunk *chunk, const struct plan *plan, enum kernel kernel,
                 const atomic_bool *stop)
{
    if (!plan_plays_cards(plan)) {
        play_throws(chunk, plan, stop);
        return;
    }
    deal_hands(chunk, plan);
    dealer_play_records(
        &(struct dealer){.chunk = chunk, .plan = plan, .kernel = kernel, .stop = stop});
    if (!stop_requested(stop))
        score_hands(chunk);
}

const struct batch_kind tournament_kind = {
    .name = "tournament",
    .view = "enqueue_tournament",
    .settings = FOR_TOURNAMENT,
    .setups = SETUPS_PAIRED,
    .play = play,
};
