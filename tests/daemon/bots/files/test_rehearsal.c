#include "daemon/bots/files/rehearsal.h"
#include "tests/support/check.h"

#include <pthread.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int forks;

static void let_go_at_the_third(void)
{
    if (++forks == 3)
        pthread_mutex_unlock(&lock);
}

static bool take_the_lock(void *context, struct error *error)
{
    (void)context;
    (void)error;
    return pthread_mutex_lock(&lock) == 0;
}

TEST(a_lock_that_was_held_at_the_fork_holds_nothing_up)
{
    struct error error;
    pthread_mutex_lock(&lock);
    pthread_atfork(NULL, let_go_at_the_third, NULL);
    alarm(120); /* only a hang takes this long */
    assert_succeeds(rehearse(take_the_lock, NULL, 60, NULL, &error));
    assert_true(forks > 3);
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
        cmocka_unit_test(a_lock_that_was_held_at_the_fork_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
