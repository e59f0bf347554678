/* The bare cost of the referee protocol: a runner that only starts a referee and two bots, and
 * passes lines between them with blocking reads, all on one processor.
 *
 * Usage: relay PROCESSOR MATCHES REFEREE... -- BOT... */
#include "tests/bench/child.h"

#include <stdio.h>
#include <string.h>

enum { REFEREE = 2, PROGRAMS, FIRST_COMMAND_WORD = 3 };

struct streams {
    FILE *to, *from;
};

static bool pass(const char *line, struct streams program)
{
    return fputs(line, program.to) >= 0 && fflush(program.to) == 0;
}

static bool relay(struct streams programs[PROGRAMS])
{
    char line[64];
    bool works = pass("###Start 2\n", programs[REFEREE]);
    for (int seat = 0; works && fgets(line, sizeof line, programs[REFEREE].from);) {
        if (*line != '#')
            works = pass(line, programs[seat]);
        else if (line[3] == 'I')
            seat = line[strlen("###Input ")] == '1';
        else if (line[3] == 'O')
            works = fgets(line, sizeof line, programs[seat].from) && pass(line, programs[REFEREE]);
        else
            return true;
    }
    return false;
}

static bool play(char **referee, char **bot)
{
    struct child children[PROGRAMS];
    struct streams programs[PROGRAMS];
    for (int i = 0; i < PROGRAMS; i++) {
        if (!child_start(&children[i], i == REFEREE ? referee : bot))
            return false;
        programs[i] =
            (struct streams){fdopen(children[i].input[1], "w"), fdopen(children[i].output[0], "r")};
    }
    bool is_played = relay(programs);
    for (int i = 0; i < PROGRAMS; i++) {
        fclose(programs[i].to);
        waitpid(children[i].pid, NULL, 0);
        fclose(programs[i].from);
    }
    return is_played;
}

int main(int argc, char **argv)
{
    int gap = FIRST_COMMAND_WORD;
    while (gap < argc && strcmp(argv[gap], "--") != 0)
        gap++;
    if (gap + 1 >= argc || !stay_on(argv[1]))
        return EXIT_FAILURE;
    argv[gap] = NULL;
    for (long matches = strtol(argv[2], NULL, 10); matches > 0; matches--)
        if (!play(argv + FIRST_COMMAND_WORD, argv + gap + 1))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
