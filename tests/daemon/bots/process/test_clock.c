#include "daemon/bots/process/clock.h"
#include "tests/support/fixture.h"

#define MS NS_PER_MS

/* Lets the time pass in ticks, each of which the bot spends as `look` says of a millisecond. */
static void spend(struct bot_clock *clock, int64_t milliseconds, struct look look)
{
    for (int64_t i = 0; i < milliseconds; i++) {
        bot_clock_pass(clock, MS, true);
        bot_clock_take_look(clock, look);
    }
}

static const struct look running = {LOOK_BUSY, .ran = MS}, waiting = {LOOK_BUSY, .ran = 0},
                         asleep = {LOOK_ASLEEP, .ran = 0};

static struct bot_clock after_first_move(int64_t move_ms, int64_t match_ms)
{
    struct bot_clock clock = bot_clock_start(move_ms, 0, match_ms);
    bot_clock_end_move(&clock);
    return clock;
}

static void throw_taking(struct bot_clock *clock, int64_t milliseconds)
{
    spend(clock, milliseconds, running);
    assert_false(bot_clock_move_is_late(clock));
    bot_clock_end_move(clock);
}

TEST(the_bank_pays_for_overruns_and_is_never_refilled)
{
    struct bot_clock clock = bot_clock_start(100, 50, 1400);
    throw_taking(&clock, 1000);
    throw_taking(&clock, 130);
    throw_taking(&clock, 1);
    spend(&clock, 120, asleep);
    assert_false(bot_clock_move_is_late(&clock));
    bot_clock_pass(&clock, 1, true);
    assert_true(bot_clock_move_is_late(&clock));
    assert_int_equal(bot_clock_thinking_ms(&clock), 1251);
    assert_false(bot_clock_match_is_late(&clock));
    spend(&clock, 149, asleep);
    assert_true(bot_clock_match_is_late(&clock));
}

TEST(waiting_for_a_processor_is_neither_charged_nor_credited)
{
    struct bot_clock clock = after_first_move(15, 0);
    spend(&clock, 30, waiting);
    spend(&clock, 15, running);
    assert_false(bot_clock_move_is_late(&clock));
    spend(&clock, 1, running);
    assert_true(bot_clock_move_is_late(&clock));
    assert_false(bot_clock_is_in_doubt(&clock));
    assert_int_equal(bot_clock_thinking_ms(&clock), 16);
}

TEST(a_bot_cannot_starve_itself_for_ever)
{
    struct bot_clock clock = after_first_move(100, 0);
    spend(&clock, 30 * 100 + 2000, waiting);
    assert_false(bot_clock_move_is_late(&clock));
    spend(&clock, 1, waiting);
    assert_true(bot_clock_move_is_late(&clock));
    assert_true(bot_clock_is_in_doubt(&clock));
}

TEST(a_guess_is_doubted_only_on_a_busy_machine)
{
    for (int64_t waited = 0; waited < MS; waited += MS / 2) {
        struct bot_clock clock = after_first_move(100, 0);
        while (!bot_clock_move_is_late(&clock))
            spend(&clock, 1, (struct look){LOOK_MIXED, .waited = waited});
        assert_int_equal(bot_clock_is_in_doubt(&clock), waited > 0);
    }
}

TEST(a_bot_that_was_stopped_is_late_but_in_doubt)
{
    struct bot_clock clock = after_first_move(100, 0);
    spend(&clock, 101, (struct look){.state = LOOK_STUCK});
    assert_true(bot_clock_move_is_late(&clock));
    assert_true(bot_clock_is_in_doubt(&clock));
}

TEST(what_it_ran_before_it_was_asked_is_no_part_of_the_move)
{
    struct bot_clock clock = after_first_move(15, 0);
    bot_clock_pass(&clock, 100 * MS, false);
    assert_true(bot_clock_wants_look(&clock, false));
    bot_clock_pass(&clock, 40 * MS, true);
    bot_clock_take_look(&clock, (struct look){LOOK_BUSY, .ran = 100 * MS});
    assert_false(bot_clock_move_is_late(&clock));
}

TEST(one_that_loses_threads_is_watched_closely_for_a_while)
{
    struct bot_clock clock = after_first_move(1000, 0);
    assert_int_equal(bot_clock_patience(&clock), 50 * MS);
    spend(&clock, 1, (struct look){.has_lost_threads = true});
    assert_int_equal(bot_clock_patience(&clock), 2 * MS);
    throw_taking(&clock, 900);
    throw_taking(&clock, 900);
    assert_int_equal(bot_clock_patience(&clock), 50 * MS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bank_pays_for_overruns_and_is_never_refilled),
        cmocka_unit_test(waiting_for_a_processor_is_neither_charged_nor_credited),
        cmocka_unit_test(a_bot_cannot_starve_itself_for_ever),
        cmocka_unit_test(a_guess_is_doubted_only_on_a_busy_machine),
        cmocka_unit_test(a_bot_that_was_stopped_is_late_but_in_doubt),
        cmocka_unit_test(what_it_ran_before_it_was_asked_is_no_part_of_the_move),
        cmocka_unit_test(one_that_loses_threads_is_watched_closely_for_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
