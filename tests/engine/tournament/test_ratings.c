#include "engine/tournament/rating.h"
#include "engine/tournament/statistics.h"
#include "tests/support/fixture.h"

static struct score cells[49];
static struct ratings ratings;

/* `wins` has a row for each player: its wins over each column. */
static void fit(int players, const int *wins, int draws, int anchor)
{
    struct crosstable table = {players, cells};
    for (int i = 0; i < players; i++)
        for (int j = 0; j < players; j++)
            *crosstable_at(&table, i, j) = (struct score){wins[i * players + j], i == j ? 0 : draws,
                                                          wins[j * players + i], 0, 0};
    assert_true(rating_fit(&table, anchor, NULL, &ratings));
}

static void assert_finite(int players)
{
    for (int i = 0; i < players; i++)
        assert_true(ratings.of[i].known && fabs(ratings.of[i].elo) < 5000 &&
                    ratings.of[i].margin > 1 && ratings.of[i].margin < 5000);
}

TEST(wilson_intervals_match_the_formula_at_the_edges_too)
{
    assert_near(statistics_wilson(81, 263).low, 0.2553, 0.00005);
    assert_near(statistics_wilson(81, 263).high, 0.3662, 0.00005);
    assert_true(statistics_wilson(0, 20).low == 0);
    assert_near(statistics_wilson(0, 20).high, 0.1611, 0.00005);
    assert_true(statistics_wilson(20, 20).high == 1);
}

/* The figures in the next two tests are from fastchess's tests. */
TEST(a_duel_gives_the_published_elo)
{
    struct duel duel;
    assert_true(statistics_duel((struct score){136, 111, 96, 0, 0}, &duel));
    assert_near(duel.elo, 40.70, 0.005);
    assert_near(duel.margin, 30.43, 0.005);
    assert_near(duel.superiority, 0.9960, 0.00005);

    fit(2, (int[]){0, 136, 96, 0}, 111, RATING_MEAN);
    assert_near(ratings.of[0].elo - ratings.of[1].elo, 40.70, 0.005);
    assert_near(ratings.of[0].margin + ratings.of[1].margin, 30.43, 0.005);
}

TEST(sprt_gives_the_published_ratios)
{
    assert_near(sprt_ratio((struct sprt){0.5, 2.5}, (struct score){21404, 40708, 21184, 0, 0}),
                -1.57, 0.005);
    assert_near(sprt_ratio((struct sprt){0, 2}, (struct score){57433, 106593, 57030, 0, 0}), -2.59,
                0.005);
}

static double best_likelihood_by_search(struct score score, double elo)
{
    double p = 1 / (1 + pow(10, -elo / 400)), best = -INFINITY;
    for (int step = 0; step < 200000; step++) {
        double half = fmin(p, 1 - p) * (step + 0.001) / 200000;
        best = fmax(best, (double)score.wins * log(p - half) + (double)score.draws * log(2 * half) +
                              (double)score.losses * log(1 - p - half));
    }
    return best;
}

TEST(sprt_is_exact_on_lopsided_scores)
{
    static const struct score scores[] = {
        {3, 1, 149, 0, 0}, {9, 0, 0, 0, 0}, {0, 30, 0, 0, 0}, {5, 20, 0, 0, 0}, {0, 2, 9, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        assert_near(sprt_ratio((struct sprt){0, 10}, scores[i]),
                    best_likelihood_by_search(scores[i], 10) -
                        best_likelihood_by_search(scores[i], 0),
                    0.001);
}

/* Wikipedia's example of the Bradley-Terry model. */
TEST(strengths_match_the_published_fit)
{
    static const double strengths[] = {0.640, 1.043, 0.660, 2.270};
    fit(4, (int[]){0, 2, 0, 1, 3, 0, 5, 0, 0, 3, 0, 1, 4, 0, 3, 0}, 0, RATING_MEAN);
    for (int i = 0; i < 4; i++)
        assert_near(pow(10, ratings.of[i].elo / 400), strengths[i], 0.0005);
    assert_null(ratings.note);
}

/* Turner and Firth, doi:10.18637/jss.v048.i09. */
TEST(margins_match_the_published_standard_errors)
{
    static const int wins[] = {0, 1,  7, 4, 2, 3,  1, 12, 0,  7, 2, 6,  7, 6, 6, 6, 0,
                               4, 4,  6, 5, 9, 11, 9, 0,  6,  5, 7, 11, 7, 9, 7, 0, 7,
                               9, 10, 6, 7, 8, 6,  0, 6,  12, 7, 8, 6,  4, 7, 0};
    static const double logs[] = {1.1077, 0.6839, 1.4364, 1.5814, 1.2476, 1.2945};
    static const double errors[] = {0.3339, 0.3319, 0.3396, 0.3433, 0.3359, 0.3367};
    fit(7, wins, 0, 0);
    for (int i = 0; i < 6; i++) {
        assert_near(ratings.of[i + 1].elo / ELO_PER_LOGIT, logs[i], 0.00005);
        assert_near(ratings.of[i + 1].margin / ELO_PER_LOGIT / Z_95, errors[i], 0.00005);
    }
}

TEST(extreme_results_give_finite_ratings)
{
    fit(3, (int[]){0, 1000000000, 10, 0, 0, 10, 0, 0, 0}, 0, RATING_MEAN);
    assert_finite(3);
    assert_true(ratings.of[0].elo > ratings.of[1].elo && ratings.of[1].elo > ratings.of[2].elo);
    assert_contains(ratings.note, "virtual draw");

    fit(2, (int[]){0, 0, 0, 0}, 10, RATING_MEAN);
    assert_finite(2);
    assert_near(ratings.of[0].elo, 0, 1e-9);
    assert_near(statistics_superiority((struct score){0, 10, 0, 0, 0}), 0.5, 1e-9);
}

TEST(the_note_covers_a_group_in_which_nobody_won_every_match)
{
    fit(4, (int[]){0, 1, 2, 2, 1, 0, 2, 2, 0, 0, 0, 1, 0, 0, 1, 0}, 0, RATING_MEAN);
    assert_contains(ratings.note, "A player or a group of players won or lost every match");
}

TEST(groups_that_never_met_are_rated_apart)
{
    fit(5, (int[]){0, 3, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0}, 0,
        RATING_MEAN);
    assert_finite(4);
    assert_false(ratings.of[4].known);
    assert_near(ratings.of[0].elo, 200 * log10(3), 1e-4);
    assert_contains(ratings.note, "have not met");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_match_the_formula_at_the_edges_too),
        cmocka_unit_test(a_duel_gives_the_published_elo),
        cmocka_unit_test(sprt_gives_the_published_ratios),
        cmocka_unit_test(sprt_is_exact_on_lopsided_scores),
        cmocka_unit_test(strengths_match_the_published_fit),
        cmocka_unit_test(margins_match_the_published_standard_errors),
        cmocka_unit_test(extreme_results_give_finite_ratings),
        cmocka_unit_test(the_note_covers_a_group_in_which_nobody_won_every_match),
        cmocka_unit_test(groups_that_never_met_are_rated_apart),
    };
    return cmocka_run_group_tests_name("ratings", tests, NULL, NULL);
}
