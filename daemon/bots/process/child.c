#include "daemon/bots/process/child.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SHUTDOWN_GRACE_MS = 500,
    LOOK_MS = 20,       /* between looks at the sandbox's caps */
    SECOND_LOOK_MS = 5, /* between vfork and exec, a process counts twice */
    SIGNALLED = 128,    /* bubblewrap exits with this plus the signal that killed the bot */
};

struct child {
    const struct launch *launch;
    char *const *command;
    struct words environment;
    const char *folder;
    char *copy;
    struct sandbox sandbox;
    int status[2]; /* a pipe, for the errno of a failed start or for bubblewrap's report */
    int signals;   /* SIGCHLD */
    pid_t pid;
};

__attribute__((format(printf, 2, 3))) static struct fate fate_of(enum fate_kind kind,
                                                                 const char *format, ...)
{
    struct fate fate = {.kind = kind};
    va_list list;
    va_start(list, format);
    vsnprintf(fate.text, sizeof fate.text, format, list);
    va_end(list);
    return fate;
}

static void inherit_environment(struct child *child)
{
    const struct words *own = &child->launch->variables;
    words_add_all(&child->environment, own->items);
    for (char **variable = environ; *variable; variable++) {
        bool is_replaced = false;
        for (size_t i = 0; i < own->count; i++)
            is_replaced |= strncmp(*variable, own->items[i], strcspn(*variable, "=") + 1) == 0;
        if (!is_replaced)
            words_add(&child->environment, *variable);
    }
}

static bool make_copy(struct child *child, struct error *error)
{
    struct tree tree;
    child->folder = child->copy = tree_make_temporary(error);
    if (!child->copy)
        return false;
    bool copied = tree_list(child->launch->folder, TREE_BUILD, &tree, error) &&
                  tree_copy(&tree, child->copy, error);
    tree_destroy(&tree);
    return copied;
}

static bool prepare(struct child *child, const int streams[3], struct error *error)
{
    const struct launch *launch = child->launch;
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    child->signals = signalfd(-1, &child_signal, SFD_CLOEXEC);
    if (child->signals < 0 || pipe2(child->status, O_CLOEXEC | O_NONBLOCK) != 0)
        return error_fail(error, "%s", strerror(errno));
    if (!launch->settings.sandboxed) {
        child->command = launch->command.items;
        child->folder = launch->folder;
        inherit_environment(child);
        return !launch->settings.in_copy || make_copy(child, error);
    }
    for (int i = 0; i < 3; i++)
        fchmod(streams[i], 0666); /* so that another user can open /dev/stderr */
    fcntl(child->status[1], F_SETFD, 0);
    if (!sandbox_open(&child->sandbox, launch, child->status[1], error))
        return false;
    child->command = child->sandbox.command.items;
    words_add_all(&child->environment, child->sandbox.environment.items);
    return true;
}

/* Between vfork() and exec, so it makes system calls only. It is in a group of its own, so that a
 * bot's `kill 0` does not reach the reaper. */
static _Noreturn void become(const struct child *child, const int streams[3])
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    if (child->launch->settings.sandboxed) {
        /* If the machine runs out of memory, this goes first. */
        int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
        (void)!write(score, "1000", 4);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (!child->folder || chdir(child->folder) == 0)
        execve(child->command[0], child->command, child->environment.items);
    int cause = errno;
    (void)!write(child->status[1], &cause, sizeof cause);
    _exit(EXIT_FAILURE);
}

static bool start(struct child *child, const int streams[3], struct error *error)
{
    /* NOLINTBEGIN(clang-analyzer-*fork): fork() would double the cost of starting a bot */
    pid_t pid = vfork();
    if (pid == 0)
        become(child, streams);
    /* NOLINTEND(clang-analyzer-*fork) */
    child->pid = pid;
    return pid > 0 || error_fail(error, "%s", strerror(errno));
}

/* Returns whether the child has ended, leaving it unreaped so that its group's id stays ours. */
static bool has_ended(pid_t child, siginfo_t *end)
{
    for (;;) {
        end->si_pid = 0;
        if (waitid(P_ALL, 0, end, WEXITED | WNOHANG | WNOWAIT) != 0 || end->si_pid == 0)
            return false;
        if (end->si_pid == child)
            return true;
        waitpid(end->si_pid, NULL, 0);
    }
}

static struct fate failed_start(const struct child *child, int cause)
{
    if (child->launch->settings.sandboxed)
        return fate_of(FATE_NO_SANDBOX, "bwrap: %s", strerror(cause));
    if (cause == ENOMEM || cause == EAGAIN || cause == ENFILE)
        return fate_of(FATE_NO_ROOM, "%s", strerror(cause));
    if (cause == EACCES && child->copy && *child->command[0] == '.')
        return fate_of(FATE_NO_ROOM, "programs may not run in %s; set TMPDIR", child->copy);
    const char *hint = "";
    if (cause == EACCES)
        hint = " (it needs chmod +x)";
    else if (cause == ENOEXEC)
        hint = " (a script must begin with #!, and a program must be built for this machine)";
    else if (cause == ENOENT && (child->copy || access(child->command[0], F_OK) == 0))
        hint = " (the interpreter on its #! line is missing)";
    return fate_of(FATE_FAILED, "could not start: %s%s", strerror(cause), hint);
}

static struct fate judge_end(const struct child *child, const siginfo_t *end, int lifeline)
{
    union {
        int cause;
        char text[1024];
    } report = {.text = ""};
    if (read(child->status[0], &report, sizeof report - 1) == sizeof report.cause)
        return failed_start(child, report.cause);
    int status = end->si_status;
    bool exited = end->si_code == CLD_EXITED;
    if (exited && child->launch->settings.sandboxed) {
        /* It reports an exit code only if it got as far as the command. */
        if (!strstr(report.text, "\"exit-code\""))
            return fate_of(FATE_NO_SANDBOX, "bwrap exited with status %d", status);
        exited = status <= SIGNALLED || status >= SIGNALLED + NSIG;
        status -= exited ? 0 : SIGNALLED;
    }
    if (exited)
        return fate_of(status ? FATE_FAILED : FATE_SUCCEEDED, "exited with status %d", status);
    /* A shutdown signals every process at once. Let the daemon hear of it first, and it will replay
     * the match instead of blaming the bot. */
    if (status == SIGTERM)
        poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, SHUTDOWN_GRACE_MS);
    return fate_of(FATE_FAILED, "was killed by signal %d (%s)", status, strsignal(status));
}

static struct fate watch(const struct child *child, int lifeline)
{
    struct pollfd events[] = {{lifeline, POLLIN, 0}, {child->signals, POLLIN, 0}};
    bool sandboxed = child->launch->settings.sandboxed, was_over = false;
    siginfo_t end;
    while (!has_ended(child->pid, &end)) {
        struct signalfd_siginfo signal;
        poll(events, 2, !sandboxed ? -1 : was_over ? SECOND_LOOK_MS : LOOK_MS);
        if (events[0].revents ||
            (events[1].revents && read(child->signals, &signal, sizeof signal) < 0))
            return fate_of(FATE_FAILED, "was killed");
        struct fate over;
        bool is_over =
            sandboxed && !events[1].revents && sandbox_is_exceeded(&child->sandbox, &over);
        if (is_over && was_over)
            return over;
        was_over = is_over;
    }
    return judge_end(child, &end, lifeline);
}

/* Orphans become our children, even those that left the bot's group or session. */
static bool kill_children(void)
{
    FILE *list = fopen("/proc/thread-self/children", "re");
    if (!list)
        return false;
    char word[16];
    while (fscanf(list, "%15s", word) == 1)
        kill((pid_t)strtol(word, NULL, 10), SIGKILL);
    fclose(list);
    return true;
}

static void kill_family(pid_t child)
{
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    while (waitpid(-1, NULL, WNOHANG) >= 0 && kill_children())
        wait(NULL);
}

struct fate child_run(const struct launch *launch, const int streams[3], int lifeline)
{
    struct child child = {.launch = launch, .status = {-1, -1}};
    struct error error;
    bool prepared = prepare(&child, streams, &error);
    bool started = prepared && start(&child, streams, &error);
    for (int i = 0; i < 3; i++)
        close(streams[i]);

    struct fate fate;
    if (started) {
        fate = watch(&child, lifeline);
        kill_family(child.pid);
    } else {
        fate = fate_of(!prepared && launch->settings.sandboxed ? FATE_NO_SANDBOX : FATE_NO_ROOM,
                       "%s", error.text);
    }
    if (child.copy)
        tree_remove(child.copy);
    free(child.copy);
    sandbox_close(&child.sandbox);
    words_destroy(&child.environment);
    close(child.signals);
    close(child.status[0]);
    close(child.status[1]);
    return fate;
}
