/* Storing results, and the views over them. */
#include "schema/db/sql.h"
#include "schema/queue/sweep.h"
#include "tests/support/fixture.h"

#define DEALS "INSERT INTO enqueue_deals (batch, hand_a, hand_b, label) VALUES "
#define TOURNAMENT                                                                                 \
    "INSERT INTO enqueue_tournament (batch, players, rounds, repeat, seed, schedule) VALUES "

static struct error error;

TEST(the_file_is_marked_and_strict)
{
    assert_sql("PRAGMA application_id; PRAGMA user_version; PRAGMA page_size; PRAGMA journal_mode;"
               "PRAGMA synchronous; PRAGMA wal_autocheckpoint",
               "1414680153;3;16384;wal;2;0");
    assert_sql("SELECT name FROM pragma_table_list WHERE type = 'table' AND NOT strict"
               " AND name NOT LIKE 'sqlite%'",
               "");
}

TEST(a_game_cannot_be_stored_twice)
{
    assert_sql("INSERT INTO enqueue_shuffles (batch, games, keep) VALUES ('s', 100, 'summary')",
               "");
    assert_succeeds(fixture_play(*state, 1, (struct span){41, 60}, &error));
    assert_false(fixture_play(*state, 1, (struct span){41, 60}, &error));
    assert_false(fixture_play(*state, 1, (struct span){30, 41}, &error));
    assert_false(fixture_play(*state, 1, (struct span){60, 70}, &error));
    assert_contains(error.text, "stored twice");
    fixture_finish(*state, 1, 7);
    assert_sql("SELECT state, done, games FROM batches JOIN batch_stats USING (batch)",
               "done|100|100");
}

TEST(a_bad_deal_is_kept_as_a_failure_and_the_rest_play_on)
{
    assert_sql(
        DEALS
        "('d', 'a, a', '2 3', 'first'), ('d', '9999999999', '1', 'big'), ('d', '5', '5', NULL)",
        "");
    fixture_finish(*state, 1, 10);
    assert_sql("SELECT * FROM card_games", "d|1|joc|first|NULL|B|won|4|NULL|NULL|1 1|2 3|1 2 1||3;"
                                           "d|3|joc|NULL|NULL|A|won|1|NULL|NULL|5|5||5|5");
    assert_sql("SELECT number, label, hand_a, error LIKE 'hand_a:%too large%' FROM failures",
               "2|big|9999999999|1");
    assert_sql("SELECT * FROM batch_stats", "d|2|1|1|0|0|2.5|4|0.0");

    assert_sql(DEALS "('d', '7', '7', 'late'); SELECT state, total, finished_at FROM batches",
               "queued|4|NULL");
    fixture_finish(*state, 1, 10);
    assert_sql("SELECT number FROM card_games WHERE label = 'late'", "4");
}

/* With no move made, a game ends as it was dealt. The texts are of odd and of even length. */
TEST(final_hands_are_read_back_as_text_and_numbers_take_half_the_room)
{
    assert_sql("INSERT INTO enqueue_deals (batch, game, hand_a, hand_b, max_moves) VALUES"
               " ('d', 'joc', '1', '10', 0), ('d', 'joc', '10 9', '100 20', 0),"
               " ('d', 'joc', '2147483647 1234567890', '5 5', 0), ('d', 'beggar', 'A-A', '-AJ', 0)",
               "");
    fixture_finish(*state, 1, 10);
    assert_sql("SELECT final_a, final_b FROM card_games",
               "1|10;10 9|100 20;2147483647 1234567890|5 5;A-A|-AJ");
    assert_sql("SELECT number FROM card_games WHERE final_a = 1 AND final_b = 10", "1");
    assert_sql("SELECT length(final_a), length(final_b) FROM _given", "1|1;2|3;11|2;3|3");
}

/* A row that follows the table's last is stored with no id. */
TEST(each_result_is_its_own_games_whatever_the_order_of_storing)
{
    assert_sql(
        "CREATE TEMP TABLE mine AS SELECT column1 AS batch, n AS number,"
        " column1 || n AS label, iif(n % 50, 1000 * unicode(column1) + n, 9999999999) AS hand"
        " FROM (VALUES ('a'), ('b')), _ordinal WHERE n <= 600;"
        "INSERT INTO enqueue_deals (batch, label, hand_a, hand_b, max_moves)"
        " SELECT batch, label, hand, 1, 0 FROM mine ORDER BY batch, number",
        "");
    static const struct {
        int64_t batch;
        struct span span;
    } chunks[] = {{1, {1, 199}},   {1, {401, 500}}, {1, {200, 400}}, {2, {101, 300}},
                  {1, {501, 600}}, {2, {1, 100}},   {2, {301, 449}}};
    for (size_t i = 0; i < COUNT_OF(chunks); i++)
        assert_succeeds(fixture_play(*state, chunks[i].batch, chunks[i].span, &error));
    fixture_finish(*state, 2, 100);
    assert_sql("SELECT count(*) FROM card_games JOIN mine USING (batch, number, label)"
               " WHERE final_a + 0 = hand; SELECT count(*) FROM failures",
               "1176;24");
}

/* Its batch and number, put together as those of a given deal are, make the id of another's. */
TEST(a_far_shuffle_does_not_borrow_a_given_deals_record)
{
    assert_sql("INSERT INTO enqueue_shuffles (batch, games) VALUES ('s', 1e10);" DEALS
               "('d', '1', '2', 'mine')",
               "");
    fixture_finish(*state, 2, 1);
    assert_succeeds(fixture_play(*state, 1, (struct span){4294967297, 4294967297}, &error));
    assert_sql("SELECT batch, label, final_b IS NULL FROM card_games ORDER BY 1",
               "d|mine|0;s|NULL|1");
}

TEST(a_summary_keeps_what_outcomes_would_show)
{
    assert_sql("INSERT INTO enqueue_all_deals (batch, deck, keep)"
               " VALUES ('full', '4x2', 'positions'), ('brief', '4x2', 'summary')",
               "");
    fixture_finish(*state, 1, 1000);
    assert_succeeds(fixture_play(*state, 2, (struct span){2001, 2520}, &error));
    fixture_finish(*state, 2, 333);
    assert_sql("SELECT DISTINCT games, wins_a, wins_b, draws, endless, longest FROM batch_stats;"
               "SELECT count(DISTINCT mean_moves) FROM batch_stats",
               "2520|672|1680|168|168|48;1");
    assert_sql("SELECT moves FROM game_lengths GROUP BY ending, moves, games HAVING count(*) <> 2",
               "");
#define GAMES(where)                                                                               \
    "SELECT * FROM (SELECT number, moves, hand_a, final_table FROM card_games WHERE " where ")"
    assert_sql(
        "SELECT count(*) FROM card_games WHERE batch = 'brief';" GAMES("batch = 'full' AND ending = 'won' ORDER BY moves DESC, number LIMIT 100") " UNION " GAMES(
            "batch = 'full' AND ending = 'endless' ORDER BY number LIMIT 100") " EXCEPT " GAMES("batch = 'brief'"),
        "200");
}

TEST(every_round_is_logged)
{
    assert_sql(TOURNAMENT "('t', 'cycle,rock', 2502, 2, 1, '')", "");
    fixture_finish(*state, 1, 10);
    assert_sql("SELECT * FROM matches",
               "t|1|1|cycle|rock|1001|1000|501|A|played|NULL|NULL|NULL|NULL|NULL|NULL;"
               "t|2|1|rock|cycle|1000|1001|501|B|played|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_sql("SELECT count(*), count(DISTINCT round), max(round), sum(winner = 'A') FROM rounds"
               " WHERE number = 1",
               "2502|2502|2502|1001");
    assert_sql(
        "SELECT round, move_a, move_b, winner FROM rounds WHERE number = 2 AND round IN (1000, 1001, 1004)",
        "1000|rock|lizard|A;1001|rock|rock|draw;1004|rock|spock|B");
}

/* The work that a query does, which unlike its time is the same on every run. */
static int count_steps(struct fixture *fixture, const char *sql)
{
    sqlite3_stmt *statement;
    assert_int_equal(sqlite3_prepare_v2(fixture->db->handle, sql, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    while (sqlite3_step(statement) == SQLITE_ROW)
        continue;
    int steps = sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 0);
    sqlite3_finalize(statement);
    return steps;
}

TEST(one_match_is_read_alone_and_logs_are_small)
{
    assert_sql("CREATE TEMP TABLE empty AS SELECT page_count AS pages FROM pragma_page_count", "");
    assert_sql(TOURNAMENT "('many', 'random,copy', 1000, 3000, 1, '')", "");
    fixture_finish(*state, 1, 1000);
    assert_sql("SELECT (page_count - pages) * page_size < 1.25 * 3000000"
               " FROM pragma_page_count, pragma_page_size, empty",
               "1");
    assert_sql(TOURNAMENT "('long', 'random,copy', 100000, 1, 1, '')", "");
    fixture_finish(*state, 2, 1);
    int steps = count_steps(*state, "SELECT * FROM rounds WHERE batch = 'many' AND number = 1500");
    assert_in_range(steps, 1000, 40000);
    assert_in_range(count_steps(*state, "SELECT * FROM rounds WHERE batch = 'long' AND number = 1"),
                    steps, 101 * steps);
    assert_in_range(count_steps(*state, "SELECT * FROM standings WHERE batch = 'many'"), 1, 1000);
}

TEST(totals_and_single_games_never_scan_the_games)
{
    assert_sql("INSERT INTO enqueue_all_deals (batch, deck) VALUES ('s', '3x4')", "");
    fixture_finish(*state, 1, 20000);
    assert_in_range(
        count_steps(*state, "SELECT * FROM card_games WHERE batch = 's' AND number = 30000"), 1,
        200);
    assert_in_range(count_steps(*state, "SELECT * FROM batch_stats"), 1, 5000);
    assert_in_range(count_steps(*state, "SELECT * FROM game_lengths"), 1, 15000);
    assert_in_range(count_steps(*state, "SELECT * FROM notable_games"), 1, 15000);
}

TEST(a_join_on_labels_is_linear_and_numbers_match_text)
{
    assert_sql("CREATE TEMP TABLE mine (label TEXT PRIMARY KEY);"
               "WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 500)"
               " INSERT INTO mine SELECT n FROM c;"
               "INSERT INTO enqueue_deals (batch, hand_a, hand_b, label, max_moves)"
               " SELECT 'd', label, '1', label, 9 FROM mine",
               "");
    fixture_finish(*state, 1, 500);
    assert_in_range(
        count_steps(*state, "SELECT * FROM mine JOIN card_games USING (label) WHERE batch = 'd'"),
        500, 300 * 500);
    assert_sql("CREATE TEMP TABLE plain AS SELECT label FROM mine", "");
    static const char *const unindexed[] = {
        "SELECT * FROM plain JOIN card_games USING (label) WHERE batch = 'd'",
        "SELECT * FROM card_games JOIN plain USING (label) WHERE batch = 'd'",
        "SELECT * FROM card_games JOIN plain ON hand_a = plain.label WHERE batch = 'd'"};
    for (size_t i = 0; i < COUNT_OF(unindexed); i++)
        assert_in_range(count_steps(*state, unindexed[i]), 500, 300 * 500);
    assert_sql("SELECT label FROM card_games"
               " WHERE label = 7 AND hand_a = 7 AND hand_b = 1 AND max_moves = '9'",
               "7");
}

/* As in a file with no labels of its own. */
TEST(a_join_on_label_and_number_is_linear_when_games_share_a_label)
{
    assert_sql("CREATE TEMP TABLE mine AS SELECT 'deals.csv' AS label, n AS number FROM _ordinal;"
               "INSERT INTO enqueue_deals (batch, hand_a, hand_b, label)"
               " SELECT 'd', number, '1', label FROM mine",
               "");
    fixture_finish(*state, 1, 4);
    static const char *const joins[] = {
        "SELECT * FROM mine JOIN card_games USING (label, number) WHERE batch = 'd'",
        "SELECT * FROM mine JOIN card_games g USING (number) WHERE batch = 'd' AND g.label = 'deals.csv'",
        ("SELECT * FROM card_games a JOIN card_games b USING (label, number)"
         " WHERE a.batch = 'd' AND b.batch = 'd'")};
    for (size_t i = 0; i < COUNT_OF(joins); i++)
        assert_in_range(count_steps(*state, joins[i]), 1024, 600 * 1024);
}

TEST(equals_share_a_rank)
{
    assert_sql(TOURNAMENT "('t', 'rock,paper,scissors,script:R', 10, 2, 1, '')", "");
    fixture_finish(*state, 1, 5);
    assert_sql(
        "SELECT rank, player, played, wins, draws, losses, points FROM standings ORDER BY rank, player",
        "1|paper|6|4|0|2|4.0;2|rock|6|2|2|2|3.0;2|script:R|6|2|2|2|3.0;4|scissors|6|2|0|4|2.0");
    assert_sql("SELECT * FROM head_to_head WHERE player = 'rock' AND opponent = 'paper'",
               "t|rock|paper|0|0|2|-10.0|NULL|NULL");
    assert_sql("SELECT elo FROM standings WHERE player = 'rock'", "0.0");
}

TEST(deleting_leaves_no_row_behind)
{
    assert_sql(TOURNAMENT "('t', '', 10, 2, 1, 'swiss');" DEALS
                          "('d', '1', '2', ''), ('d', '1A', '2', '')",
               "");
    fixture_finish(*state, 1, 100);
    fixture_finish(*state, 2, 100);
    assert_sql(DEALS "('d', '1', '2', 'unplayed'); UPDATE _batch SET name = NULL", "");
    assert_succeeds(sweep_all(((struct fixture *)*state)->db, &error));
    char *counts = memory_copy_text(fixture_sql(
        *state,
        "SELECT group_concat('SELECT * FROM ' || t.name, ';') FROM sqlite_schema t"
        " JOIN pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name IN ('batch', 'hand_a', 'kind')"));
    assert_contains(counts, "_round_log");
    assert_sql(counts, "");
    free(counts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DATABASE_TEST(the_file_is_marked_and_strict),
        DATABASE_TEST(a_game_cannot_be_stored_twice),
        DATABASE_TEST(a_bad_deal_is_kept_as_a_failure_and_the_rest_play_on),
        DATABASE_TEST(final_hands_are_read_back_as_text_and_numbers_take_half_the_room),
        DATABASE_TEST(each_result_is_its_own_games_whatever_the_order_of_storing),
        DATABASE_TEST(a_far_shuffle_does_not_borrow_a_given_deals_record),
        DATABASE_TEST(a_summary_keeps_what_outcomes_would_show),
        DATABASE_TEST(every_round_is_logged),
        DATABASE_TEST(one_match_is_read_alone_and_logs_are_small),
        DATABASE_TEST(totals_and_single_games_never_scan_the_games),
        DATABASE_TEST(a_join_on_labels_is_linear_and_numbers_match_text),
        DATABASE_TEST(a_join_on_label_and_number_is_linear_when_games_share_a_label),
        DATABASE_TEST(equals_share_a_rank),
        DATABASE_TEST(deleting_leaves_no_row_behind),
    };
    return cmocka_run_group_tests_name("results", tests, NULL, NULL);
}
