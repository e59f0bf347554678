/* The card games' rules, against known answers. */
#include "engine/cards/plain.h"
#include "tests/support/fixture.h"

#define TEXTBOOK "2 4 1 2 5 6", "3 1 3 5 6 4"
#define NO_LIMIT NUMBER_NONE

static struct plain_kernel plain;

static void describe(const struct deal *deal, const struct position *final, struct buffer *out)
{
    deal_write_pile(deal, &final->hand[SIDE_A], out);
    buffer_add_text(out, "/");
    deal_write_pile(deal, &final->hand[SIDE_B], out);
    buffer_add_text(out, "/");
    deal_write_pile(deal, &final->table, out);
}

struct known {
    const char *hand_a, *hand_b;
    int64_t max_moves;
    struct outcome outcome;
    const char *final; /* NULL if it is not published */
};

static void assert_same_outcome(struct outcome a, struct outcome b)
{
    assert_int_equal(a.verdict, b.verdict);
    assert_int_equal(a.moves, b.moves);
    assert_int_equal(a.tricks, b.tricks);
    assert_int_equal(a.cycle_length, b.cycle_length);
}

static void assert_known(const char *game, const struct known *known)
{
    struct deal deal;
    struct error error;
    struct outcome outcome;
    struct buffer final = {0};
    assert_succeeds(deal_parse(&deal, game_named(game), known->hand_a, known->hand_b,
                               known->max_moves, &error));
    assert_true(plain_play(&plain, &deal, NULL, &outcome));
    assert_same_outcome(outcome, known->outcome);
    describe(&deal, &plain.final, &final);
    if (known->final)
        assert_string_equal(final.bytes, known->final);
    buffer_destroy(&final);
}

/* The first is the deal from the textbook Aha! Algorithms. */
TEST(joc_gives_the_known_answers)
{
    static const struct known games[] = {
        {TEXTBOOK, 1000, {49, -1, 0, VERDICT_A}, "/1 6 5 2 3 4 1/3 4 5 6 2"},
        {TEXTBOOK, 49, {49, -1, 0, VERDICT_A}, "/1 6 5 2 3 4 1/3 4 5 6 2"},
        {TEXTBOOK, 48, {48, -1, 0, VERDICT_LIMIT}, "2/1 6 5 2 3 4 1/3 4 5 6"},
        {TEXTBOOK, 0, {0, -1, 0, VERDICT_LIMIT}, "2 4 1 2 5 6/3 1 3 5 6 4/"},
        {"5", "5", 10, {1, -1, 0, VERDICT_A}, "/5/5"},
        {"1 1", "2 3", 3, {3, -1, 0, VERDICT_LIMIT}, "1 2 1/3/"},
        {"7 1", "7 2", 2, {2, -1, 0, VERDICT_LIMIT}, "1/2 7 7/"},
        {"1 1", "2 3", 100, {4, -1, 0, VERDICT_B}, "1 2 1//3"},
        {"2147483647 1 2147483647",
         "2 3 2",
         7,
         {6, -1, 0, VERDICT_B},
         "2147483647 3 1 2 2147483647//2"},
        {"1 2 1 2", "3 3 4 4", NO_LIMIT, {54, -1, 52, VERDICT_ENDLESS}, "2 1 2/3 4 4/1 3"},
        {"1 2 1 2",
         "3 3 4 4",
         1000000000000000000,
         {1000000000000000000, -1, 0, VERDICT_LIMIT},
         "2 4/1 3 1/3 4 2"},
        {"1 2 1 2", "3 3 4 4", INT64_MAX, {INT64_MAX, -1, 0, VERDICT_LIMIT}, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_known("joc", &games[i]);
}

/* The records of Paulhus (1999), Collins (2006), Nessler (2012, 2022) and Casella (2024), as listed
 * at github.com/matthewmayer/beggarmypython. */
TEST(beggar_reproduces_the_records)
{
    static const struct known games[] = {
        {"------------KAQ----J------",
         "-JQQK---K----JK--QA-A-JA--",
         NO_LIMIT,
         {4791, 670, 0, VERDICT_A},
         NULL},
        {"A-QK------Q----KA-----J---",
         "-JAK----A--Q----J---QJ--K-",
         NO_LIMIT,
         {6913, 960, 0, VERDICT_A},
         NULL},
        {"----Q------A--K--A-A--QJK-",
         "-Q--J--J---QK---K----JA---",
         NO_LIMIT,
         {7207, 1015, 0, VERDICT_B},
         NULL},
        {"---AJ--Q---------QAKQJJ-QK",
         "-----A----KJ-K--------A---",
         NO_LIMIT,
         {8344, 1164, 0, VERDICT_B},
         NULL},
        {"---K---Q-KQAJ-----AAJ--J--",
         "----------Q----KQ-J-----KA",
         NO_LIMIT,
         {474, 66, 440, VERDICT_ENDLESS},
         NULL},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_known("beggar", &games[i]);
}

TEST(beggar_is_lost_by_whoever_runs_out)
{
    static const struct known games[] = {
        {"-", "--", NO_LIMIT, {2, 1, 0, VERDICT_B}, "/---/"},
        {"J", "-", NO_LIMIT, {2, 1, 0, VERDICT_A}, "J-//"},
        {"K", "--", 3, {3, 1, 0, VERDICT_A}, "K--//"},
        {"K", "--", 2, {2, 0, 0, VERDICT_LIMIT}, "/-/K-"},
        {"Q", "-J", NO_LIMIT, {3, 1, 0, VERDICT_B}, "/Q-J/"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_known("beggar", &games[i]);
}

TEST(skipping_cycles_equals_playing_every_move)
{
    static const char *const endless[][3] = {
        {"joc", "1 2 1 2", "3 3 4 4"},
        {"beggar", "---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA"}};
    static struct position slow;
    struct deal deal;
    struct error error;
    struct outcome outcome;
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        assert_succeeds(
            deal_parse(&deal, game_named(endless[i][0]), endless[i][1], endless[i][2], 0, &error));
        for (deal_start(&deal, &slow); slow.moves < 3000; plain_step(&deal, &slow)) {
            deal.max_moves = slow.moves;
            plain_play(&plain, &deal, NULL, &outcome);
            assert_true(position_repeats(&plain.final, &slow));
            assert_int_equal(plain.final.tricks, slow.tricks);
        }
    }
}

TEST(a_stop_request_ends_play)
{
    struct deal deal;
    struct error error;
    struct outcome outcome;
    atomic_bool stop = true;
    assert_succeeds(deal_parse(&deal, game_named("joc"), TEXTBOOK, NO_LIMIT, &error));
    assert_false(plain_play(&plain, &deal, &stop, &outcome));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joc_gives_the_known_answers),
        cmocka_unit_test(beggar_reproduces_the_records),
        cmocka_unit_test(beggar_is_lost_by_whoever_runs_out),
        cmocka_unit_test(skipping_cycles_equals_playing_every_move),
        cmocka_unit_test(a_stop_request_ends_play),
    };
    return cmocka_run_group_tests_name("cards", tests, NULL, NULL);
}
