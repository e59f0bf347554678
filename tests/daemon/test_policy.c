/* Whose turn it is, the heap that orders the turns, and the pace of play. */
#include "daemon/policy.h"
#include "engine/base/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { JOBS = 200, TASKS = 32 };
#define SOON 0.1
#define LATE 10.0

struct bench {
    struct policy policy;
    struct job jobs[JOBS];
    struct task tasks[TASKS];
    int job_count, task_count;
};

static int set_up(void **state)
{
    struct bench *bench = *state = memory_zeroed(1, sizeof *bench);
    bench->policy = policy_new(2, 0);
    return 0;
}

static int tear_down(void **state)
{
    policy_destroy(&((struct bench *)*state)->policy);
    free(*state);
    return 0;
}

static struct job *add_job(struct bench *bench, int64_t priority, enum pool wants)
{
    struct job *job = &bench->jobs[bench->job_count++];
    job->id = bench->job_count;
    job->priority = priority;
    job->wants = wants;
    job->has_bots = wants == POOL_BOTS;
    policy_file(&bench->policy, job);
    return job;
}

static struct task *start(struct bench *bench, struct job *job, double now)
{
    assert_true(bench->task_count < TASKS);
    struct task *task = &bench->tasks[bench->task_count++];
    task->job = job;
    job->chunks++;
    policy_start(&bench->policy, task, now);
    policy_file(&bench->policy, job);
    return task;
}

static void end(struct bench *bench, struct task *task)
{
    policy_end(&bench->policy, task);
    task->job->chunks--;
    policy_file(&bench->policy, task->job);
}

static struct job *next_fed(const struct bench *bench, double now)
{
    struct decision decision = policy_decide(&bench->policy, now);
    assert_false(decision.interrupts);
    return decision.job;
}

/* Starts tasks, and lets each grow overdue, until no more are let in. Returns how many. */
static int fill(struct bench *bench)
{
    for (struct job *job; (job = next_fed(bench, LATE));)
        start(bench, job, 0);
    return bench->task_count;
}

static void equals_take_turns_and_those_below_wait(void **state)
{
    struct bench *bench = *state;
    add_job(bench, -1, POOL_WORKERS);
    struct job *equals[] = {add_job(bench, 0, POOL_WORKERS), add_job(bench, 0, POOL_WORKERS),
                            add_job(bench, 0, POOL_WORKERS)};
    for (int turn = 0; turn < 9; turn++) {
        assert_ptr_equal(next_fed(bench, 0), equals[turn % 3]);
        end(bench, start(bench, equals[turn % 3], 0));
    }
}

static void a_spare_is_only_for_another_job_behind_overdue_work(void **state)
{
    struct bench *bench = *state;
    add_job(bench, 0, POOL_WORKERS);
    assert_int_equal(fill(bench), 2);
    struct job *other = add_job(bench, 0, POOL_WORKERS);
    assert_null(next_fed(bench, SOON));
    assert_ptr_equal(next_fed(bench, LATE), other);
    for (int i = 0; i < 10; i++)
        add_job(bench, 0, POOL_WORKERS);
    assert_int_equal(fill(bench), 2 + SPARES);
}

static void a_chosen_number_of_bot_matches_has_no_spares(void **state)
{
    struct bench *bench = *state;
    bench->policy = policy_new(8, 1);
    for (int i = 0; i < 6; i++)
        add_job(bench, 0, POOL_BOTS);
    assert_int_equal(fill(bench), 1);
}

static void urgent_work_interrupts_the_least_urgent_one_at_a_time(void **state)
{
    struct bench *bench = *state;
    bench->policy = policy_new(2, 3);
    start(bench, add_job(bench, 1, POOL_BOTS), 0);
    struct job *least = add_job(bench, 0, POOL_BOTS);
    struct task *task = start(bench, least, 0);
    start(bench, add_job(bench, 2, POOL_BOTS), 0);
    assert_null(next_fed(bench, LATE));

    struct job *urgent = add_job(bench, 3, POOL_BOTS);
    assert_null(next_fed(bench, SOON));
    struct decision decision = policy_decide(&bench->policy, LATE);
    assert_true(decision.interrupts);
    assert_ptr_equal(decision.job, least);
    least->dropped = true;
    assert_null(next_fed(bench, LATE));
    end(bench, task);
    assert_ptr_equal(next_fed(bench, LATE), urgent);
}

static void a_job_that_waits_for_bots_leaves_the_workers_to_those_below(void **state)
{
    struct bench *bench = *state;
    add_job(bench, 1, POOL_BOTS);
    assert_int_equal(fill(bench), 2);
    struct job *below = add_job(bench, 0, POOL_WORKERS);
    assert_ptr_equal(next_fed(bench, 0), below);
    assert_int_equal(policy_top_priority(&bench->policy), 1);
}

static void a_job_that_waits_for_the_writer_holds_back_those_below(void **state)
{
    struct bench *bench = *state;
    struct job *job = add_job(bench, 1, POOL_WORKERS);
    add_job(bench, 0, POOL_WORKERS);
    while (next_fed(bench, 0) == job) {
        policy_end(&bench->policy, start(bench, job, 0));
        policy_file(&bench->policy, job);
    }
    assert_true(job->chunks > 2);
    assert_null(next_fed(bench, LATE));
}

static void memory_is_bounded_with_some_kept_for_newcomers(void **state)
{
    struct bench *bench = *state;
    struct job *job = add_job(bench, 0, POOL_WORKERS);
    bench->tasks[0].bytes = 40 << 20;
    start(bench, job, 0);
    assert_null(next_fed(bench, 0));
    struct job *newcomer = add_job(bench, 0, POOL_WORKERS);
    assert_ptr_equal(next_fed(bench, 0), newcomer);
    bench->policy.bytes = 64 << 20;
    assert_null(next_fed(bench, LATE));
}

static void the_heap_keeps_the_foremost_on_top_through_any_changes(void **state)
{
    struct bench *bench = *state;
    struct job_heap *heap = &bench->policy.ready[POOL_WORKERS];
    for (int i = 0; i < JOBS; i++)
        add_job(bench, 0, POOL_WORKERS);
    struct random chance = random_stream(1, RANDOM_SEAT_A, 1);
    for (int change = 0; change < 5000; change++) {
        struct job *job = &bench->jobs[random_below(&chance, JOBS)];
        job->priority = random_below(&chance, 5);
        job->last_served = (uint64_t)random_below(&chance, 50);
        job_heap_move(job, random_below(&chance, 3) ? heap : NULL);

        size_t inside = 0;
        for (job = bench->jobs; job < bench->jobs + JOBS; job++) {
            if (!job->heap)
                continue;
            inside++;
            assert_ptr_equal(heap->jobs[job->heap_index], job);
            assert_false(job->heap_index &&
                         job_goes_before(job, heap->jobs[(job->heap_index - 1) / 2]));
        }
        assert_int_equal(heap->count, inside);
    }
}

static void the_rate_follows_the_last_moments(void **state)
{
    (void)state;
    struct pace pace = {0};
    pace_begin(&pace, 100);
    assert_true(pace_rate(&pace, 100) == 0 && pace_rate(&pace, 101) == 0);
    for (int eighth = 1; eighth <= 800; eighth++)
        pace_add(&pace, 1000, 100 + eighth / 8.0);
    assert_int_equal((int)pace_rate(&pace, 200), 8000);
    for (int eighth = 1; eighth <= 32; eighth++)
        pace_add(&pace, 10, 200 + eighth / 8.0);
    assert_int_equal((int)pace_rate(&pace, 204), 80);
    assert_true(pace_rate(&pace, 234) < 8);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(equals_take_turns_and_those_below_wait),
        TEST(a_spare_is_only_for_another_job_behind_overdue_work),
        TEST(a_chosen_number_of_bot_matches_has_no_spares),
        TEST(urgent_work_interrupts_the_least_urgent_one_at_a_time),
        TEST(a_job_that_waits_for_bots_leaves_the_workers_to_those_below),
        TEST(a_job_that_waits_for_the_writer_holds_back_those_below),
        TEST(memory_is_bounded_with_some_kept_for_newcomers),
        TEST(the_heap_keeps_the_foremost_on_top_through_any_changes),
        TEST(the_rate_follows_the_last_moments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
