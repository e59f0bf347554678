/* The referee protocol's reader, its limits, and the transcript. */
#include "engine/referee/dialogue.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

static struct piece piece_of(const char *text)
{
    return (struct piece){text, strlen(text)};
}

static struct step hear(struct dialogue *dialogue, int seat, const char *line)
{
    return seat == SEAT_REFEREE ? dialogue_hear_referee(dialogue, piece_of(line))
                                : dialogue_hear_bot(dialogue, (enum side)seat, piece_of(line));
}

static void destroy(struct dialogue *dialogue)
{
    dialogue_finish(dialogue);
    match_destroy(dialogue->match);
}

TEST(commands_are_read_as_programs_print_them)
{
    static const struct {
        const char *line;
        enum side winner;
    } ends[] = {{"###End 0 1", SIDE_A},   {"###End 1 0", SIDE_B},    {"###End 01", SIDE_NONE},
                {"###End 10", SIDE_NONE}, {"###End 1 0 \r", SIDE_B}, {"###End\t0   1", SIDE_A}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        struct dialogue dialogue = {.match = &(struct match){.winner = !ends[i].winner}};
        assert_int_equal(hear(&dialogue, SEAT_REFEREE, "").kind, STEP_NOTHING);
        assert_int_equal(hear(&dialogue, SEAT_REFEREE, "###Score 1.0E3 -0.3333").kind,
                         STEP_NOTHING);
        assert_int_equal(hear(&dialogue, SEAT_REFEREE, ends[i].line).kind, STEP_END);
        assert_int_equal(dialogue.match->winner, ends[i].winner);
        assert_true(dialogue.match->score[SIDE_A] == 1000000 &&
                    dialogue.match->score[SIDE_B] == -333);
        destroy(&dialogue);
    }
}

TEST(what_is_no_command_is_quoted_with_what_was_expected)
{
    static const char *const cases[][2] = {
        {"###Input 2", "'###Input P'"},
        {"###Input 0 hello", "on the lines after"},
        {"###Output 0", "'###Output P N'"},
        {"###Output 0 -1", "'###Output P N'"},
        {"###Output 0 10001", "up to 10000"},
        {"###End 0 0", "'###End 01'"},
        {"###End 0", "'###End 01'"},
        {"###End", "'###End 01'"},
        {"###Score 1,5 2", "-2.5"},
        {"###Score nan 1", "two numbers"},
        {"###Score 2e9 1", "within 1e9"},
        {"###Stat two words 3", "one word"},
        {"###Stat big inf", "NAME NUMBER"},
        {"###Illegal A no", "0 or 1"},
        {"###Frame 3", "alone"},
        {"###end 0 1", "###Frame or ###Stat"},
        {"####.##", "put a space before"},
        {"debugging", "to stderr"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct dialogue dialogue = {.match = &(struct match){0}};
        struct step step = hear(&dialogue, SEAT_REFEREE, cases[i][0]);
        const char *said = buffer_text(&dialogue.complaint);
        check(step.kind == STEP_FAULT && step.seat == SEAT_REFEREE && strstr(said, cases[i][0]) &&
                  strstr(said, cases[i][1]),
              "%s: %s\n", cases[i][0], said);
        destroy(&dialogue);
    }
}

TEST(a_bot_can_pass_the_referee_neither_an_order_nor_a_second_line)
{
    static const char *const illegal[] = {"###End 0 1",
                                          " \t###End 0 1",
                                          "\xC2\xA0###End 0 1",
                                          "1\r2",
                                          "1\xC2\x85"
                                          "2",
                                          "1\xE2\x80\xA8"
                                          "2",
                                          "1\f2",
                                          "\xFF"};
    static const char *const legal[] = {"", "# 1", "MSG ###", "caf\xC3\xA9\t1", "1\r"};
    struct dialogue dialogue = {.match = &(struct match){0}};
    for (size_t i = 0; i < COUNT_OF(illegal); i++) {
        struct step step = hear(&dialogue, SIDE_B, illegal[i]);
        check(step.kind == STEP_FAULT && step.seat == SIDE_B, "%zu was let through\n", i);
    }
    for (size_t i = 0; i < COUNT_OF(legal); i++) {
        struct step step = hear(&dialogue, SIDE_B, legal[i]);
        check(step.kind == STEP_SEND && step.line.size == strcspn(legal[i], "\r"), "%s\n",
              legal[i]);
    }
    destroy(&dialogue);
}

/* Repeats a line of `size` bytes, each `per_command` of them after the referee's `command`. */
static void expect_limit(const char *command, int per_command, int seat, size_t size, int allowed)
{
    struct dialogue dialogue = {.match = &(struct match){0}};
    char *line = memset(memory_zeroed(size + 1, 1), 'x', size);
    struct step step = {0};
    int count = 0;
    for (; step.kind != STEP_FAULT && count <= allowed; count++) {
        if (count % per_command == 0)
            step = hear(&dialogue, SEAT_REFEREE, command);
        if (step.kind != STEP_FAULT)
            step = hear(&dialogue, seat, line);
    }
    check(step.kind == STEP_FAULT && step.seat == seat && count == allowed + 1, "%s: %d: %s\n",
          command, count, buffer_text(&dialogue.complaint));
    free(line);
    destroy(&dialogue);
}

TEST(each_limit_holds_to_the_byte_and_blames_whoever_passed_it)
{
    expect_limit("###Input 0", 9999, SEAT_REFEREE, 65536, 0);
    expect_limit("###Input 0", 9999, SEAT_REFEREE, 65535, 16);
    expect_limit("###Frame", 9999, SEAT_REFEREE, 1023, 256);
    expect_limit("###Output 1 9999", 9999, SIDE_B, 8193, 0);
    expect_limit("###Output 1 9999", 9999, SIDE_B, 1023, 1024);
    expect_limit("###Output 0 1", 1, SEAT_REFEREE, 0, 1000000);
    expect_limit("###Frame", 1, SEAT_REFEREE, 65535 - strlen("###Frame\n"), 4096);
    expect_limit("###Output 0 1", 1, SIDE_A, 8191 - strlen("###Output 0 1\n"), 32768);
}

TEST(a_long_transcript_keeps_its_start_and_its_end_and_counts_the_rest)
{
    enum { ENTRIES = 1000 };
    for (size_t cap = 8; cap < 5000; cap += cap / 3) {
        struct transcript transcript = {.cap = cap};
        for (int i = 0; i < ENTRIES; i++) {
            transcript_begin_entry(&transcript, ENTRY_OUTPUT, SIDE_A);
            buffer_format(&transcript.log, "%03d", i);
        }
        struct buffer log = transcript_finish(&transcript);
        long next = 0, kept = 0;
        for (struct transcript_entry entry = {0}; transcript_next(&log, &entry);) {
            if (entry.kind == ENTRY_REMARK) {
                assert_int_equal(next, cap / 2 / 4);
                next += strtol(entry.text + strlen("[... "), NULL, 10);
            } else {
                assert_int_equal(strtol(entry.text, NULL, 10), next++);
                kept++;
            }
        }
        assert_int_equal(next, ENTRIES);
        assert_int_equal(kept, MINIMUM(ENTRIES, cap / 4));
        buffer_destroy(&log);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_are_read_as_programs_print_them),
        cmocka_unit_test(what_is_no_command_is_quoted_with_what_was_expected),
        cmocka_unit_test(a_bot_can_pass_the_referee_neither_an_order_nor_a_second_line),
        cmocka_unit_test(each_limit_holds_to_the_byte_and_blames_whoever_passed_it),
        cmocka_unit_test(a_long_transcript_keeps_its_start_and_its_end_and_counts_the_rest),
    };
    return cmocka_run_group_tests_name("dialogue", tests, NULL, NULL);
}
