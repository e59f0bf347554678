#include "daemon/bots/process/reaper.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define NAME "bot-reaper"

enum { LIFELINE = 3 };

bool reaper_is_wanted(int argc, char **argv)
{
    return argc >= 1 && strcmp(argv[0], NAME) == 0;
}

int reaper_run(char **argv)
{
    prctl(PR_SET_NAME, NAME);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fcntl(LIFELINE, F_SETFD, FD_CLOEXEC);
    closefrom(LIFELINE + 1);

    struct launch launch;
    int filter = -1;
    for (int streams[3]; launch_receive(LIFELINE, &launch, streams);) {
        struct fate fate = child_run(&launch, streams, LIFELINE, &filter);
        send(LIFELINE, &fate, sizeof fate, MSG_NOSIGNAL);
        launch_destroy(&launch);
    }
    if (argv[1])
        tree_remove(argv[1]);
    return EXIT_SUCCESS;
}

/* With every signal blocked, and in a session of its own, out of the reach of Ctrl-C. */
static int spawn(pid_t *pid, int lifeline, char *folder)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, lifeline, LIFELINE);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);

    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    char name[] = NAME;
    int cause = posix_spawn(pid, "/proc/self/exe", &actions, &attributes,
                            (char *[]){name, folder, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

bool reaper_start(struct reaper *reaper, char *folder, struct error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return error_fail(error, "%s", strerror(errno));
    pid_t pid;
    int cause = spawn(&pid, ends[1], folder);
    close(ends[1]);
    if (cause != 0) {
        close(ends[0]);
        return error_fail(error, "%s", strerror(cause));
    }
    *reaper = (struct reaper){pid, ends[0]};
    return true;
}

void reaper_end(struct reaper *reaper)
{
    if (!reaper->pid)
        return;
    /* In case a bot has stopped it. Any later, this could undo the stop by which LeakSanitizer
     * holds an exiting process, and hang it. */
    kill(reaper->pid, SIGCONT);
    close(reaper->lifeline);
    TEMP_FAILURE_RETRY(waitpid(reaper->pid, NULL, 0));
    reaper->pid = 0;
}
