#include "engine/cards/tally.h"

#include <stdlib.h>
#include <string.h>

/* Shorter games are counted in an array; longer ones are sorted. */
enum { SHORT_GAME = 8192 };

static int compare_counts(const void *left, const void *right)
{
    const struct length_count *a = left, *b = right;
    if (a->moves != b->moves)
        return a->moves < b->moves ? -1 : 1;
    return (int)a->verdict - (int)b->verdict;
}

/* `next` must not sort before the last entry, and there must be room for it. */
static void append(struct lengths *lengths, struct length_count next)
{
    if (lengths->size > 0 && compare_counts(&lengths->counts[lengths->size - 1], &next) == 0)
        lengths->counts[lengths->size - 1].games += next.games;
    else
        lengths->counts[lengths->size++] = next;
}

void lengths_count(struct lengths *lengths, const struct outcome *outcomes, size_t count)
{
    uint32_t(*games)[VERDICT_UNPLAYABLE] = memory_zeroed(SHORT_GAME, sizeof *games);
    struct length_count *long_games = memory_resize(NULL, count, sizeof *long_games);
    size_t long_count = 0, short_kinds = 0;
    for (const struct outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        if (outcome->verdict == VERDICT_UNPLAYABLE)
            continue;
        if (outcome->moves < SHORT_GAME)
            short_kinds += games[outcome->moves][outcome->verdict]++ == 0;
        else
            long_games[long_count++] = (struct length_count){outcome->moves, 1, outcome->verdict};
    }
    qsort(long_games, long_count, sizeof *long_games, compare_counts);

    lengths->counts = memory_zeroed(short_kinds + long_count, sizeof *lengths->counts);
    for (int64_t moves = 0; moves < SHORT_GAME && lengths->size < short_kinds; moves++)
        for (enum verdict verdict = 0; verdict < VERDICT_UNPLAYABLE; verdict++)
            if (games[moves][verdict])
                append(lengths, (struct length_count){moves, games[moves][verdict], verdict});
    for (size_t i = 0; i < long_count; i++)
        append(lengths, long_games[i]);
    free(games);
    free(long_games);
}

void lengths_merge(struct lengths *into, const struct lengths *from)
{
    struct lengths merged = {memory_zeroed(into->size + from->size, sizeof *merged.counts), 0};
    for (size_t a = 0, b = 0; a < into->size || b < from->size;) {
        bool a_first = b == from->size ||
                       (a < into->size && compare_counts(&into->counts[a], &from->counts[b]) < 0);
        append(&merged, a_first ? into->counts[a++] : from->counts[b++]);
    }
    free(into->counts);
    *into = merged;
}

/* Keeps the list longest first. Games come in order of number, so an equal goes behind. */
static void offer_won_game(struct notables *longest, struct notable game)
{
    size_t index = longest->size;
    while (index > 0 && longest->games[index - 1].outcome.moves < game.outcome.moves)
        index--;
    if (index == NOTABLE_COUNT)
        return;
    longest->size = MINIMUM(longest->size + 1, NOTABLE_COUNT);
    memmove(&longest->games[index + 1], &longest->games[index],
            (longest->size - 1 - index) * sizeof game);
    longest->games[index] = game;
}

void notables_pick(struct notables *notables, const struct outcome *outcomes, size_t count,
                   int64_t first, struct notable_bar bar)
{
    struct notable endless[NOTABLE_COUNT];
    size_t endless_count = 0;
    notables->size = 0;
    for (size_t i = 0; i < count; i++) {
        struct notable game = {first + (int64_t)i, outcomes[i]};
        if (game.outcome.verdict <= VERDICT_B && game.outcome.moves >= bar.least_moves)
            offer_won_game(notables, game);
        else if (game.outcome.verdict == VERDICT_ENDLESS && endless_count < NOTABLE_COUNT &&
                 game.number <= bar.last_endless_number)
            endless[endless_count++] = game;
    }
    memcpy(&notables->games[notables->size], endless, endless_count * sizeof *endless);
    notables->size += endless_count;
}
