/* Joc with AVX-512, 32 games at once, for up to 14 ranks and 64 cards.
 *
 * joc_vector.c stores to a different cache line for every move, which bounds its speed. Here each
 * game keeps to its own 16-bit lane, and a pile is four planes, one for each bit of a card's code.
 * The table has its newest card in bit 0. A hand is 64 cells in four parts, with its back card in
 * the last cell. Taking n cards is then one long shift down by n, from the table through the hand.
 * Drawing a card moves nothing but the cell where the front is.
 *
 * Only one hand at a time can hold more than half of the cards, so the two share their first two
 * parts, the overflow. Nearly all of the state then stays in registers.
 *
 * The parities alternate in every game at once, and a new game's player A takes whichever is next.
 */
#include "engine/cards/games/joc.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <stdlib.h>

/* Marks a function that may use the instructions which kernel_play() looks for. */
#define WIDE __attribute__((target("avx512f,avx512bw,avx512bitalg,avx512vbmi2,bmi,bmi2")))

enum {
    LANES = 32,
    PLANES = 4,
    PART = 16, /* cells */
    PARTS = 4,
    STRETCH = 48, /* moves */
    OWN_PARTS = PARTS / 2,
    MOST_CARDS = PARTS * PART,
    MOST_RANKS = PART - 2, /* a shift is by less than a part, and a move can take ranks + 1 cards */
};

typedef uint16_t lanes __attribute__((vector_size(LANES * sizeof(uint16_t))));

struct hands {
    lanes part[OWN_PARTS][PLANES];
    lanes front; /* MOST_CARDS once the hand is empty */
};

/* What belongs to neither parity. */
struct middle {
    lanes table[PLANES]; /* code 0 is an empty cell */
    lanes overflow[PARTS - OWN_PARTS][PLANES];
};

struct games {
    struct hands hand[2];
    struct middle middle;
    lanes moves_left;
    int parity;    /* that moves next */
    uint32_t busy; /* a bit for each lane that holds a game; the others play nonsense */
    struct kernel_run *run;
    struct kernel_game *game;
};

WIDE static inline lanes each(uint16_t value)
{
    return (lanes){0} + value;
}

/* These two give a bit for each lane where it holds. */
WIDE static inline uint32_t share_a_bit(lanes a, lanes b)
{
    return _mm512_test_epi16_mask((__m512i)a, (__m512i)b);
}

WIDE static inline uint32_t are_equal(lanes a, lanes b)
{
    return _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
}

WIDE static inline lanes choose(uint32_t where, lanes then, lanes otherwise)
{
    return (lanes)_mm512_mask_blend_epi16(where, (__m512i)otherwise, (__m512i)then);
}

WIDE static inline lanes invert_where(uint32_t where, lanes bits)
{
    return (lanes)_mm512_mask_sub_epi16((__m512i)bits, where, (__m512i)each(UINT16_MAX),
                                        (__m512i)bits);
}

WIDE static inline lanes add_where(uint32_t where, lanes to, lanes added)
{
    return (lanes)_mm512_mask_add_epi16((__m512i)to, where, (__m512i)to, (__m512i)added);
}

/* The low part of high:low, shifted down by `cells` % PART. */
WIDE static inline lanes shift_in(lanes low, lanes high, lanes cells)
{
    return (lanes)_mm512_shrdv_epi16((__m512i)low, (__m512i)high, (__m512i)cells);
}

/* The planes of the front cards, with a bit for each lane. */
WIDE static inline void read_front(const struct hands *hand, const struct middle *middle,
                                   uint32_t front[PLANES])
{
    uint32_t in_odd_part = share_a_bit(hand->front, each(PART));
    uint32_t in_high_half = share_a_bit(hand->front, each(2 * PART));
    lanes bit = (lanes)_mm512_shldv_epi16((__m512i)each(1), (__m512i)each(0), (__m512i)hand->front);
#pragma GCC unroll 4
    for (int i = 0; i < PLANES; i++) {
        lanes low = choose(in_odd_part, middle->overflow[1][i], middle->overflow[0][i]);
        lanes high = choose(in_odd_part, hand->part[1][i], hand->part[0][i]);
        front[i] = share_a_bit(choose(in_high_half, high, low), bit);
    }
}

/* Puts the front cards on the tables. Returns how many each mover takes, modulo PART. */
WIDE static inline lanes lay(const struct hands *hand, struct middle *middle)
{
    lanes *table = middle->table;
    uint32_t laid[PLANES];
    read_front(hand, middle, laid);
    lanes differs = {0};
#pragma GCC unroll 4
    for (int i = 0; i < PLANES; i++) {
        lanes pushed = table[i] + table[i];
        differs |= invert_where(laid[i], pushed);
        table[i] = add_where(laid[i], pushed, each(1));
    }

    /* Counts the cells up to and including the one that does not differ; PART if all do. */
    return (lanes)_mm512_popcnt_epi16((__m512i)(differs ^ (differs + 1)));
}

/* Plays a move. Returns a bit for each lane whose mover has won. */
WIDE __attribute__((always_inline)) static inline uint32_t
move(struct hands *hand, const struct hands *other, struct middle *middle)
{
    lanes taken = lay(hand, middle);
    uint32_t other_is_short = share_a_bit(other->front, each(OWN_PARTS * PART));
    lanes spilled = choose(other_is_short, taken, each(0));
#pragma GCC unroll 4
    for (int i = 0; i < PLANES; i++) {
        middle->overflow[0][i] = shift_in(middle->overflow[0][i], middle->overflow[1][i], spilled);
        middle->overflow[1][i] = shift_in(middle->overflow[1][i], hand->part[0][i], spilled);
        hand->part[0][i] = shift_in(hand->part[0][i], hand->part[1][i], taken);
        hand->part[1][i] = shift_in(hand->part[1][i], middle->table[i], taken);
        middle->table[i] = shift_in(middle->table[i], each(0), taken);
    }
    hand->front += 1 - taken % PART;
    return share_a_bit(hand->front, each(MOST_CARDS));
}

WIDE static inline int least_of(lanes values)
{
    __m256i half = _mm256_min_epu16(_mm512_castsi512_si256((__m512i)values),
                                    _mm512_extracti64x4_epi64((__m512i)values, 1));
    __m128i quarter =
        _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    return _mm_extract_epi16(_mm_minpos_epu16(quarter), 0);
}

/* Returns a bit for each game that was won, and never plays past a game's last move. Stopping costs
 * several moves' time, so a won game plays nonsense to the end of a stretch, unless its position is
 * wanted. In a function of its own, the state has the registers to itself. */
WIDE __attribute__((noinline)) static uint32_t play_moves(struct games *games)
{
    struct hands first = games->hand[games->parity], second = games->hand[!games->parity];
    struct middle middle = games->middle;
    lanes moves_left = games->moves_left;
    uint32_t playing = games->busy, wanted = kernel_final(games->run) ? playing : 0;
    int moves = 0, most = least_of(choose(playing, moves_left, each(STRETCH)));
    most = MINIMUM(most, STRETCH);
    do {
        moves_left = add_where(playing, moves_left, each(UINT16_MAX));
        playing &= ~move(&first, &second, &middle);
        if (++moves == most || wanted & ~playing)
            break;
        moves_left = add_where(playing, moves_left, each(UINT16_MAX));
        playing &= ~move(&second, &first, &middle);
    } while (++moves != most && !(wanted & ~playing));
    games->hand[games->parity] = first;
    games->hand[!games->parity] = second;
    games->middle = middle;
    games->moves_left = moves_left;
    games->parity ^= moves % 2;
    return games->busy & ~playing;
}

static bool fits(const struct deal *deal)
{
    return deal->highest <= MOST_RANKS && deal->size[SIDE_A] + deal->size[SIDE_B] <= MOST_CARDS;
}

/* Starts the next game. A hand, being half the deal, needs no overflow. */
WIDE static void start_game(struct games *games, int lane)
{
    if (!kernel_take_while(games->run, fits, &games->game[lane])) {
        games->busy &= ~(1U << lane);
        return;
    }
    const struct deal *deal = &games->game[lane].deal;
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        struct hands *hand = &games->hand[games->parity ^ (int)side];
        lanes cards = (lanes)_mm512_loadu_si512(deal_hand(deal, side));
#pragma GCC unroll 4
        for (int i = 0; i < PLANES; i++) {
            uint32_t bits = share_a_bit(cards, each((uint16_t)(1 << i)))
                            << (2 * PART - deal->size[side]);
            hand->part[0][i][lane] = (uint16_t)bits;
            hand->part[1][i][lane] = (uint16_t)(bits >> PART);
        }
        hand->front[lane] = (uint16_t)(MOST_CARDS - deal->size[side]);
    }
    for (int i = 0; i < PLANES; i++)
        games->middle.table[i][lane] = 0;
    games->moves_left[lane] = (uint16_t)joc_most_moves(deal);
}

static card card_at(const lanes planes[PLANES], int lane, unsigned cell)
{
    unsigned code = 0;
    for (int i = 0; i < PLANES; i++)
        code |= ((unsigned)planes[i][lane] >> cell & 1) << i;
    return (card)code;
}

static void read_position(const struct games *games, int lane, int parity_of_a,
                          struct position *final)
{
    for (int side = SIDE_A; side <= SIDE_B; side++) {
        const struct hands *hand = &games->hand[parity_of_a ^ side];
        pile_clear(&final->hand[side]);
        const lanes *parts[PARTS] = {games->middle.overflow[0], games->middle.overflow[1],
                                     hand->part[0], hand->part[1]};
        for (unsigned at = hand->front[lane]; at < MOST_CARDS; at++)
            pile_add(&final->hand[side], card_at(parts[at / PART], lane, at % PART));
    }
    pile_clear(&final->table);
    for (unsigned depth = MOST_RANKS; depth-- > 0;) {
        card code = card_at(games->middle.table, lane, depth);
        if (code)
            pile_add(&final->table, code);
    }
}

/* Reports the lane's game, which was won or ran out of moves. */
static void end_game(const struct games *games, int lane, bool won)
{
    const struct kernel_game *game = &games->game[lane];
    int64_t moves = joc_most_moves(&game->deal) - games->moves_left[lane];
    if (!won && moves != game->deal.max_moves) {
        kernel_refer(games->run, game);
        return;
    }
    struct position *final = kernel_final(games->run);
    if (final)
        read_position(games, lane, games->parity ^ (int)(moves % 2), final);
    kernel_finish(games->run, game, joc_outcome(moves, won));
}

WIDE void joc_play_wide(struct kernel_run *run)
{
    struct games games = {
        .busy = UINT32_MAX, .run = run, .game = memory_resize(NULL, LANES, sizeof *games.game)};
    for (int lane = 0; lane < LANES; lane++)
        start_game(&games, lane);
    while (games.busy) {
        uint32_t won = play_moves(&games);
        uint32_t out_of_moves = are_equal(games.moves_left, each(0));
        for (uint32_t over = won | (out_of_moves & games.busy); over; over &= over - 1) {
            int lane = __builtin_ctz(over);
            end_game(&games, lane, won >> lane & 1);
            start_game(&games, lane);
        }
    }
    free(games.game);
}

#endif
