#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/processors.h"
#include "tests/support/fixture.h"

/* `files` are paths under /sys/fs/cgroup, each followed by its text, and then NULL. */
static int count_with(const char *membership, const char *const *files)
{
    struct program cgroups = {0};
    for (; *files; files += 2)
        buffer_add_text(&program_add(&cgroups, files[0], false)->content, files[1]);
    char *top = tree_make_temporary(&(struct error){0});
    assert_true(top && tree_write(&cgroups, top, false, &(struct error){0}));
    int count = processors_in_quota(membership, top, 128);
    tree_remove(top);
    free(top);
    program_destroy(&cgroups);
    return count;
}

#define COUNT_WITH(membership, ...) count_with(membership, (const char *[]){__VA_ARGS__, NULL})

TEST(a_quota_is_rounded_up_to_processors)
{
    assert_int_equal(COUNT_WITH("0::/\n", "cpu.max", "250000 100000\n"), 3);
    assert_int_equal(COUNT_WITH("0::/\n", "cpu.max", "1000 100000\n"), 1);
    assert_int_equal(COUNT_WITH("0::/\n", "cpu.max", "max 100000\n"), 128);
}

TEST(the_tightest_quota_above_us_holds)
{
    assert_int_equal(COUNT_WITH("0::/job/step\n", "job/step/cpu.max", "800000 100000\n",
                                "job/cpu.max", "400000 100000\n", "other/cpu.max",
                                "100000 100000\n"),
                     4);
}

/* A container sees its own cgroup at the top, though it may be told the host's name for it. */
TEST(version_1_has_its_quota_under_the_controllers_name)
{
    const char *membership = "5:cpuset:/docker/a\n4:cpu,cpuacct:/docker/a\n0::/\n";
    assert_int_equal(COUNT_WITH(membership, "cpu,cpuacct/cpu.cfs_quota_us", "200000\n",
                                "cpu,cpuacct/cpu.cfs_period_us", "100000\n"),
                     2);
    assert_int_equal(COUNT_WITH(membership, "cpu,cpuacct/cpu.cfs_quota_us", "-1\n",
                                "cpu,cpuacct/cpu.cfs_period_us", "100000\n"),
                     128);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quota_is_rounded_up_to_processors),
        cmocka_unit_test(the_tightest_quota_above_us_holds),
        cmocka_unit_test(version_1_has_its_quota_under_the_controllers_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
