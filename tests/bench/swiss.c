/* swiss PLAYERS STAGES UPSETS: plays a Swiss of one match a pairing, in which the higher seed wins
 * but for UPSETS percent. Prints the processor seconds of the slowest draw, and of the mean one. */
#include "engine/base/memory.h"
#include "engine/base/random.h"
#include "engine/tournament/schedule.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void play(const struct crosstable *table, struct pairing pairing, bool is_upset)
{
    int higher = MINIMUM(pairing.first, pairing.second);
    int lower = MAXIMUM(pairing.first, pairing.second);
    int winner = is_upset ? lower : higher, loser = is_upset ? higher : lower;
    crosstable_at(table, winner, loser)->wins++;
    crosstable_at(table, loser, winner)->losses++;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    size_t players = strtoul(argv[1], NULL, 10);
    long upsets = strtol(argv[3], NULL, 10);
    struct crosstable table = {(int)players, memory_zeroed(players * players, sizeof *table.cells)};
    bool had_bye[LIMIT_PLAYERS] = {false};
    struct stage_basis basis = {&table, had_bye, 1, strtol(argv[2], NULL, 10), false};
    struct random random = random_stream(1, RANDOM_SHUFFLE, 0);
    double slowest = 0, total = 0;
    for (struct stage stage = {0}; stage.number < basis.stages; stage.number++) {
        clock_t began = clock();
        swiss_schedule.draw_next(&basis, &stage);
        double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        slowest = MAXIMUM(slowest, seconds);
        total += seconds;
        for (int i = 0; i < stage.count; i++) {
            if (stage.pairings[i].second == BYE)
                had_bye[stage.pairings[i].first] = true;
            else
                play(&table, stage.pairings[i], random_below(&random, 100) < upsets);
        }
    }
    printf("%f %f\n", slowest, total / (double)basis.stages);
    free(table.cells);
    return 0;
}
