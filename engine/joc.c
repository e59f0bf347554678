/* Joc: lay a card; if its value is on the table already, take both and all between them. The first
 * player with an empty hand wins. */
#include "engine/joc.h"

#include <stddef.h>

static void capture(struct position *position, struct pile *hand, card laid)
{
    const card *top = position->table.cards + position->table.back;
    pile_make_room(hand);
    pile_add(hand, laid);
    do {
        pile_add(hand, *--top);
        position->on_table[*top] = false;
    } while (*top != laid);
    position->table.back = (int)(top - position->table.cards);
}

static void play_trick(struct position *position, int64_t last_move)
{
    struct pile *hand = &position->hand[position->turn];
    struct pile *waiting = &position->hand[side_other(position->turn)];
    int64_t moves = position->moves;
    for (;;) {
        card laid = pile_draw(hand);
        moves++;
        if (position->on_table[laid]) {
            capture(position, hand, laid);
            break;
        }
        position->on_table[laid] = true;
        pile_add(&position->table, laid);
        if (pile_size(hand) == 0 || moves == last_move)
            break;
        struct pile *moved = hand;
        hand = waiting;
        waiting = moved;
    }
    enum side mover = hand == &position->hand[SIDE_A] ? SIDE_A : SIDE_B;
    position->moves = moves;
    position->turn = side_other(mover);
    if (pile_size(hand) == 0)
        position->winner = mover;
}

const struct card_rules joc_rules = {
    .equal_hands = true,
    .play_trick = play_trick,
    .play_vector = VECTOR_KERNEL(joc_play_vector),
};
