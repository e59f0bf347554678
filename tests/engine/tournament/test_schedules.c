#include "engine/base/random.h"
#include "engine/tournament/schedule.h"
#include "tests/support/fixture.h"

enum { MOST = 40 };

static struct score cells[MOST * MOST];

static struct crosstable empty_table(int players)
{
    memset(cells, 0, sizeof cells);
    return (struct crosstable){players, cells};
}

static void record_win(const struct crosstable *table, int winner, int loser)
{
    crosstable_at(table, winner, loser)->wins++;
    crosstable_at(table, loser, winner)->losses++;
}

static struct stage stage;

static void draw(const struct schedule *schedule, const struct crosstable *table,
                 const bool *had_bye)
{
    schedule->draw_next(&(struct stage_basis){table, had_bye, 1, MOST, false}, &stage);
    stage.number++;
}

TEST(every_schedule_has_one_way_to_pair)
{
    for (int i = 0; schedule_at(i); i++) {
        assert_int_equal(!!schedule_at(i)->pairing_at, schedule_at(i)->draw == DRAW_AT_START);
        assert_int_equal(!!schedule_at(i)->draw_next, schedule_at(i)->draw == DRAW_BY_STAGE);
    }
}

TEST(a_round_robin_pairs_everyone_once_and_begins_with_the_gauntlet)
{
    struct crosstable table = empty_table(9);
    for (int index = 0; index < 9 * 8 / 2; index++) {
        struct pairing pairing = round_robin_schedule.pairing_at(9, index);
        assert_in_range(pairing.second, pairing.first + 1, 8);
        assert_int_equal(pairing.first == 0, index < 8);
        assert_int_equal(crosstable_at(&table, pairing.first, pairing.second)->wins++, 0);
        if (index < 8)
            assert_int_equal(gauntlet_schedule.pairing_at(9, index).second, pairing.second);
    }
}

TEST(a_knockout_gives_byes_to_the_top_seeds)
{
    struct crosstable table = empty_table(6);
    stage.number = 0;
    draw(&knockout_schedule, &table, NULL);
    assert_int_equal(stage.count, 4);
    assert_memory_equal(stage.pairings, ((struct pairing[]){{0, BYE}, {3, 4}, {1, BYE}, {2, 5}}),
                        4 * sizeof(struct pairing));
}

TEST(the_top_two_seeds_meet_only_in_the_final)
{
    for (int players = 2; players <= MOST; players++) {
        struct crosstable table = empty_table(players);
        struct pairing final = {0};
        int played = 0;
        stage.number = 0;
        for (draw(&knockout_schedule, &table, NULL); stage.count > 0;
             draw(&knockout_schedule, &table, NULL)) {
            for (int i = 0; i < stage.count; i++)
                played += stage.pairings[i].second != BYE;
            final = stage.pairings[0];
        }
        assert_int_equal(played, players - 1);
        assert_true(final.first == 0 && final.second == 1);
    }
}

static int champion_after(struct score second_seeds_score)
{
    struct crosstable table = empty_table(2);
    *crosstable_at(&table, 1, 0) = second_seeds_score;
    stage = (struct stage){.number = 1, .count = 1, .pairings = {{1, 0}}, .champion = BYE};
    draw(&knockout_schedule, &table, NULL);
    return stage.champion;
}

TEST(a_knockout_goes_by_points_then_rounds_then_seed)
{
    assert_int_equal(champion_after((struct score){0}), 0);
    assert_int_equal(champion_after((struct score){2, 0, 2, 7, 0}), 1);
    assert_int_equal(champion_after((struct score){1, 1, 2, 7, 0}), 0);
}

static void play_swiss_stage(const struct crosstable *table, bool *had_bye, struct random *random)
{
    int appearances[MOST] = {0};
    draw(&swiss_schedule, table, had_bye);
    assert_int_equal(stage.count, (table->players + 1) / 2);
    for (const struct pairing *pairing = stage.pairings; pairing < stage.pairings + stage.count;
         pairing++) {
        assert_int_equal(appearances[pairing->first]++, 0);
        if (pairing->second == BYE) {
            assert_false(had_bye[pairing->first]);
            had_bye[pairing->first] = true;
            continue;
        }
        assert_int_equal(appearances[pairing->second]++, 0);
        assert_int_equal(score_played(*crosstable_at(table, pairing->first, pairing->second)), 0);
        bool upset = random_below(random, 3) == 0;
        record_win(table, upset ? pairing->second : pairing->first,
                   upset ? pairing->first : pairing->second);
    }
}

TEST(a_swiss_has_no_rematch_and_no_second_bye)
{
    for (int trial = 0; trial < 600; trial++) {
        struct crosstable table = empty_table(2 + trial % (MOST - 1));
        struct random random = random_stream(1, RANDOM_SHUFFLE, trial);
        bool had_bye[MOST] = {false};
        for (stage.number = 0; stage.number < (table.players + 1) / 2;)
            play_swiss_stage(&table, had_bye, &random);
    }
}

TEST(a_swiss_pairs_like_scores_and_rests_the_last)
{
    struct crosstable table = empty_table(5);
    record_win(&table, 1, 0);
    record_win(&table, 3, 2);
    stage.number = 1;
    draw(&swiss_schedule, &table, (bool[]){0, 0, 0, 0, 1});
    assert_int_equal(stage.count, 3);
    assert_memory_equal(stage.pairings, ((struct pairing[]){{1, 3}, {4, 0}, {2, BYE}}),
                        3 * sizeof(struct pairing));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_schedule_has_one_way_to_pair),
        cmocka_unit_test(a_round_robin_pairs_everyone_once_and_begins_with_the_gauntlet),
        cmocka_unit_test(a_knockout_gives_byes_to_the_top_seeds),
        cmocka_unit_test(the_top_two_seeds_meet_only_in_the_final),
        cmocka_unit_test(a_knockout_goes_by_points_then_rounds_then_seed),
        cmocka_unit_test(a_swiss_has_no_rematch_and_no_second_bye),
        cmocka_unit_test(a_swiss_pairs_like_scores_and_rests_the_last),
    };
    return cmocka_run_group_tests_name("schedules", tests, NULL, NULL);
}
