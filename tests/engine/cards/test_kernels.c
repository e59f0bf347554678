/* The vector kernels, against the plain kernel. */
#include "tests/engine/cards/trial.h"
#include "tests/support/fixture.h"

static void assert_agrees(const char *game, enum kernel kernel)
{
    struct error error;
    if (kernel_best() != KERNEL_VECTOR) {
        const char *setting = getenv("TOURNEY_SKIP_NOTHING");
        check(!setting || strcmp(setting, "1") != 0, "this processor has no vector kernel\n");
        skip();
    }
    assert_succeeds(trial_run(game_named(game), kernel, &error));
}

TEST(joc_agrees_with_the_plain)
{
    assert_agrees("joc", KERNEL_VECTOR);
}

TEST(joc_agrees_without_its_wide_kernel)
{
    assert_agrees("joc", KERNEL_NARROW);
}

TEST(beggar_agrees_with_the_plain)
{
    assert_agrees("beggar", KERNEL_VECTOR);
}

TEST(the_trial_fails_if_no_vector_kernel_plays)
{
    struct error error;
    assert_refused(trial_run(game_named("joc"), KERNEL_PORTABLE, &error), "deals that fit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joc_agrees_with_the_plain),
        cmocka_unit_test(joc_agrees_without_its_wide_kernel),
        cmocka_unit_test(beggar_agrees_with_the_plain),
        cmocka_unit_test(the_trial_fails_if_no_vector_kernel_plays),
    };
    return cmocka_run_group_tests_name("kernels", tests, NULL, NULL);
}
