#include "engine/throws/habits.h"
#include "engine/throws/strategy.h"
#include "tests/support/fixture.h"

static struct match play(const char *player, const char *opponent, enum side side, int signs,
                         int64_t rounds, int64_t number)
{
    struct builtin builtins[2];
    for (enum side seat = SIDE_A; seat <= SIDE_B; seat++)
        strategy_start(&builtins[seat], seat == side ? player : opponent, signs,
                       match_stream(42, number, seat));
    struct match match = {0};
    assert_true(match_play(&match, builtins, rounds, NULL));
    strategy_end(&builtins[SIDE_A]);
    strategy_end(&builtins[SIDE_B]);
    return match;
}

static struct habits habits_of(const char *player, const char *opponent, enum side side, int signs,
                               int64_t rounds, int64_t number)
{
    struct match match = play(player, opponent, side, signs, rounds, number);
    struct habits habits = habits_find(&match.log, side, signs);
    match_destroy(&match);
    return habits;
}

/* The matches of rps with these numbers, against `markov`, in each seat by turns. */
static struct foresight foresight_of(const char *player, int64_t rounds, int first, int matches)
{
    struct foresight foresight = {0};
    for (int number = first; number < first + matches; number++) {
        enum side side = number % 2 ? SIDE_B : SIDE_A;
        struct match match = play(player, "markov", side, 3, rounds, number);
        foresight_watch(&foresight, &match.log, side, 3);
        match_destroy(&match);
    }
    return foresight;
}

TEST(throws_and_leads_are_counted_for_either_side)
{
    const int64_t throws[THROW_COUNT] = {4, 12, 4}, leads[] = {2, 1, -1, 2, 0, 2, 1, -1, 2, 0};
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        struct habits habits = habits_of("script:PPPRRSPPPS", "rock", side, 3, 20, 1);
        assert_memory_equal(habits.throws, throws, sizeof throws);
        assert_memory_equal(habits.leads, leads, sizeof leads);
    }
}

TEST(the_simplest_predictor_that_sees_the_habit_is_named)
{
    static const char *const cases[][2] = {{"rock", "frequency"},
                                           {"cycle", "markov"},
                                           {"script:RRPP", "markov2"},
                                           {"copy", "reactive"},
                                           {"script:RRRRPRRRRS", "history"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int signs = 3; signs <= 5; signs += 2) {
            struct habits habits = habits_of(cases[i][0], "random", i % 2, signs, 1000, 1);
            assert_non_null(habits.habit.predictor);
            assert_string_equal(habits.habit.predictor, cases[i][1]);
            assert_in_range(habits.habit.lead, 850, 1000);
        }
    }
}

TEST(luck_is_not_called_a_habit)
{
    for (int number = 0; number < 400; number++)
        assert_null(habits_of("random", "markov", SIDE_A, number % 2 ? 3 : 5, number, number)
                        .habit.predictor);
    assert_null(habits_of("rock", "rock", SIDE_A, 3, 10, 1).habit.predictor);
}

TEST(a_habit_that_no_one_match_shows_is_seen_in_their_sum)
{
    struct foresight sum = {0};
    for (int number = 1; number <= 20; number++) {
        struct foresight one = foresight_of("rock", 10, number, 1);
        assert_null(foresight_judge(&one, 1).predictor);
        foresight_add(&sum, &one);
    }
    struct foresight together = foresight_of("rock", 10, 1, 20);
    assert_memory_equal(&sum, &together, sizeof sum);
    struct habit habit = foresight_judge(&sum, 1);
    assert_string_equal(habit.predictor, "frequency");
    assert_in_range(habit.lead, 20 * 8, 20 * 10);
}

TEST(luck_does_not_add_up_over_matches)
{
    for (int first = 1; first < 5000; first += 50) {
        struct foresight foresight = foresight_of("random", 100, first, 50);
        assert_null(foresight_judge(&foresight, 1).predictor);
    }
}

TEST(more_verdicts_ask_for_a_greater_lead)
{
    struct foresight foresight = {.rounds = 1000, .leads = {132}};
    assert_int_equal(foresight_judge(&foresight, 1).luck, 131);
    assert_string_equal(foresight_judge(&foresight, 1).predictor, "frequency");
    assert_int_equal(foresight_judge(&foresight, 100).luck, 163);
    assert_null(foresight_judge(&foresight, 100).predictor);
}

TEST(a_routine_is_fixed_once_enough_throws_are_repeated_and_until_one_differs)
{
    static const struct {
        const char *player;
        int rounds;
        bool is_fixed;
    } steps[] = {{"script:RPPS", 3, false}, {"script:RPPS", 50, false}, {"script:RPPS", 3, false},
                 {"script:RPPS", 1, true},  {"script:RPPS", 90, true},  {"script:RPPSS", 5, false},
                 {"script:RPPS", 90, false}};
    struct routine routine = {0};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct match match = play(steps[i].player, "random", i % 2, 3, steps[i].rounds, 1);
        routine_watch(&routine, &match.log, i % 2);
        assert_int_equal(routine_is_fixed(&routine), steps[i].is_fixed);
        match_destroy(&match);
    }
    routine_destroy(&routine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_and_leads_are_counted_for_either_side),
        cmocka_unit_test(the_simplest_predictor_that_sees_the_habit_is_named),
        cmocka_unit_test(luck_is_not_called_a_habit),
        cmocka_unit_test(a_habit_that_no_one_match_shows_is_seen_in_their_sum),
        cmocka_unit_test(luck_does_not_add_up_over_matches),
        cmocka_unit_test(more_verdicts_ask_for_a_greater_lead),
        cmocka_unit_test(a_routine_is_fixed_once_enough_throws_are_repeated_and_until_one_differs),
    };
    return cmocka_run_group_tests_name("habits", tests, NULL, NULL);
}
