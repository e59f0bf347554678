#include "engine/base/random.h"
#include "engine/tournament/comparison.h"
#include "tests/support/fixture.h"

enum { TRIALS = 2000, MOST_OPPONENTS = 20 };

/* A match is a win by `swing` rounds with the chance of that side, and otherwise a loss by as
 * many. Its margin also has a bell-shaped noise, of up to `noise` either way. */
struct world {
    int opponents, matches[2], percent[2], swing, noise;
};

static void play(const struct world *world, int side, struct sample *sample, struct random *random)
{
    for (int match = 0; match < world->matches[side]; match++) {
        bool won = random_below(random, 100) < world->percent[side];
        double margin = won ? world->swing : -world->swing;
        for (int i = 0; i < 4; i++)
            margin += world->noise * (random_below(random, 101) - 50) / 200.0;
        sample_add(sample, (double[MEASURES]){won, margin, 100 + margin});
    }
}

static void check_coverage(struct world world)
{
    double points = (world.percent[0] - world.percent[1]) / 100.0;
    double truth[MEASURES] = {points, 2 * world.swing * points, 2 * world.swing * points};
    int misses[MEASURES] = {0};
    struct random random = random_stream(1, RANDOM_SHUFFLE, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct contrast contrasts[MOST_OPPONENTS] = {0};
        for (int i = 0; i < 2 * world.opponents; i++)
            play(&world, i % 2, &contrasts[i / 2].of[i % 2], &random);
        for (enum measure measure = 0; measure < MEASURES; measure++) {
            struct difference found =
                comparison_difference(contrasts, (size_t)world.opponents, measure);
            misses[measure] += found.has_interval && (truth[measure] < found.interval.low ||
                                                      truth[measure] > found.interval.high);
        }
    }
    print_message("%2d opponents, %2d and %2d matches, %3d%% and %3d%% won: %.1f%%, %.1f%%\n",
                  world.opponents, world.matches[0], world.matches[1], world.percent[0],
                  world.percent[1], 100 - 100.0 * misses[0] / TRIALS,
                  100 - 100.0 * misses[1] / TRIALS);
    /* 5%, and three standard errors of the simulation. With plenty of matches, not too wide. */
    int least = world.opponents * world.matches[1] >= 200 ? TRIALS * 3 / 100 : 0;
    for (int measure = 0; measure < MEASURES; measure++)
        assert_in_range(misses[measure], least, TRIALS * 65 / 1000);
}

TEST(the_intervals_cover_the_truth_95_times_in_100)
{
    static const struct world worlds[] = {
        {20, {10, 10}, {60, 50}, 5, 100}, {1, {200, 200}, {50, 50}, 1, 0},
        {5, {10, 10}, {70, 40}, 5, 100},  {20, {1, 1}, {50, 50}, 1, 0},
        {20, {2, 2}, {50, 50}, 5, 100},   {1, {2, 2}, {50, 50}, 5, 100},
        {3, {3, 3}, {80, 30}, 5, 100},    {1, {2, 50}, {50, 50}, 5, 100},
        {4, {30, 3}, {50, 85}, 1, 0},     {5, {10, 10}, {100, 94}, 1, 0},
        {1, {10, 10}, {100, 75}, 1, 0},   {10, {5, 5}, {97, 3}, 1, 0},
        {3, {10, 10}, {100, 100}, 9, 0},
    };
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        check_coverage(worlds[i]);
}

TEST(opponents_count_equally_and_one_match_gives_no_spread_of_margins)
{
    struct contrast contrasts[2] = {0};
    for (int match = 0; match < 9; match++)
        sample_add(&contrasts[0].of[0], (double[MEASURES]){1, 30});
    sample_add(&contrasts[1].of[0], (double[MEASURES]){0, -10});
    sample_add(&contrasts[0].of[1], (double[MEASURES]){0.5, 0});
    sample_add(&contrasts[1].of[1], (double[MEASURES]){0, -4});
    struct difference points = comparison_difference(contrasts, 2, MEASURE_POINTS);
    struct difference margin = comparison_difference(contrasts, 2, MEASURE_MARGIN);
    assert_true(points.lead == 0.25 && points.has_interval);
    assert_true(margin.lead == 12 && !margin.has_interval);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(opponents_count_equally_and_one_match_gives_no_spread_of_margins),
    };
    return cmocka_run_group_tests_name("comparison", tests, NULL, NULL);
}
