/* The bare cost of bots: a runner that only starts copies of a command and passes lines to and
 * from them, with blocking reads, all on one processor.
 *
 * Usage: pipes PROCESSOR BOTS MATCHES ROUNDS COMMAND... */
#include "tests/bench/child.h"

enum { MOST_BOTS = 2, FIRST_COMMAND_WORD = 5 };

static bool play(long count, long rounds, char **command)
{
    struct child bots[MOST_BOTS];
    for (long i = 0; i < count; i++)
        if (!child_start(&bots[i], command))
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
    if (bots > MOST_BOTS || !stay_on(argv[1]))
        return EXIT_FAILURE;
    for (long matches = strtol(argv[3], NULL, 10); matches > 0; matches--)
        if (!play(bots, rounds, argv + FIRST_COMMAND_WORD))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
