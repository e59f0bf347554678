#include "engine/base/match.h"

#include <stdlib.h>
#include <string.h>

const char *match_ending_name(enum match_ending ending)
{
    static const char *const names[] = {"played", "crash", "timeout", "illegal", "void"};
    return names[ending];
}

void match_clear(struct match *match)
{
    for (int seat = 0; match->bots && seat < SEATS; seat++) {
        buffer_destroy(&match->bots[seat].errors);
        free(match->bots[seat].cause);
        free(match->bots[seat].advice);
    }
    free(match->bots);
    free(match->detail);
    buffer_destroy(&match->log);
    match_forget_stats(match);
    match->bots = NULL;
    match->detail = NULL;
    match->is_scored = false;
    memset(match->score, 0, sizeof match->score);
    match->winner = SIDE_A;
    match->ending = MATCH_PLAYED;
}

void match_destroy(struct match *match)
{
    match_clear(match);
    *match = (struct match){0};
}

void match_set_stat(struct match *match, const char *name, double value)
{
    size_t i = 0;
    while (i < match->stat_count && strcmp(match->stats[i].name, name) != 0)
        i++;
    if (i == match->stat_count) {
        match->stats = memory_resize(match->stats, ++match->stat_count, sizeof *match->stats);
        match->stats[i].name = memory_copy_text(name);
    }
    match->stats[i].value = value;
}

void match_forget_stats(struct match *match)
{
    for (size_t i = 0; i < match->stat_count; i++)
        free(match->stats[i].name);
    free(match->stats);
    match->stats = NULL;
    match->stat_count = 0;
}

int64_t match_referee_seed(int64_t seed, int64_t number)
{
    struct random stream = random_stream(seed, RANDOM_REFEREE, number);
    return (int64_t)(random_word(&stream) >> 33);
}
