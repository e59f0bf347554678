#include "engine/tournament/league.h"
#include "tests/support/fixture.h"

enum { MOST = 12, REPEAT = 3 };

struct record {
    struct league league;
    struct league_member members[MOST];
    int32_t laps[MOST * MOST];
    int as_first[MOST][MOST], played[MOST], matches;
    int64_t lap;
};

static void begin(struct record *record, int size)
{
    *record = (struct record){.league = {size, record->members, record->laps}};
    for (int member = 0; member < size; member++)
        record->members[member] = (struct league_member){member, false, REPEAT};
}

static int meetings(const struct record *record, int one, int other)
{
    return record->as_first[one][other] + record->as_first[other][one];
}

static void note(void *context, struct pairing seats, int64_t lap)
{
    struct record *record = context;
    assert_true(lap >= record->lap);
    record->lap = lap;
    record->as_first[seats.first][seats.second]++;
    record->played[seats.first]++;
    record->played[seats.second]++;
    record->matches++;
}

/* Returns how many were drawn. */
static int draw(struct record *record, int most)
{
    int before = record->matches;
    league_draw(&record->league, most, note, record);
    return record->matches - before;
}

TEST(every_pair_meets_once_a_lap_and_swaps_seats_whatever_the_size_of_the_draws)
{
    for (int size = 0; size <= MOST; size++) {
        for (int most = 1; most < 300; most *= 4) {
            struct record record;
            begin(&record, size);
            for (int left = REPEAT * size * (size - 1) / 2; left > 0; left -= most)
                assert_int_equal(draw(&record, most), MINIMUM(left, most));
            assert_int_equal(draw(&record, most), 0);
            for (int one = 0; one < size; one++)
                for (int other = 0; other < size; other++)
                    assert_int_equal(record.as_first[one][other],
                                     one == other ? 0 : (REPEAT + (one < other)) / 2);
        }
    }
}

TEST(no_one_is_ever_more_than_two_matches_ahead)
{
    for (int size = 2; size <= MOST; size++) {
        struct record record;
        begin(&record, size);
        while (draw(&record, 1))
            for (int one = 0; one < size; one++)
                for (int other = 0; other < size; other++)
                    assert_true(record.played[one] - record.played[other] <= 2);
    }
}

TEST(a_newcomer_costs_one_pairing_for_each_opponent)
{
    enum { NEWCOMER = 4 };
    struct record record;
    begin(&record, MOST);
    for (int one = 0; one < MOST; one++)
        for (int other = 0; other < one; other++)
            *league_lap(&record.league, one, other) =
                one == NEWCOMER || other == NEWCOMER ? 0 : REPEAT;
    assert_int_equal(draw(&record, 1000), REPEAT * (MOST - 1));
    for (int other = 0; other < MOST; other++)
        assert_int_equal(meetings(&record, NEWCOMER, other), other == NEWCOMER ? 0 : REPEAT);
}

TEST(a_trial_meets_neither_its_own_player_nor_another_trial)
{
    enum { ANA, ANAS_TRIAL, BO, BOS_TRIAL, SIZE };
    struct record record;
    begin(&record, SIZE);
    record.members[ANAS_TRIAL] = (struct league_member){ANA, true, REPEAT};
    record.members[BOS_TRIAL] = (struct league_member){BO, true, REPEAT};
    assert_int_equal(draw(&record, 1000), 3 * REPEAT);
    assert_int_equal(meetings(&record, ANA, BO), REPEAT);
    assert_int_equal(meetings(&record, ANAS_TRIAL, BO), REPEAT);
    assert_int_equal(meetings(&record, BOS_TRIAL, ANA), REPEAT);
}

TEST(a_trial_plays_as_many_laps_as_it_is_given)
{
    enum { SHORT, ANA, BO, LONG, SIZE };
    struct record record;
    begin(&record, SIZE);
    record.members[SHORT] = (struct league_member){SHORT, true, 1};
    record.members[LONG] = (struct league_member){LONG, true, 50};
    draw(&record, 1000);
    assert_int_equal(meetings(&record, ANA, BO), REPEAT);
    assert_int_equal(record.played[SHORT], 2 * 1);
    assert_int_equal(record.played[LONG], 2 * 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_pair_meets_once_a_lap_and_swaps_seats_whatever_the_size_of_the_draws),
        cmocka_unit_test(no_one_is_ever_more_than_two_matches_ahead),
        cmocka_unit_test(a_newcomer_costs_one_pairing_for_each_opponent),
        cmocka_unit_test(a_trial_meets_neither_its_own_player_nor_another_trial),
        cmocka_unit_test(a_trial_plays_as_many_laps_as_it_is_given),
    };
    return cmocka_run_group_tests_name("league", tests, NULL, NULL);
}
