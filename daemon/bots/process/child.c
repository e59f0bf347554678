#include "daemon/bots/process/child.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/family.h"
#include "daemon/bots/process/filter.h"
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
    LOOK_MS = 20,       /* between looks at the sandbox's caps */
    SECOND_LOOK_MS = 5, /* between vfork and exec, a process counts twice */
    SIGNALLED = 128,    /* bubblewrap and shells exit with this plus their child's signal */
};

struct child {
    const struct launch *launch;
    char *const *command;
    struct words environment;
    const char *folder;
    struct tree copied;
    char *copy;
    uid_t user;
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

static bool list_files(struct child *child, struct error *error)
{
    const struct launch *launch = child->launch;
    return !launch->settings.in_copy ||
           (tree_list(launch->folder, TREE_BUILD, &child->copied, error) &&
            child->copied.stamp == launch->settings.stamp) ||
           error_fail(error, "files have gone from %s", launch->folder);
}

static bool prepare(struct child *child, struct error *error)
{
    const struct launch *launch = child->launch;
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    child->signals = signalfd(-1, &child_signal, SFD_CLOEXEC);
    if (child->signals < 0 || pipe2(child->status, O_CLOEXEC | O_NONBLOCK) != 0)
        return error_fail(error, "%s", strerror(errno));
    if (!list_files(child, error))
        return false;
    if (launch->settings.sandboxed)
        return true;
    child->command = launch->command.items;
    child->folder = launch->folder;
    inherit_environment(child);
    if (!launch->settings.in_copy)
        return true;
    child->folder = child->copy = tree_make_temporary(error);
    return child->copy && tree_copy(&child->copied, child->copy, error);
}

static bool prepare_sandbox(struct child *child, const int streams[3], int *filter,
                            struct error *error)
{
    for (int i = 0; i < 3; i++)
        fchmod(streams[i], 0666); /* so that another user can open /dev/stderr */
    fcntl(child->status[1], F_SETFD, 0);
    if (*filter < 0)
        *filter = filter_compile(error);
    child->sandbox = (struct sandbox){.status_fd = child->status[1], .filter_fd = *filter};
    if (*filter < 0 || !sandbox_open(&child->sandbox, child->launch, &child->copied, error))
        return false;
    child->user = user_id();
    child->command = child->sandbox.command.items;
    words_add_all(&child->environment, child->sandbox.environment.items);
    return true;
}

/* Between vfork() and exec, so it makes system calls only. It is in a group of its own, so that a
 * bot's `kill 0` does not reach the reaper. */
static _Noreturn void become(const struct child *child, const int streams[3])
{
    setpgid(0, 0);
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    if (child->launch->settings.sandboxed) {
        /* If the machine runs out of memory, this goes first. */
        int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
        (void)!write(score, "1000", 4);
    }
    bool is_ready = !child->launch->settings.way.leaves_root_first ||
                    user_leave_root(&child->sandbox.stage, child->user);
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* which a change of user would undo */
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (is_ready && (!child->folder || chdir(child->folder) == 0))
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
    if (cause == ENOMEM || cause == EAGAIN || cause == ENFILE || cause == E2BIG)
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

static bool may_come_from_outside(int signal)
{
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

static struct fate judge_end(const struct child *child, const siginfo_t *end)
{
    union {
        int cause;
        char text[1024];
    } report = {.text = ""};
    if (read(child->status[0], &report, sizeof report - 1) == sizeof report.cause)
        return failed_start(child, report.cause);
    bool exited = end->si_code == CLD_EXITED, sandboxed = child->launch->settings.sandboxed;
    int status = end->si_status, signal = exited ? status - SIGNALLED : status;
    signal = signal > 0 && signal < NSIG ? signal : 0;
    enum fate_kind kind = may_come_from_outside(signal) ? FATE_KILLED
                          : status                      ? FATE_FAILED
                                                        : FATE_SUCCEEDED;
    struct fate fate;
    /* Bubblewrap reports an exit code only if it got as far as the command. */
    if (sandboxed && kind != FATE_KILLED && !strstr(report.text, "\"exit-code\""))
        fate = fate_of(FATE_NO_SANDBOX, "bwrap exited with status %d", status);
    else if (sandboxed && signal == SIGSYS)
        fate = fate_of(kind, FILTER_BREACH);
    else if (signal && (sandboxed || !exited))
        fate = fate_of(kind, "was killed by signal %d (%s)", signal, strsignal(signal));
    else
        fate = fate_of(kind, "exited with status %d", status);
    fate.signal = signal;
    return fate;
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
            sandboxed && !events[1].revents && caps_are_exceeded(child->sandbox.caps, &over);
        if (is_over && was_over)
            return over;
        was_over = is_over;
    }
    return judge_end(child, &end);
}

/* Orphans become our children, even those that left the bot's group or session. */
static bool kill_descendants(void)
{
    struct family family;
    family_list(getpid(), &family);
    for (size_t i = 0; i < family.count; i++)
        kill(family.threads[i].process, SIGKILL);
    return family.count > 0;
}

static void kill_family(pid_t child)
{
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    while (waitpid(-1, NULL, WNOHANG) >= 0 && kill_descendants())
        wait(NULL);
}

static bool has_lost_files(const struct child *child)
{
    bool has_lost = false;
    for (size_t i = 0; child->copy && !has_lost && i < child->copied.count; i++) {
        char *path = memory_format("%s/%s", child->copy, child->copied.entries[i].name);
        has_lost = access(path, F_OK) != 0;
        free(path);
    }
    return has_lost;
}

struct fate child_run(const struct launch *launch, const int streams[3], int lifeline, int *filter)
{
    struct child child = {.launch = launch, .status = {-1, -1}};
    struct error error;
    bool prepared = prepare(&child, &error);
    bool lacks_sandbox =
        prepared && launch->settings.sandboxed && !prepare_sandbox(&child, streams, filter, &error);
    bool started = prepared && !lacks_sandbox && start(&child, streams, &error);
    for (int i = 0; i < 3; i++)
        close(streams[i]);

    struct fate fate;
    if (started) {
        fate = watch(&child, lifeline);
        kill_family(child.pid);
        fate.has_lost_files = has_lost_files(&child);
    } else {
        fate = fate_of(lacks_sandbox ? FATE_NO_SANDBOX : FATE_NO_ROOM, "%s", error.text);
    }
    tree_destroy(&child.copied);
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
