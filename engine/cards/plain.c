#include "engine/cards/plain.h"

/* Most games end before a cycle is worth looking for often. */
enum { FIRST_STRIDE = 32 };

const char *verdict_ending(enum verdict verdict)
{
    static const char *const names[] = {"won", "won", "limit", "endless"};
    return names[verdict];
}

static bool is_over(const struct position *position, int64_t last_move)
{
    return position->winner != SIDE_NONE || position->moves == last_move;
}

static bool play_until(const struct card_rules *rules, struct position *position, int64_t last_move,
                       const atomic_bool *stop)
{
    while (!is_over(position, last_move) && !stop_requested(stop))
        rules->play_trick(position, last_move);
    return is_over(position, last_move);
}

/* Plays until the game is over, or repeats the position left in plain->other, which is then one
 * whole cycle behind. That position is renewed at doubling intervals (Brent's method). */
static void play_or_find_cycle(struct plain_kernel *plain, const struct card_rules *rules,
                               int64_t last_move, const atomic_bool *stop)
{
    struct position *now = &plain->final;
    for (uint64_t stride = FIRST_STRIDE;; stride *= 2) {
        position_remember(&plain->other, now);
        for (uint64_t trick = 0; trick < stride; trick++) {
            if (is_over(now, last_move) || stop_requested(stop))
                return;
            rules->play_trick(now, last_move);
            if (position_repeats(now, &plain->other))
                return;
        }
    }
}

/* Plays the game twice, one cycle apart, until the two meet. */
static bool find_first_repeat(struct plain_kernel *plain, const struct deal *deal, int64_t cycle,
                              const atomic_bool *stop)
{
    const struct card_rules *rules = deal->game->cards;
    struct position *ahead = &plain->final, *behind = &plain->other;
    deal_start(deal, ahead);
    deal_start(deal, behind);
    if (!play_until(rules, ahead, cycle, stop))
        return false;
    while ((rules->repeats_between_tricks && pile_size(&ahead->table) > 0) ||
           !position_repeats(ahead, behind)) {
        if (stop_requested(stop))
            return false;
        rules->play_trick(ahead, ahead->moves + 1);
        rules->play_trick(behind, behind->moves + 1);
    }
    return true;
}

static void skip_cycles(struct position *now, const struct position *cycle_ago, int64_t last_move)
{
    int64_t cycle = now->moves - cycle_ago->moves, cycles = (last_move - now->moves) / cycle;
    now->tricks += cycles * (now->tricks - cycle_ago->tricks);
    now->moves += cycles * cycle;
}

bool plain_play(struct plain_kernel *plain, const struct deal *deal, const atomic_bool *stop,
                struct outcome *outcome)
{
    const struct card_rules *rules = deal->game->cards;
    struct position *now = &plain->final;
    int64_t last_move = deal->max_moves == NUMBER_NONE ? INT64_MAX : deal->max_moves, cycle = 0;

    plain->skipped_cycle = 0;
    deal_start(deal, now);
    play_or_find_cycle(plain, rules, last_move, stop);
    if (stop_requested(stop))
        return false;
    if (!is_over(now, last_move) && deal->max_moves == NUMBER_NONE) {
        cycle = now->moves - plain->other.moves;
        if (!find_first_repeat(plain, deal, cycle, stop))
            return false;
    } else if (!is_over(now, last_move)) {
        plain->skipped_cycle = now->moves - plain->other.moves;
        skip_cycles(now, &plain->other, last_move);
        if (!play_until(rules, now, last_move, stop))
            return false;
    }
    enum verdict drawn = cycle ? VERDICT_ENDLESS : VERDICT_LIMIT;
    *outcome = (struct outcome){
        .verdict = now->winner == SIDE_NONE ? drawn : (enum verdict)now->winner,
        .moves = now->moves,
        .tricks = rules->counts_tricks ? now->tricks : NUMBER_NONE,
        .cycle_length = cycle,
    };
    return true;
}

struct move plain_step(const struct deal *deal, struct position *position)
{
    enum side mover = position->turn;
    struct move move = {mover, SIDE_NONE, *pile_cards(&position->hand[mover]), NULL, 0};
    int kept[2] = {pile_size(&position->hand[SIDE_A]), pile_size(&position->hand[SIDE_B])};
    kept[mover]--;

    deal->game->cards->play_trick(position, position->moves + 1);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        const struct pile *hand = &position->hand[side];
        if (pile_size(hand) > kept[side]) {
            move.taker = side;
            move.taken = pile_cards(hand) + kept[side];
            move.taken_count = pile_size(hand) - kept[side];
        }
    }
    return move;
}
