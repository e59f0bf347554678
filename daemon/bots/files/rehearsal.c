#include "daemon/bots/files/rehearsal.h"

#include "daemon/bots/files/tree.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_MB = 512, /* besides what we have mapped already */
    NICENESS = 10,
    STOP_CHECK_US = 2000,
    FIRST_LOCK_MS = 200,
    LAST_LOCK_MS = 12800,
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

/* Another thread may have held one of libc's locks at the fork, and the work would then wait for it
 * for ever. These calls take those that unpacking needs, and SIGALRM ends a child that is stuck. */
static void try_locks(int milliseconds)
{
    setitimer(ITIMER_REAL,
              &(struct itimerval){.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000L}},
              NULL);
    tzset();
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (locale)
        freelocale(locale);
    iconv_close(iconv_open("UTF-8", "UTF-16LE"));
    alarm(0);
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

static bool await(pid_t child, const atomic_bool *stop, int *status, struct rusage *usage)
{
    pid_t ended;
    while ((ended = (pid_t)TEMP_FAILURE_RETRY(wait4(child, status, stop ? WNOHANG : 0, usage))) ==
           0) {
        if (stop_requested(stop))
            kill(child, SIGKILL);
        usleep(STOP_CHECK_US);
    }
    return ended > 0;
}

static void explain_end(int status, const struct rusage *usage, int seconds, struct error *error)
{
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec + 2 >= seconds)
        error_set(error, ERROR_REFUSED, "it takes more than %d s to unpack", seconds);
    else if (signal != SIGKILL && signal != SIGTERM && signal != SIGINT && signal != SIGHUP &&
             signal != SIGALRM)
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

    int status;
    struct rusage usage;
    bool has_ended;
    int patience = FIRST_LOCK_MS;
    do {
        pid_t child = fork();
        if (child == 0) {
            closefrom(STDERR_FILENO + 1);
            try_locks(patience);
            work_within(work, context, (rlim_t)seconds, outcome);
        }
        has_ended = child > 0 && await(child, stop, &status, &usage);
    } while (has_ended && WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM &&
             (patience *= 2) <= LAST_LOCK_MS);
    if (!has_ended)
        error_set(error, ERROR_BUSY, "cannot start a process to unpack it: %s", strerror(errno));
    else if (status != 0)
        explain_end(status, &usage, seconds, error);
    else if (!outcome->has_worked)
        *error = outcome->error;
    bool has_worked = outcome->has_worked;
    munmap(outcome, sizeof *outcome);
    return has_worked;
}
