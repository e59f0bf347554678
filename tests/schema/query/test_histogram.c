#include "engine/base/random.h"
#include "engine/cards/plain.h"
#include "schema/query/histogram.h"
#include "tests/support/fixture.h"

#include <inttypes.h>

enum { BINS = 10 };

static void run(struct fixture *fixture, char *sql)
{
    assert_string_equal(fixture_sql(fixture, sql), "");
    free(sql);
}

/* `lengths` are rows of (moves, verdict, games). Gives the new batch's id. */
static int64_t add_batch(struct fixture *fixture, const char *lengths)
{
    int64_t id = strtoll(fixture_sql(fixture, "INSERT INTO _batch (kind, game)"
                                              " VALUES ('deals', 'joc') RETURNING id"),
                         NULL, 10);
    run(fixture,
        memory_format("INSERT OR IGNORE INTO _length SELECT %" PRId64 ", * FROM (VALUES %s)", id,
                      lengths));
    run(fixture, memory_format("UPDATE _batch SET (wins_a, draws) ="
                               " (SELECT total(games * (verdict = 0)), total(games * (verdict = 2))"
                               "  FROM _length WHERE batch = id) WHERE id = %" PRId64,
                               id));
    return id;
}

/* The bins that hold games, as "FROM-TO:GAMES ". */
static void expect_bins(struct rows *rows, const char *expected)
{
    struct buffer text = {0};
    while (rows_next(rows))
        if (rows_int(rows, 2))
            buffer_format(&text, "%s-%s:%s ", rows_text(rows, 0),
                          rows_text(rows, 1) ? rows_text(rows, 1) : "", rows_text(rows, 2));
    assert_string_equal(buffer_text(&text), expected);
    buffer_destroy(&text);
}

TEST(the_bins_show_where_the_games_are)
{
    static const char *const cases[][2] = {
        {"(30, 2, 1000)", "30-30:1000 "},
        {"(0, 2, 5)", "0-0:5 "},
        {"(5000, 0, 7)", "5000-5000:7 "},
        {"(1001, 0, 1), (1004, 0, 2)", "1001-1001:1 1004-1004:2 "},
        {"(4, 0, 1), (1000, 2, 999)", "4-4:1 1000-1000:999 "},
        {"(3, 0, 1), (31, 0, 2), (33, 0, 1), (33, 2, 90)", "0-4:1 30-32:2 33-33:91 "},
        {"(9, 0, 200), (70, 0, 1), (500, 2, 900)", "9-9:200 10-499:1 500-500:900 "},
        {"(2, 0, 100), (9, 0, 100), (500, 2, 10)", "2-2:100 9-9:100 10-:10 "},
        {"(10, 2, 1), (50, 2, 1), (90, 2, 1)", "10-19:1 50-59:1 90-99:1 "},
        {"(9223372036854775807, 2, 3)", "9223372036854775807-9223372036854775807:3 "},
        {"(1, 2, 1), (9223372036854775807, 2, 1)",
         "0-999999999999999999:1 9000000000000000000-9223372036854775807:1 "},
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_bins(report_histogram(fixture->db, add_batch(fixture, cases[i][0]), BINS),
                    cases[i][1]);
}

static int64_t add_random_batch(struct fixture *fixture, struct random *random, int64_t *games)
{
    struct buffer lengths = {0};
    int64_t moves = random_below(random, 1 << random_below(random, 12));
    for (int left = 1 + random_below(random, 6); left > 0; left--) {
        int count = 1 + random_below(random, 1 << random_below(random, 12));
        buffer_format(&lengths, "(%" PRId64 ", %d, %d)%s", moves,
                      random_below(random, 2) ? VERDICT_A : VERDICT_LIMIT, count,
                      left > 1 ? "," : "");
        *games += count;
        moves += 1 + random_below(random, 1 << random_below(random, 12));
    }
    int64_t id = add_batch(fixture, lengths.bytes);
    buffer_destroy(&lengths);
    return id;
}

TEST(two_batches_share_bins_that_hold_each_game_once)
{
    struct fixture *fixture = *state;
    struct random random = random_stream(1, RANDOM_SHUFFLE, 0);
    assert_sql("BEGIN", "");
    for (int trial = 0; trial < 300; trial++) {
        int64_t ids[2], games[2] = {0}, edges[2][BINS + HISTOGRAM_EXTRA_BINS][2] = {0};
        for (int side = 0; side < 2; side++)
            ids[side] = add_random_batch(fixture, &random, &games[side]);
        for (int side = 0; side < 2; side++) {
            struct rows *rows = report_histogram_beside(fixture->db, ids[side], ids[!side], BINS);
            for (int bin = 0; rows_next(rows); bin++) {
                check(bin < BINS + HISTOGRAM_EXTRA_BINS, "too many bins\n");
                edges[side][bin][0] = rows_int(rows, 0);
                edges[side][bin][1] = rows_count(rows, 1);
                games[side] -= rows_int(rows, 2);
            }
            assert_int_equal(games[side], 0);
        }
        assert_memory_equal(edges[0], edges[1], sizeof edges[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DATABASE_TEST(the_bins_show_where_the_games_are),
        DATABASE_TEST(two_batches_share_bins_that_hold_each_game_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
