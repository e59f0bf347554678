#include "engine/throws/habits.h"

#include "engine/throws/strategy.h"

#include <math.h>

/* The simplest first. */
static const char *const predictors[HABITS_PREDICTORS] = {"frequency", "beat-last", "markov",
                                                          "markov2",   "reactive",  "history"};

#define FALSE_ALARMS 0.001

/* The predictor watches the match from the opponent's seat, and commits itself before each round.
 * It sees the opponent's real throws as its own, since those are what the side was answering. */
static int64_t lead_of(const char *predictor, const struct buffer *log, enum side side, int signs)
{
    struct builtin watcher;
    strategy_start(&watcher, predictor, signs, match_stream(0, 0, side_other(side)));
    int64_t lead = 0;
    for (size_t round = 0; round < log->size; round++) {
        int thrown = round_throw(log->bytes[round], side);
        lead += throw_payoff(builtin_choose(&watcher), thrown, signs);
        builtin_observe(&watcher, round_throw(log->bytes[round], side_other(side)), thrown);
    }
    strategy_end(&watcher);
    return lead;
}

void foresight_watch(struct foresight *foresight, const struct buffer *log, enum side side,
                     int signs)
{
    foresight->rounds += (int64_t)log->size;
    for (size_t i = 0; i < HABITS_PREDICTORS; i++)
        foresight->leads[i] += lead_of(predictors[i], log, side, signs);
}

void foresight_add(struct foresight *sum, const struct foresight *part)
{
    sum->rounds += part->rounds;
    for (size_t i = 0; i < HABITS_PREDICTORS; i++)
        sum->leads[i] += part->leads[i];
}

/* Against random throws any lead is a fair walk, which after n rounds passes t with a chance of at
 * most exp(-t^2 / 2n) (Azuma and Hoeffding). Each predictor, in each verdict, has a share of the
 * false alarms. */
static double lead_of_luck(int64_t rounds, int64_t verdicts)
{
    return sqrt(2 * (double)rounds * log((double)(HABITS_PREDICTORS * verdicts) / FALSE_ALARMS));
}

struct habit foresight_judge(const struct foresight *foresight, int64_t verdicts)
{
    struct habit habit = {.luck = (int64_t)lead_of_luck(foresight->rounds, verdicts)};
    int64_t to_beat = habit.luck;
    for (size_t i = 0; i < HABITS_PREDICTORS; i++) {
        if (foresight->leads[i] <= to_beat)
            continue;
        habit.predictor = predictors[i];
        habit.lead = foresight->leads[i];
        /* A subtler one must be clearly better. */
        to_beat = habit.lead + (int64_t)sqrt((double)foresight->rounds);
    }
    return habit;
}

void routine_watch(struct routine *routine, const struct buffer *log, enum side side)
{
    for (size_t round = 0; round < log->size && !routine->is_broken; round++) {
        char thrown = (char)round_throw(log->bytes[round], side);
        if (round == routine->throws.size)
            buffer_add(&routine->throws, &thrown, 1);
        else if (routine->throws.bytes[round] == thrown)
            routine->repeats++;
        else
            routine->is_broken = true;
    }
}

/* Random throws agree with a chance of at most 1 in 3. */
bool routine_is_fixed(const struct routine *routine)
{
    return !routine->is_broken && pow(3, -(double)routine->repeats) < FALSE_ALARMS;
}

void routine_destroy(struct routine *routine)
{
    buffer_destroy(&routine->throws);
}

struct habits habits_find(const struct buffer *log, enum side side, int signs)
{
    struct habits habits = {0};
    for (size_t round = 0; round < log->size; round++) {
        int own = round_throw(log->bytes[round], side);
        habits.throws[own]++;
        habits.leads[round * HABITS_TENTHS / log->size] +=
            throw_payoff(own, round_throw(log->bytes[round], side_other(side)), signs);
    }
    struct foresight foresight = {0};
    foresight_watch(&foresight, log, side, signs);
    habits.habit = foresight_judge(&foresight, 1);
    return habits;
}
