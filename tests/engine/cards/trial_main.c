/* Runs the trial for each game named, on the kernel that this processor would use.
 * `make test-arm` builds this. */
#include "tests/engine/cards/trial.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        const struct game *game;
        struct error error;
        if (!game_find(argv[i], GAME_CARDS, &game, &error) ||
            !trial_run(game, kernel_best(), &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
        printf("%s: the vector kernel agrees with the plain kernel\n", game->name);
    }
    return EXIT_SUCCESS;
}
