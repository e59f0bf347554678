/* The bare cost of bots: a runner that only starts copies of a command and passes lines to and
 * from them, with blocking reads, all on one processor.
 *
 * Usage: pipes PROCESSOR BOTS MATCHES ROUNDS COMMAND... */
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_BOTS = 2, FIRST_COMMAND_WORD = 5 };

struct bot {
    pid_t pid;
    int input[2], output[2];
};

static bool start(struct bot *bot, char **command)
{
    if (pipe2(bot->input, O_CLOEXEC) != 0 || pipe2(bot->output, O_CLOEXEC) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, bot->input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, bot->output[1], STDOUT_FILENO);
    int cause = posix_spawn(&bot->pid, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(bot->input[0]);
    close(bot->output[1]);
    return cause == 0;
}

static bool play(long count, long rounds, char **command)
{
    struct bot bots[MOST_BOTS];
    for (long i = 0; i < count; i++)
        if (!start(&bots[i], command))
            return false;
    for (long round = 0; round < rounds; round++) {
        char line[64];
        for (long i = 0; i < count; i++)
            if (read(bots[i].output[0], line, sizeof line) <= 0)
                return false;
        for (long i = 0; i < count; i++)
            if (write(bots[i].input[1], "rock\n", 5) != 5)
                return false;
    }
    for (long i = 0; i < count; i++) {
        close(bots[i].input[1]);
        waitpid(bots[i].pid, NULL, 0);
        close(bots[i].output[0]);
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_COMMAND_WORD)
        return EXIT_FAILURE;
    long bots = strtol(argv[2], NULL, 10), rounds = strtol(argv[4], NULL, 10);
    cpu_set_t processor;
    CPU_ZERO(&processor);
    CPU_SET(strtoul(argv[1], NULL, 10), &processor);
    if (bots > MOST_BOTS || sched_setaffinity(0, sizeof processor, &processor) != 0)
        return EXIT_FAILURE;
    for (long matches = strtol(argv[3], NULL, 10); matches > 0; matches--)
        if (!play(bots, rounds, argv + FIRST_COMMAND_WORD))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
