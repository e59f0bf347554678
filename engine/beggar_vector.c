/* Beggar-my-neighbour without branches, four games to a vector, for up to 63 cards.
 *
 * A pile is three 64-bit planes, one for each bit of a card's code, with its front card in bit 0.
 * Drawing a card is then a shift, and taking the table is a shift and an or. The hands are held as
 * the mover's and the other's, and change places when the turn passes. */
#include "engine/beggar.h"

#if defined(__x86_64__)

#include "engine/series.h"

#include <immintrin.h>
#include <stdlib.h>

enum {
    WIDTH = 4,
    GROUPS = 2, /* of WIDTH games each, so that one group's step need not wait for its last */
    PLANES = 3,
    MOST_CARDS = 63,
    PATIENCE = 10000, /* moves before a game goes to the referee; the record is 8344 */
};

typedef uint64_t words __attribute__((vector_size(WIDTH * sizeof(uint64_t))));

struct piles {
    words plane[PLANES], size;
};

struct group {
    struct piles mover, other, table;
    words turn; /* all ones where B is the mover */
    words debt, tricks;
    words moves_left; /* counts down from the limit, or from PATIENCE */
    struct series_game *game[WIDTH];
    int busy; /* a bit for each game */
};

/* Unlike <<, this is defined for the nonsense sizes that an idle lane reaches. */
VECTOR static inline words shift_up(words bits, words places)
{
    return (words)_mm256_sllv_epi64((__m256i)bits, (__m256i)places);
}

VECTOR static inline void exchange_where(words mask, words *a, words *b)
{
    __m256d old_a = (__m256d)*a, old_b = (__m256d)*b;
    *a = (words)_mm256_blendv_pd(old_a, old_b, (__m256d)mask);
    *b = (words)_mm256_blendv_pd(old_b, old_a, (__m256d)mask);
}

/* Plays one move in each game. Returns a bit for each that someone cannot go on in. */
VECTOR static inline int play_move(struct group *group)
{
    struct piles *mover = &group->mover, *other = &group->other, *table = &group->table;
    words laid = {0};
#pragma GCC unroll 3
    for (int i = 0; i < PLANES; i++) {
        words bit = mover->plane[i] & 1;
        mover->plane[i] >>= 1;
        table->plane[i] |= shift_up(bit, table->size);
        laid |= bit << i;
    }
    mover->size -= 1;
    table->size += 1;

    words plain = (words)(laid == 0);
    words paid = plain & (words)(group->debt == 1);
    words stays = plain & (words)(group->debt != 0) & ~paid;
    group->debt = laid | ((group->debt - 1) & stays);
    group->tricks -= paid;
    group->moves_left -= 1;

    words passes = ~stays, beaten = (words)(mover->size == 0) & paid;
#pragma GCC unroll 3
    for (int i = 0; i < PLANES; i++) {
        other->plane[i] |= shift_up(table->plane[i] & paid, other->size);
        table->plane[i] &= ~paid;
        exchange_where(passes, &mover->plane[i], &other->plane[i]);
    }
    other->size += table->size & paid;
    table->size &= ~paid;
    exchange_where(passes, &mover->size, &other->size);
    group->turn ^= passes;

    words over = beaten | (words)(mover->size == 0) | (words)(group->moves_left == 0);
    return _mm256_movemask_pd((__m256d)over);
}

static bool accepts(const struct deal *deal)
{
    return deal->size[SIDE_A] + deal->size[SIDE_B] <= MOST_CARDS && deal->max_moves != 0;
}

static int64_t most_moves(const struct deal *deal)
{
    return deal->max_moves == NUMBER_NONE ? PATIENCE : MINIMUM(deal->max_moves, PATIENCE);
}

/* Bit `plane` of each of the first 64 cards. */
VECTOR static uint64_t slice(const card *cards, int plane)
{
    uint64_t bits = 0;
    for (int half = 0; half < 2; half++, cards += 32) {
        __m256i low = _mm256_loadu_si256((const __m256i *)cards);
        __m256i high = _mm256_loadu_si256((const __m256i *)(cards + 16));
        __m256i bytes = _mm256_permute4x64_epi64(_mm256_packus_epi16(low, high), 0xD8);
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7 - plane))
                << (32 * half);
    }
    return bits;
}

VECTOR static void load(struct series *series, struct group *group, int lane)
{
    if (!series_take(series, accepts, group->game[lane])) {
        group->busy &= ~(1 << lane);
        return;
    }
    const struct deal *deal = &group->game[lane]->deal;
    unsigned size_a = (unsigned)deal->size[SIDE_A], size_b = (unsigned)deal->size[SIDE_B];
    for (int i = 0; i < PLANES; i++) {
        uint64_t bits = slice(deal->cards, i);
        group->mover.plane[i][lane] = _bzhi_u64(bits, size_a);
        group->other.plane[i][lane] = _bzhi_u64(bits >> size_a, size_b);
        group->table.plane[i][lane] = 0;
    }
    group->mover.size[lane] = size_a;
    group->other.size[lane] = size_b;
    group->table.size[lane] = group->turn[lane] = group->debt[lane] = group->tricks[lane] = 0;
    group->moves_left[lane] = (uint64_t)most_moves(deal);
}

static void add_cards(struct pile *pile, const struct piles *piles, int lane)
{
    for (uint64_t at = 0; at < piles->size[lane]; at++) {
        uint64_t code = 0;
        for (int i = 0; i < PLANES; i++)
            code |= (piles->plane[i][lane] >> at & 1) << i;
        pile_add(pile, (card)code);
    }
}

static void finish(struct series *series, const struct group *group, int lane)
{
    const struct series_game *game = group->game[lane];
    enum side mover = group->turn[lane] ? SIDE_B : SIDE_A;
    bool gives_up = group->mover.size[lane] == 0;
    struct outcome outcome = {
        .verdict = VERDICT_LIMIT,
        .moves = most_moves(&game->deal) - (int64_t)group->moves_left[lane],
        .tricks = (int64_t)group->tricks[lane] + gives_up,
    };
    if (gives_up) {
        outcome.verdict = (enum verdict)side_other(mover);
    } else if (group->other.size[lane] == 0 && group->table.size[lane] == 0) {
        outcome.verdict = (enum verdict)mover;
    } else if (outcome.moves != game->deal.max_moves) {
        series_refer(series, game);
        return;
    }

    struct position *final = series_final(series);
    if (final) {
        struct pile *own = &final->hand[mover], *other = &final->hand[side_other(mover)];
        pile_clear(own);
        pile_clear(other);
        pile_clear(&final->table);
        add_cards(own, &group->mover, lane);
        add_cards(other, &group->other, lane);
        add_cards(gives_up ? other : &final->table, &group->table, lane);
    }
    series_finish(series, game, outcome);
}

VECTOR void beggar_play_vector(struct series *series)
{
    struct series_game(*games)[WIDTH] = memory_zeroed(GROUPS, sizeof *games);
    struct group groups[GROUPS] = {0};
    for (int i = 0; i < GROUPS; i++) {
        groups[i].busy = (1 << WIDTH) - 1;
        for (int lane = 0; lane < WIDTH; lane++) {
            groups[i].game[lane] = &games[i][lane];
            load(series, &groups[i], lane);
        }
    }
    for (int busy = 1; busy;) {
        busy = 0;
        for (struct group *group = groups; group < groups + GROUPS; group++) {
            for (int over = play_move(group) & group->busy; over; over &= over - 1) {
                int lane = __builtin_ctz((unsigned)over);
                finish(series, group, lane);
                load(series, group, lane);
            }
            busy |= group->busy;
        }
    }
    free(games);
}

#endif
