/* Joc without branches, for up to 15 ranks and 128 cards.
 *
 * A table lives newest-first in a row of 16 bytes. A move is: compare the card with the
 * table, push it on, copy all 16 bytes behind the hand, and let the depth of the match say how many
 * of them the hand keeps and the table loses.
 *
 * A move must wait for the one before it, so many games are in play at once, each in a lane. They
 * share one clock: on even ticks parity 0 moves in every lane, on odd ticks parity 1, and so the
 * fronts of all hands are at the same index. A new game's player A takes whichever parity moves
 * next. */
#include "engine/cards/games/joc.h"

#if defined(HAS_VECTOR_KERNELS)

#include "engine/cards/vector.h"

#include <stdlib.h>
#include <string.h>

enum {
    VECTORS = 8,
    LANES = VECTORS * ROWS,
    MOST_RANKS = ROW - 1,
    MOST_CARDS = 128,
    LAP = 512, /* ticks before the hands are moved back to the start of their arrays */
    HAND = LAP / 2 + MOST_CARDS + VECTOR_BYTES,
};

struct lanes {
    bytes table[VECTORS]; /* 0 is an empty cell */
    shorts back[2];
    uint8_t hand[2][LANES][HAND];

    int64_t lap_start;
    int64_t first_tick[LANES], end_tick[LANES];
    int64_t alarm; /* no lane's end_tick is earlier */
    unsigned busy; /* a bit for each lane that holds a real game */
    struct kernel_run *run;
    struct kernel_game *games;
};

/* Lanes VECTORS apart share a vector: shorts_of_words() then puts their counts in order. */
static uint8_t *table_of(struct lanes *lanes, int lane)
{
    return (uint8_t *)&lanes->table[lane % VECTORS] + lane / VECTORS * ROW;
}

/* Moves in the lanes of two vectors of tables. Returns how many cards each took. */
VECTOR static inline words play_two(bytes table[2], uint8_t (*hand)[HAND], const uint8_t *front,
                                    const uint16_t *backs)
{
    /* Read before any store: some processors make a load wait for earlier stores' addresses. */
    uint8_t *back[2][ROWS];
    bytes match[2];
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
#pragma GCC unroll 2
        for (int row = 0; row < ROWS; row++)
            back[i][row] = hand[i + row * VECTORS] + backs[i + row * VECTORS];
        bytes laid = rows_fill(front + i * HAND, VECTORS * HAND);
        match[i] = (bytes)(table[i] == laid);
        table[i] = rows_push(table[i], laid);
    }
    words taken = rows_find(match[0], match[1]);
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        rows_store(back[i], table[i]);
        table[i] = rows_drop(table[i], rows_spread((bytes)taken, (uint8_t)(8 * i)));
    }
    return taken;
}

/* Moves in every lane. Returns bit 2 * lane for each whose mover has won. */
VECTOR static inline unsigned play_tick(bytes table[VECTORS], uint8_t (*hand)[HAND], shorts *backs,
                                        size_t front)
{
    words taken[VECTORS / 2];
#pragma GCC unroll 4
    for (int i = 0; i < VECTORS; i += 2)
        taken[i / 2] = play_two(&table[i], &hand[i], (uint8_t *)hand + front + i * HAND,
                                (uint16_t *)backs + i);
    *backs += shorts_of_words(taken);
    return bytes_top_bits((bytes)(*backs == (uint16_t)(front + 1))) & 0x55555555;
}

/* Plays until a game is won or `*tick` reaches `end`. In a function of its own, the tables have the
 * registers to themselves. */
VECTOR __attribute__((noinline)) static unsigned play_ticks(struct lanes *lanes, size_t *tick,
                                                            size_t end)
{
    bytes table[VECTORS];
#pragma GCC unroll 8
    for (int i = 0; i < VECTORS; i++)
        table[i] = lanes->table[i];
    size_t now = *tick;
    unsigned won;
    do
        won = play_tick(table, lanes->hand[now % 2], &lanes->back[now % 2], now / 2);
    while (++now < end && !won);
#pragma GCC unroll 8
    for (int i = 0; i < VECTORS; i++)
        lanes->table[i] = table[i];
    *tick = now;
    return won;
}

/* Where the parity's next card is, just before tick `now`. */
static size_t front_at(const struct lanes *lanes, int64_t now, int64_t parity)
{
    return (size_t)(now - lanes->lap_start + 1 - parity) / 2;
}

static int64_t parity_of(const struct lanes *lanes, int lane, enum side side)
{
    return (lanes->first_tick[lane] + side) % 2;
}

static bool fits(const struct deal *deal)
{
    return deal->highest <= MOST_RANKS && deal->size[SIDE_A] + deal->size[SIDE_B] <= MOST_CARDS;
}

VECTOR static void lay_hands(struct lanes *lanes, int lane, int64_t now, const card *cards,
                             int hand_size)
{
    lanes->first_tick[lane] = now;
    memset(table_of(lanes, lane), 0, ROW);
    for (enum side side = SIDE_A; side <= SIDE_B; side++, cards += hand_size) {
        int64_t parity = parity_of(lanes, lane, side);
        size_t front = front_at(lanes, now, parity);
        for (int i = 0; i < hand_size; i += VECTOR_BYTES) {
            bytes some = bytes_of_cards(cards + i);
            memcpy(&lanes->hand[parity][lane][front + (size_t)i], &some, sizeof some);
        }
        lanes->back[parity][lane] = (uint16_t)(front + (size_t)hand_size);
    }
}

/* Starts the next game at tick `now`. With none left, the lane idles on an endless one. */
VECTOR static void start_game(struct lanes *lanes, int lane, int64_t now)
{
    static const card endless[4 + VECTOR_BYTES] = {1, 2, 1, 2, 3, 3, 4, 4};
    const struct deal *deal = &lanes->games[lane].deal;
    if (kernel_take(lanes->run, fits, &lanes->games[lane])) {
        lay_hands(lanes, lane, now, deal->cards, deal->size[SIDE_A]);
        lanes->end_tick[lane] = now + joc_most_moves(deal);
        lanes->alarm = MINIMUM(lanes->alarm, lanes->end_tick[lane]);
    } else {
        lay_hands(lanes, lane, now, endless, 4);
        lanes->end_tick[lane] = INT64_MAX;
        lanes->busy &= ~(1U << lane);
    }
}

static void read_position(struct lanes *lanes, int lane, int64_t now, struct position *final)
{
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        int64_t parity = parity_of(lanes, lane, side);
        pile_clear(&final->hand[side]);
        for (size_t i = front_at(lanes, now, parity); i < lanes->back[parity][lane]; i++)
            pile_add(&final->hand[side], lanes->hand[parity][lane][i]);
    }
    const uint8_t *table = table_of(lanes, lane);
    pile_clear(&final->table);
    for (int depth = ROW - 1; depth >= 0; depth--)
        if (table[depth])
            pile_add(&final->table, table[depth]);
}

/* Reports the lane's game, which was won or ran out of moves just before tick `now`. */
VECTOR static void end_game(struct lanes *lanes, int lane, int64_t now, bool won)
{
    const struct kernel_game *game = &lanes->games[lane];
    int64_t moves = now - lanes->first_tick[lane];
    if (won || moves == game->deal.max_moves) {
        struct position *final = kernel_final(lanes->run);
        if (final)
            read_position(lanes, lane, now, final);
        kernel_finish(lanes->run, game, joc_outcome(moves, won));
    } else {
        kernel_refer(lanes->run, game);
    }
    start_game(lanes, lane, now);
}

VECTOR static void end_overdue_games(struct lanes *lanes, int64_t now)
{
    lanes->alarm = INT64_MAX;
    for (int lane = 0; lane < LANES; lane++) {
        if (lanes->end_tick[lane] == now)
            end_game(lanes, lane, now, false);
        lanes->alarm = MINIMUM(lanes->alarm, lanes->end_tick[lane]);
    }
}

VECTOR static void play_lap(struct lanes *lanes)
{
    for (size_t tick = 0; tick < LAP;) {
        size_t end = (size_t)MINIMUM(LAP, lanes->alarm - lanes->lap_start);
        unsigned won = play_ticks(lanes, &tick, end);
        int64_t now = lanes->lap_start + (int64_t)tick;
        for (; won; won &= won - 1)
            end_game(lanes, __builtin_ctz(won) / 2, now, true);
        if (now == lanes->alarm)
            end_overdue_games(lanes, now);
    }
    lanes->lap_start += LAP;
    for (int parity = 0; parity < 2; parity++) {
        for (int lane = 0; lane < LANES; lane++) {
            memcpy(lanes->hand[parity][lane], lanes->hand[parity][lane] + LAP / 2, MOST_CARDS);
            lanes->back[parity][lane] -= LAP / 2;
        }
    }
}

VECTOR void joc_play_vector(struct kernel_run *run)
{
    struct lanes lanes = {.alarm = INT64_MAX,
                          .busy = (1U << LANES) - 1,
                          .run = run,
                          .games = memory_zeroed(LANES, sizeof *lanes.games)};
    for (int lane = 0; lane < LANES; lane++)
        start_game(&lanes, lane, 0);
    while (lanes.busy)
        play_lap(&lanes);
    free(lanes.games);
}

#endif
