#include "daemon/bots/files/rehearsal.h"
#include "daemon/bots/files/tree.h"
#include "tests/support/check.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int zone_file = -1;

static void let_go(void)
{
    close(zone_file);
    zone_file = -1;
}

static void *read_zone(void *unused)
{
    tzset();
    return unused;
}

/* As a zip's dates are read. */
static bool read_date(void *context, struct error *error)
{
    (void)context;
    (void)error;

    return mktime(&(struct tm){.tm_year = 100}) != 0;
}

/* A thread that reads its time zone from a pipe holds libc's lock until the pipe is closed. */
TEST(a_lock_that_another_thread_held_at_the_fork_holds_nothing_up)
{
    struct error error;
    char *folder = tree_make_temporary(&error), *path = memory_format("%s/zone", folder);
    assert_int_equal(mkfifo(path, 0600), 0);
    setenv("TZ", path, true);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, read_zone, NULL), 0);
    zone_file = open(path, O_WRONLY);
    tree_remove(folder);
    pthread_atfork(NULL, let_go, NULL);
    alarm(120); /* only a hang takes this long */
    assert_succeeds(rehearse(read_date, NULL, 60, NULL, &error));
    pthread_join(thread, NULL);
    free(path);
    free(folder);
}

static bool sleep_on(void *context, struct error *error)
{
    (void)context;
    (void)error;
    return sleep(60) == 0;
}

TEST(a_stop_ends_the_work_and_blames_nobody)
{
    struct error error;
    atomic_bool stop = true;
    assert_false(rehearse(sleep_on, NULL, 60, &stop, &error));
    assert_int_equal(error.kind, ERROR_BUSY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stop_ends_the_work_and_blames_nobody),
        cmocka_unit_test(a_lock_that_another_thread_held_at_the_fork_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
