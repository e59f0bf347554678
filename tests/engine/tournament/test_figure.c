#include "engine/base/memory.h"
#include "engine/base/random.h"
#include "engine/tournament/figure.h"
#include "tests/support/check.h"

enum { TRIALS = 10000 };
enum { SHARE, LENGTH, FIGURES };

/* How the second batch's luck follows from the first's. */
enum link { APART, SAME, OPPOSITE };

/* Lengths are exponential, as those of card games nearly are. 0 games stands for a census. */
struct world {
    int games[2];
    double truth[2][FIGURES];
    enum link link;
};

static void sample(const double *truth, int games, struct random random, bool is_mirrored,
                   struct figure *found)
{
    int wins = 0;
    double sum = 0, squares = 0;
    for (int game = 0; game < games; game++) {
        double luck = ((double)(random_word(&random) >> 12) + 0.5) / 0x1p52;
        luck = is_mirrored ? 1 - luck : luck;
        double length = -log(luck) * truth[LENGTH];
        wins += luck < truth[SHARE];
        sum += length;
        squares += length * length;
    }
    found[SHARE] = games ? figure_share(wins, games) : figure_exactly(truth[SHARE]);
    found[LENGTH] = games ? figure_mean(games, sum / games, squares - sum * sum / games)
                          : figure_exactly(truth[LENGTH]);
}

static void check_coverage(const struct world *world)
{
    int misses[FIGURES] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct figure found[2][FIGURES];
        for (int side = 0; side < 2; side++)
            sample(world->truth[side], world->games[side],
                   random_stream(world->link == APART ? side : 0, RANDOM_SHUFFLE, trial),
                   side && world->link == OPPOSITE, found[side]);
        for (int figure = 0; figure < FIGURES; figure++) {
            struct figure gap =
                figure_difference(found[0][figure], found[1][figure], world->link == APART);
            double truth = world->truth[0][figure] - world->truth[1][figure];
            misses[figure] +=
                !gap.has_interval || truth < gap.interval.low || truth > gap.interval.high;
        }
    }
    print_message("%4d and %4d games, link %d: %.1f%%, %.1f%%\n", world->games[0], world->games[1],
                  world->link, 100 - 100.0 * misses[SHARE] / TRIALS,
                  100 - 100.0 * misses[LENGTH] / TRIALS);
    /* About 5%: a count of wins moves in steps, so no interval for a share has just that. */
    for (int figure = 0; figure < FIGURES; figure++)
        assert_in_range(misses[figure], world->link == APART ? TRIALS * 3 / 100 : 0,
                        TRIALS * 65 / 1000);
}

TEST(the_intervals_cover_the_truth_95_times_in_100)
{
    static const struct world worlds[] = {
        {{1000, 1000}, {{0.5, 544}, {0.5, 544}}, APART},
        {{1000, 100}, {{0.27, 20}, {0.51, 544}}, APART},
        {{30, 30}, {{0.5, 100}, {0.3, 120}}, APART},
        {{500, 500}, {{0.01, 10}, {0.04, 1000}}, APART},
        {{0, 300}, {{0.27, 20}, {0.5, 50}}, APART},
        {{200, 400}, {{0.5, 100}, {0.45, 90}}, SAME},
        {{400, 400}, {{0.5, 100}, {0.5, 100}}, OPPOSITE},
    };
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        check_coverage(&worlds[i]);
}

TEST(a_mean_with_no_spread_to_go_by_has_no_interval)
{
    assert_false(figure_mean(1, 30, 0).has_interval);
    assert_false(figure_difference(figure_mean(50, 30, 0), figure_exactly(9), true).has_interval);
}

/* Over every result that so many games can have, each with its chance. */
static double lead_coverage(int games, double win, double loss)
{
    double covered = 0;
    for (int wins = 0; wins <= games; wins++)
        for (int losses = 0, draws = games - wins; draws >= 0; losses++, draws--) {
            struct interval found = figure_lead(wins, losses, games).interval;
            assert_true(found.low >= -1 - 1e-12 && found.low < found.high &&
                        found.high <= 1 + 1e-12);
            if (found.low <= win - loss && win - loss <= found.high)
                covered += tgamma(games + 1) / tgamma(wins + 1) / tgamma(losses + 1) /
                           tgamma(draws + 1) * pow(win, wins) * pow(loss, losses) *
                           pow(1 - win - loss, draws);
        }
    return covered;
}

TEST(a_leads_interval_holds_the_truth_however_many_games_are_drawn)
{
    static const double shares[][2] = {{0.5, 0.5},   {0.5, 0.48},  {0.31, 0.3},
                                       {0.16, 0.17}, {0.27, 0.66}, {0.2, 0.02}};
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        assert_near(lead_coverage(150, shares[i][0], shares[i][1]), 0.95, 0.01);
    assert_near(figure_lead(81, 182, 263).interval.low, 2 * statistics_wilson(81, 263).low - 1,
                1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leads_interval_holds_the_truth_however_many_games_are_drawn),
        cmocka_unit_test(the_intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(a_mean_with_no_spread_to_go_by_has_no_interval),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
