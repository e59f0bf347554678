/* The least that a refereed game can be. With a number of turns it is the referee, which sends each
 * bot in turn a number; with none it is a bot, which sends that back. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    char line[64];
    long turns = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    for (long turn = 0; fgets(line, sizeof line, stdin); turn++) {
        if (argc == 1)
            fputs(line, stdout);
        else if (turn < turns)
            printf("###Input %ld\n%ld\n###Output %ld 1\n", turn % 2, turn, turn % 2);
        else
            return puts("###End 0 1") < 0;
        fflush(stdout);
    }
    return 0;
}
