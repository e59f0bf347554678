#include "tests/bench/textbook.h"

#include <stdbool.h>

enum { RANKS = 13, COPIES = 4, DECK = RANKS * COPIES, HAND = DECK / 2, RING = 64 };
enum { MAX_MOVES = 100000 };

/* SplitMix64. */
static uint64_t next_random(uint64_t *state)
{
    uint64_t z = (*state += 0x9e3779b97f4a7c15U);
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

static void shuffle(int deck[DECK], uint64_t *state)
{
    for (int i = 0; i < DECK; i++)
        deck[i] = i / COPIES + 1;
    for (int i = DECK - 1; i > 0; i--) {
        int j = (int)(((next_random(state) >> 32) * (uint64_t)(i + 1)) >> 32);
        int card = deck[i];
        deck[i] = deck[j];
        deck[j] = card;
    }
}

static long play_joc(const int deck[DECK])
{
    int hand[2][RING] = {{0}}, table[RANKS] = {0}, top = 0;
    unsigned front[2] = {0, 0}, back[2] = {HAND, HAND};
    bool on_table[RANKS + 1] = {false};

    for (int i = 0; i < HAND; i++) {
        hand[0][i] = deck[i];
        hand[1][i] = deck[HAND + i];
    }
    for (long move = 0; move < MAX_MOVES; move++) {
        int p = (int)(move & 1), card = hand[p][front[p]++ % RING];
        if (on_table[card]) {
            int taken;
            hand[p][back[p]++ % RING] = card;
            do {
                /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the card is there */
                taken = table[--top];
                on_table[taken] = false;
                hand[p][back[p]++ % RING] = taken;
            } while (taken != card);
        } else {
            on_table[card] = true;
            table[top++] = card;
            if (front[p] == back[p])
                return move + 1;
        }
    }
    return MAX_MOVES;
}

static long play_beggar(const int deck[DECK])
{
    static const int penalty[RANKS + 1] = {[1] = 4, [11] = 1, [12] = 2, [13] = 3};
    int hand[2][RING] = {{0}}, pile[DECK], top = 0, p = 0, debt = 0;
    unsigned front[2] = {0, 0}, back[2] = {HAND, HAND};

    for (int i = 0; i < HAND; i++) {
        hand[0][i] = penalty[deck[i]];
        hand[1][i] = penalty[deck[HAND + i]];
    }
    for (long move = 0; move < MAX_MOVES; move++) {
        if (front[p] == back[p])
            return move;
        int card = pile[top++] = hand[p][front[p]++ % RING];
        if (card || !debt) {
            debt = card;
            p = !p;
        } else if (--debt == 0) {
            if (front[p] == back[p])
                return move + 1;
            p = !p;
            for (int i = 0; i < top; i++)
                hand[p][back[p]++ % RING] = pile[i];
            top = 0;
        }
    }
    return MAX_MOVES;
}

static inline int64_t play_shuffles(long (*play)(const int deck[DECK]), int64_t games)
{
    uint64_t state = 1;
    int64_t moves = 0;
    int deck[DECK];
    for (int64_t i = 0; i < games; i++) {
        shuffle(deck, &state);
        moves += play(deck);
    }
    return moves;
}

int64_t textbook_joc(int64_t games)
{
    return play_shuffles(play_joc, games);
}

int64_t textbook_beggar(int64_t games)
{
    return play_shuffles(play_beggar, games);
}
