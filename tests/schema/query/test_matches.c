/* What it costs to find a league's matches, in steps of SQLite's machine. */
#include "schema/db/sql.h"
#include "schema/query/compare.h"
#include "schema/query/matches.h"
#include "tests/support/fixture.h"

enum { PLAYERS = 40, LAPS = 6, MATCHES = PLAYERS * (PLAYERS - 1) / 2 * LAPS };

static int count_step(void *steps)
{
    ++*(int64_t *)steps;
    return 0;
}

/* Its players are script:R, script:RR and so on. From here on, steps are counted. */
static struct batch play_league(struct fixture *fixture, int players, int laps, int64_t *steps)
{
    struct buffer sql = {0};
    buffer_format(&sql,
                  "INSERT INTO enqueue_tournament (batch, schedule, rounds, repeat, players)"
                  " VALUES ('it', 'league', 1, %d, '",
                  laps);
    for (int player = 1; player <= players; player++)
        buffer_format(&sql, "script:%.*s%s", player, "RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR",
                      player < players ? "," : "')");
    assert_string_equal(fixture_sql(fixture, sql.bytes), "");
    buffer_destroy(&sql);
    fixture_finish(fixture, 1, 500);

    struct batch batch;
    assert_true(batch_load(fixture->db, 1, &batch));
    assert_int_equal(batch.done, players * (players - 1) / 2 * laps);
    sqlite3_progress_handler(fixture->db->handle, 1, count_step, steps);
    return batch;
}

static void a_pair_and_a_lap_are_found_without_passing_the_rest(void **state)
{
    struct fixture *fixture = *state;
    int64_t steps = 0;
    struct batch batch = play_league(fixture, PLAYERS, LAPS, &steps);
    const struct match_filter filters[] = {{.player = "script:R", .opponent = "script:RRR"},
                                           {.stage = LAPS}};
    for (const struct match_filter *filter = filters; filter < filters + 2; filter++) {
        int found = 0;
        steps = 0;
        for (struct rows *rows = matches_list(fixture->db, batch.id, filter, 0, LAPS);
             rows_next(rows);)
            found++;
        assert_int_equal(found, LAPS);
        assert_true(matches_count_back(fixture->db, batch.id, filter, MATCHES, LAPS) > 0);
        assert_in_range(steps, 1, 2 * MATCHES);
    }
    sqlite3_progress_handler(fixture->db->handle, 0, NULL, NULL);
}

static void forfeits_are_found_without_passing_the_rest(void **state)
{
    struct fixture *fixture = *state;
    int64_t steps = 0;
    struct batch batch = play_league(fixture, PLAYERS, LAPS, &steps);
    const struct match_filter forfeits = {.forfeits = true};
    assert_int_equal(matches_next(fixture->db, batch.id, &forfeits, 0), NUMBER_NONE);
    assert_int_equal(matches_count_back(fixture->db, batch.id, &forfeits, MATCHES, 1), NUMBER_NONE);
    assert_in_range(steps, 1, MATCHES);
    sqlite3_progress_handler(fixture->db->handle, 0, NULL, NULL);
}

static void a_page_of_a_long_rivalry_does_not_read_all_of_it(void **state)
{
    enum { MANY_LAPS = 2000, PAGE = 5 };
    struct fixture *fixture = *state;
    int64_t steps = 0;
    struct batch batch = play_league(fixture, 2, MANY_LAPS, &steps);
    const struct match_filter pair = {.player = "script:R", .opponent = "script:RR"};
    assert_int_equal(matches_next(fixture->db, batch.id, &pair, 1000), 1001);
    assert_int_equal(matches_count_back(fixture->db, batch.id, &pair, 1000, PAGE), 996);
    assert_in_range(steps, 1, 2 * MANY_LAPS);
    sqlite3_progress_handler(fixture->db->handle, 0, NULL, NULL);
}

static void a_comparison_reads_the_matches_of_its_two_players(void **state)
{
    struct fixture *fixture = *state;
    int64_t steps = 0;
    struct batch batch = play_league(fixture, PLAYERS, LAPS, &steps);
    struct comparison comparison;
    struct error error;
    assert_true(
        compare_load(fixture->db, &batch, "script:R", "script:RRR", false, &comparison, &error));
    assert_int_equal(comparison.contrasts[0].of[0].count, LAPS);
    compare_destroy(&comparison);
    assert_in_range(steps, 1, 7 * MATCHES); /* reading a match takes more than 7 */
    sqlite3_progress_handler(fixture->db->handle, 0, NULL, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DATABASE_TEST(a_pair_and_a_lap_are_found_without_passing_the_rest),
        DATABASE_TEST(forfeits_are_found_without_passing_the_rest),
        DATABASE_TEST(a_page_of_a_long_rivalry_does_not_read_all_of_it),
        DATABASE_TEST(a_comparison_reads_the_matches_of_its_two_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
