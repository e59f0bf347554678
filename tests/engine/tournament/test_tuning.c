/* Whole tunings, simulated. The trials share no luck, which is the hardest case. */
#include "engine/base/memory.h"
#include "engine/base/random.h"
#include "engine/tournament/tuning.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <stdlib.h>

enum { TRIALS = 20, OPPONENTS = 5, REPEAT = 10, RUNS = 1000, THIRD = TRIALS * REPEAT / 3 };

/* Results have a deviation of about 1. */
enum luck { BELL, WIN_OR_LOSS, RARE_DISASTER, LUCKS };

struct world {
    enum luck luck;
    int opponents;
    double lead; /* of one trial over all the rest, and over the current version */
    int64_t budget;
};

static double uniform(struct random *random)
{
    return ((double)(random_word(random) >> 11) + 0.5) / 0x1p53;
}

static double play(const struct world *world, struct random *random, double strength)
{
    double bell = sqrt(-2 * log(uniform(random))) * cos(2 * M_PI * uniform(random));
    if (world->luck == WIN_OR_LOSS)
        return uniform(random) < (1 + strength) / 2 ? 1 : -1;
    return strength + (world->luck == BELL ? bell : bell / 4 - 4 * (uniform(random) < 0.06));
}

struct tuner {
    const struct world *world;
    struct random random;
    struct tuning_results results;
    struct tuning_budget budget;
    double strengths[TRIALS];
};

/* Those that go on play more blocks. A margin of rounds has a deviation of about 30. */
static void play_on(struct tuner *tuner, const bool *goes_on, int64_t blocks)
{
    struct tuning_results old = tuner->results, *new = &tuner->results;
    double scale = tuner->world->luck == WIN_OR_LOSS ? 1 : 30;
    new->blocks += blocks;
    new->values = memory_zeroed((size_t)(new->blocks *TRIALS *new->opponents), sizeof(double));
    new->trials = 0;
    for (int trial = 0; trial < old.trials; trial++) {
        if (!goes_on[trial])
            continue;
        for (int opponent = 0; opponent < old.opponents; opponent++)
            for (int64_t block = 0; block < new->blocks; block++)
                *tuning_value(new, new->trials, opponent, block) =
                    block < old.blocks
                        ? *tuning_value(&old, trial, opponent, block)
                        : scale * play(tuner->world, &tuner->random, tuner->strengths[trial]);
        tuner->strengths[new->trials++] = tuner->strengths[trial];
        tuner->budget.left -= blocks;
    }
    free(old.values);
}

struct tally {
    int found, claimed;
    int64_t choosing; /* blocks */
};

static void tune(const struct world *world, int run, struct tally *tally)
{
    struct tuner tuner = {
        .world = world,
        .random = random_stream(1, RANDOM_SHUFFLE, run),
        .results = {TRIALS, world->opponents, .block_laps = 1, .measure = MEASURE_MARGIN},
        .budget = {TRIALS, world->budget, world->budget}};
    tuner.strengths[run % TRIALS] = world->lead;
    bool goes_on[TRIALS];
    for (int64_t blocks = 1; blocks > 0; play_on(&tuner, goes_on, blocks))
        blocks = tuning_choose(&tuner.results, tuner.budget, goes_on);
    assert_int_equal(tuner.results.trials, 1);
    tally->found += tuner.strengths[0] > 0;
    tally->choosing += world->budget - tuner.budget.left;

    tuner.strengths[1] = 0;
    tuner.results.trials = 2;
    tuner.results.blocks = 0;
    play_on(&tuner, (bool[]){true, true}, tuning_confirmation(tuner.budget));
    assert_true(tuner.budget.left >= 0);
    struct estimate lead = tuning_lead(&tuner.results, 0, 1);
    tally->claimed += lead.mean > lead.error;
    free(tuner.results.values);
}

static struct tally simulate(struct world world, int runs)
{
    struct tally tally = {0};
    for (int run = 0; run < runs; run++)
        tune(&world, run, &tally);
    print_message("luck %d, %d opponents, lead %.2f, budget %d: found %d, claimed %d of %d\n",
                  world.luck, world.opponents, world.lead, (int)world.budget, tally.found,
                  tally.claimed, runs);
    return tally;
}

/* The full grid would show a lead of 0.8 as four standard errors. */
TEST(a_clear_best_of_twenty_is_found_nine_times_in_ten_with_a_third_of_the_grid)
{
    assert_int_equal(tuning_usual_budget(TRIALS, OPPONENTS, REPEAT), THIRD * OPPONENTS);
    for (enum luck luck = 0; luck < LUCKS; luck++)
        assert_true(simulate((struct world){luck, OPPONENTS, 0.8, THIRD}, RUNS).found >=
                    RUNS * 9 / 10);
}

TEST(among_equals_a_gain_is_claimed_at_most_once_in_twenty)
{
    for (enum luck luck = 0; luck < LUCKS; luck++)
        for (int opponents = 1; opponents <= OPPONENTS; opponents += 4)
            for (int64_t budget = tuning_least_budget(TRIALS); budget < 300; budget *= 3)
                assert_true(simulate((struct world){luck, opponents, 0, budget}, RUNS).claimed <=
                            RUNS / 20);
}

TEST(a_larger_budget_finds_a_smaller_lead)
{
    enum { FEWER = 200 };
    assert_true(simulate((struct world){BELL, OPPONENTS, 0.4, THIRD}, FEWER).found <
                FEWER * 7 / 10);
    assert_true(simulate((struct world){BELL, OPPONENTS, 0.4, 4 * (int64_t)THIRD}, FEWER).found >=
                FEWER * 9 / 10);
}

TEST(those_that_are_clearly_behind_are_dropped_early_whatever_the_budget)
{
    enum { BUDGET = 3000, FEW = 20 };
    struct tally tally = simulate((struct world){BELL, OPPONENTS, 3, BUDGET}, FEW);
    assert_int_equal(tally.found, FEW);
    assert_true(tally.choosing / FEW < BUDGET / 30);
}

TEST(luck_that_two_trials_share_drops_out_of_their_difference)
{
    double values[] = {100, -300, 500, NAN, /**/ 90, -310, 490, 7};
    struct tuning_results results = {2, 1, 4, 1, MEASURE_MARGIN, values};
    struct estimate lead = tuning_lead(&results, 0, 1);
    assert_true(lead.mean == 10 && lead.error < 10);
    assert_true(tuning_margin(&results, 0).mean == 100 && tuning_margin(&results, 0).error > 500);
}

TEST(a_trial_gains_nothing_by_voiding_its_hard_matches)
{
    double values[] = {1, 1, NAN, NAN, /**/ 1, 1, -1, -1};
    struct tuning_results results = {2, 2, 2, 1, MEASURE_MARGIN, values};
    bool goes_on[2];
    assert_int_equal(tuning_choose(&results, (struct tuning_budget){2, 8, 4}, goes_on), 0);
    assert_true(!goes_on[0] && goes_on[1] && tuning_margin(&results, 0).mean == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_clear_best_of_twenty_is_found_nine_times_in_ten_with_a_third_of_the_grid),
        cmocka_unit_test(among_equals_a_gain_is_claimed_at_most_once_in_twenty),
        cmocka_unit_test(a_larger_budget_finds_a_smaller_lead),
        cmocka_unit_test(those_that_are_clearly_behind_are_dropped_early_whatever_the_budget),
        cmocka_unit_test(luck_that_two_trials_share_drops_out_of_their_difference),
        cmocka_unit_test(a_trial_gains_nothing_by_voiding_its_hard_matches),
    };
    return cmocka_run_group_tests_name("tuning", tests, NULL, NULL);
}
