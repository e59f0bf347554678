/* The parts of a match with bots that only a caller of the library sees. */
#include "daemon/bots/bot_match.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/reaper.h"
#include "tests/support/fixture.h"

#include <unistd.h>

#define PAPER "while echo paper; do read -r _ || exit; done\n"

static int set_up(void **state)
{
    *state = tree_make_temporary(&(struct error){0});
    return *state ? chdir(*state) : -1;
}

static int tear_down(void **state)
{
    tree_remove(*state);
    free(*state);
    return 0;
}

/* A script of NULL is the built-in `random`. */
static struct bot_match_setup between(const char *a, const char *b)
{
    struct bot_match_setup setup = {.game = game_named("rps"),
                                    .rounds = 20,
                                    .players = {a ? "a.sh" : "random", b ? "b.sh" : "random"},
                                    .limits = bot_limits_by_default(BOT_LINES)};
    setup.limits.move_timeout = 60000;
    const char *scripts[] = {a, b};
    for (enum side side = SIDE_A; side <= SIDE_B && scripts[side]; side++) {
        struct buffer script = {(char *)scripts[side], strlen(scripts[side]), 0};
        setup.sources[side].path = setup.players[side];
        assert_true(tree_write_file(setup.players[side], &script, &(struct error){0}));
    }
    return setup;
}

static void on_done(void *context, const struct error *failure, enum side hindered)
{
    *(bool *)context = !failure && hindered == SIDE_NONE;
}

static struct match play(struct bot_match_setup setup, struct match match)
{
    uv_loop_t loop;
    assert_int_equal(uv_loop_init(&loop), 0);
    setup.cache = bot_cache_new();
    bool played = false;
    bot_match_start(&loop, &setup, &match, on_done, &played);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    bot_cache_free(setup.cache);
    assert_true(played);
    return match;
}

TEST(given_seeds_replace_the_batchs)
{
    struct bot_match_setup setup = between("echo $TOURNEY_SEED >&2\n" PAPER, NULL);
    struct match seeded = {.has_seeds = true, .seeds = {(INT64_C(5) << 31) + 77}};
    struct match first = play(setup, seeded);
    assert_string_equal(buffer_text(&first.bots[SIDE_A].errors), "77\n");
    setup.seed = setup.number = 9;
    struct match same = play(setup, seeded);
    seeded.seeds[SIDE_B] = 1;
    struct match other = play(setup, seeded);
    assert_string_equal(buffer_text(&first.log), buffer_text(&same.log));
    assert_string_not_equal(buffer_text(&first.log), buffer_text(&other.log));
    match_destroy(&first);
    match_destroy(&same);
    match_destroy(&other);
}

TEST(each_side_has_its_own_cause_stderr_and_time)
{
    struct bot_match_setup setup =
        between("echo one >&2; exit 4", "echo two >&2; sleep 1; echo pass");
    struct match match = play(setup, (struct match){0});
    const struct match_bot *a = &match.bots[SIDE_A], *b = &match.bots[SIDE_B];
    assert_int_equal(a->fault, MATCH_CRASH);
    assert_int_equal(b->fault, MATCH_ILLEGAL);
    assert_string_equal(a->cause, "exited with status 4");
    assert_string_equal(b->cause, "printed 'pass', which is not a throw of rps");
    assert_string_equal(buffer_text(&a->errors), "one\n");
    assert_string_equal(buffer_text(&b->errors), "two\n");
    assert_true(b->thinking_ms >= 300 && a->thinking_ms < b->thinking_ms);
    match_destroy(&match);
}

int main(int argc, char **argv)
{
    if (reaper_is_wanted(argc, argv))
        return reaper_run(argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(given_seeds_replace_the_batchs),
        cmocka_unit_test(each_side_has_its_own_cause_stderr_and_time),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
