#include "engine/ensemble.h"

#include "engine/memory.h"

enum { RECENT_MEMORY = 3 };

/* Scores fade by 1 / 2^memory a round, so by chance one wanders about sqrt(2^memory / 2) points
 * from 0. A point is worth more on the short horizon, to put both on one scale. */
static const struct {
    int memory, point;
} horizons[ENSEMBLE_HORIZONS] = {{4, 400}, {8, 100}};

/* About twice what chance gives, on that scale. */
enum { CONVINCING = 2000 };

/* Advice from studying one player, who last threw `own` against `other`. */
static int *study(struct ensemble_view *view, int own, int other, int signs, int *advice)
{
    const int contexts[ENSEMBLE_CHAINS] = {
        0,
        own,
        other,
        own * THROW_COUNT + other,
        own * THROW_COUNT + view->before,
        throw_difference(own, other, signs),
    };
    *advice++ = own;
    weights_add(view->recent, own, RECENT_MEMORY);
    *advice++ = best_reply(view->recent, signs);
    for (int i = 0; i < ENSEMBLE_CHAINS - 1; i++)
        *advice++ = chain_reply(&view->chains[i], own, contexts[i], signs);

    /* The last chain learns how far the player steps after a win, a loss or a tie. */
    int step =
        chain_reply(&view->chains[ENSEMBLE_CHAINS - 1], throw_difference(own, view->before, signs),
                    contexts[ENSEMBLE_CHAINS - 1], signs);
    *advice++ = step == NO_GUESS ? NO_GUESS : throw_after(own, step, signs);
    *advice++ = view->before;
    view->before = own;
    return advice;
}

static void gather_advice(struct ensemble *ensemble, const struct seat *seat)
{
    int *advice =
        study(&ensemble->views[0], seat->theirs, seat->mine, seat->signs, ensemble->advice);
    advice = study(&ensemble->views[1], seat->mine, seat->theirs, seat->signs, advice);

    const int symbols[ENSEMBLE_MATCHERS] = {seat->mine, seat->theirs,
                                            seat->mine * THROW_COUNT + seat->theirs};
    for (int i = 0; i < ENSEMBLE_MATCHERS; i++) {
        char next = matcher_predict(&ensemble->matchers[i], round_code(seat->mine, seat->theirs),
                                    symbols[i]);
        *advice++ = next ? round_throw(next, SIDE_A) : NO_GUESS;
        *advice++ = next ? round_throw(next, SIDE_B) : NO_GUESS;
    }
}

static void add_faded(int16_t *restrict scores, const int16_t *restrict earned, int memory)
{
    for (int i = 0; i < ENSEMBLE_ROTATIONS; i++)
        scores[i] = (int16_t)(scores[i] + earned[i] - (scores[i] >> (memory & 15)));
}

static void score_advice(struct ensemble *ensemble, const struct seat *seat)
{
    for (int horizon = 0; horizon < ENSEMBLE_HORIZONS; horizon++) {
        /* What each throw would have earned, over and over, so that a rotation is an offset. */
        int16_t earned[THROW_COUNT + ENSEMBLE_ROTATIONS];
        for (int i = 0; i < THROW_COUNT + ENSEMBLE_ROTATIONS; i++)
            earned[i] =
                (int16_t)(i >= seat->signs ? earned[i - seat->signs]
                                           : horizons[horizon].point *
                                                 throw_payoff(i, seat->theirs, seat->signs));

        for (int adviser = 0; adviser < ENSEMBLE_ADVISERS; adviser++) {
            int advice = ensemble->advice[adviser];
            if (advice != NO_GUESS)
                add_faded(ensemble->scores[horizon][adviser], earned + advice,
                          horizons[horizon].memory);
        }
    }
}

static int16_t highest(const int16_t *scores)
{
    int16_t best = INT16_MIN;
    for (int i = 0; i < ENSEMBLE_ROTATIONS; i++)
        best = (int16_t)MAXIMUM(best, scores[i]);
    return best;
}

int ensemble_choose(struct seat *seat)
{
    struct ensemble *ensemble = seat->memory;
    if (seat->round == 0)
        return seat_random_throw(seat);
    score_advice(ensemble, seat);
    gather_advice(ensemble, seat);

    int best = CONVINCING, advice = NO_GUESS;
    const int16_t *scores = NULL;
    for (int adviser = 0; adviser < ENSEMBLE_ADVISERS; adviser++) {
        for (int horizon = 0; horizon < ENSEMBLE_HORIZONS; horizon++) {
            int score = highest(ensemble->scores[horizon][adviser]);
            if (score > best && ensemble->advice[adviser] != NO_GUESS) {
                best = score;
                advice = ensemble->advice[adviser];
                scores = ensemble->scores[horizon][adviser];
            }
        }
    }
    if (!scores)
        return seat_random_throw(seat);
    int rotation = 0;
    while (scores[rotation] != best)
        rotation++;
    return throw_after(advice, rotation, seat->signs);
}
