#include "daemon/bots/files/rehearsal.h"

#include "daemon/bots/files/tree.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_MB = 512, /* besides what we have mapped already */
    NICENESS = 10,
    POLL_US = 2000,
    FIRST_PATIENCE = 100, /* polls */
};

struct outcome {
    bool has_worked;
    struct error error;
};

static rlim_t mapped_bytes(void)
{
    struct buffer pages = {0};
    tree_read_file("/proc/self/statm", SIZE_MAX, &pages);
    rlim_t bytes = strtoull(buffer_text(&pages), NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
    buffer_destroy(&pages);
    return bytes;
}

/* An inherited limit that is lower stays. */
static _Noreturn void work_within(bool (*work)(void *, struct error *), void *context,
                                  rlim_t seconds, struct outcome *outcome)
{
    rlim_t bytes = mapped_bytes() + ((rlim_t)MOST_MB << 20);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    outcome->has_worked = work(context, &outcome->error);
    _exit(EXIT_SUCCESS);
}

static int64_t nanoseconds_used(pid_t child)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(child, &clock) == 0)
        clock_gettime(clock, &used);
    return used.tv_sec * INT64_C(1000000000) + used.tv_nsec;
}

struct end {
    int status;
    struct rusage usage;
    bool was_stuck;
};

/* A library's lock that another thread held at the fork is never let go in the child. So one that
 * does nothing for `patience` polls is killed. */
static bool await(pid_t child, int64_t patience, const atomic_bool *stop, struct end *end)
{
    int64_t used = 0, idle = 0;
    pid_t ended;
    while ((ended = wait4(child, &end->status, WNOHANG, &end->usage)) == 0) {
        int64_t before = used;
        used = nanoseconds_used(child);
        idle = used == before ? idle + 1 : 0;
        end->was_stuck |= idle == patience;
        if (end->was_stuck || stop_requested(stop))
            kill(child, SIGKILL);
        usleep(POLL_US);
    }
    return ended > 0;
}

static void explain_end(const struct end *end, int seconds, struct error *error)
{
    int signal = WIFSIGNALED(end->status) ? WTERMSIG(end->status) : 0;
    if (end->usage.ru_utime.tv_sec + end->usage.ru_stime.tv_sec + 2 >= seconds)
        error_set(error, ERROR_REFUSED, "it takes more than %d s to unpack", seconds);
    else if (signal != SIGKILL && signal != SIGTERM && signal != SIGINT && signal != SIGHUP)
        error_set(error, ERROR_REFUSED, "it is damaged, or takes too much memory to unpack");
    else
        error_set(error, ERROR_BUSY, "the process that unpacked it was killed");
}

bool rehearse(bool (*work)(void *context, struct error *error), void *context, int seconds,
              const atomic_bool *stop, struct error *error)
{
    struct outcome *outcome =
        mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (outcome == MAP_FAILED)
        memory_exhausted();

    /* Patience grows, since a child may also be waiting for a busy processor or a slow disk. */
    struct end end = {.was_stuck = true};
    bool has_ended = true;
    for (int64_t patience = FIRST_PATIENCE; has_ended && end.was_stuck; patience *= 2) {
        pid_t child = fork();
        if (child == 0) {
            closefrom(STDERR_FILENO + 1);
            work_within(work, context, (rlim_t)seconds, outcome);
        }
        end.was_stuck = false;
        has_ended = child > 0 && await(child, patience, stop, &end);
    }
    if (!has_ended)
        error_set(error, ERROR_BUSY, "cannot start a process to unpack it: %s", strerror(errno));
    else if (end.status != 0)
        explain_end(&end, seconds, error);
    else if (!outcome->has_worked)
        *error = outcome->error;
    bool has_worked = outcome->has_worked;
    munmap(outcome, sizeof *outcome);
    return has_worked;
}
