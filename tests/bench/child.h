/* What the bare runners share: starting a program on two pipes, and keeping to one processor. */
#ifndef TESTS_BENCH_CHILD_H
#define TESTS_BENCH_CHILD_H

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

struct child {
    pid_t pid;
    int input[2], output[2];
};

static inline bool child_start(struct child *child, char **command)
{
    if (pipe2(child->input, O_CLOEXEC) != 0 || pipe2(child->output, O_CLOEXEC) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, child->input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child->output[1], STDOUT_FILENO);
    int cause = posix_spawn(&child->pid, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(child->input[0]);
    close(child->output[1]);
    return cause == 0;
}

static inline bool stay_on(const char *number)
{
    cpu_set_t processor;
    CPU_ZERO(&processor);
    CPU_SET(strtoul(number, NULL, 10), &processor);
    return sched_setaffinity(0, sizeof processor, &processor) == 0;
}

#endif
