#include "engine/series.h"

#include "engine/text.h"

#include <stdlib.h>

enum kernel kernel_best(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return KERNEL_VECTOR;
#endif
    return KERNEL_PORTABLE;
}

bool kernel_choose(const char *name, enum kernel *kernel, struct error *error)
{
    static const char *const names[] = {"auto", "portable", "vector", NULL};
    int choice = 0;
    if (name && *name && !text_choose(name, names, "TOURNEY_KERNEL", &choice, error))
        return false;
    *kernel = choice == 1 ? KERNEL_PORTABLE : kernel_best();
    return choice != 2 || *kernel == KERNEL_VECTOR ||
           error_refuse(error, "TOURNEY_KERNEL: this processor cannot run the vector kernel");
}

struct position *series_final(struct series *series)
{
    return series->keep ? &series->referee->final : NULL;
}

void series_finish(struct series *series, const struct series_game *game, struct outcome outcome)
{
    series->outcomes[game->index] = outcome;
    if (series->keep)
        series->keep(series->context, game->index, &game->deal, &series->referee->final);
}

void series_refer(struct series *series, const struct series_game *game)
{
    struct outcome outcome;
    if (referee_play(series->referee, &game->deal, series->stop, &outcome))
        series_finish(series, game, outcome);
}

bool series_take(struct series *series, bool (*accepts)(const struct deal *deal),
                 struct series_game *game)
{
    while (series->dealt < series->count && !stop_requested(series->stop)) {
        game->index = series->dealt++;
        if (!series->deal(series->context, game->index, &game->deal))
            continue;
        if (accepts(&game->deal))
            return true;
        series_refer(series, game);
    }
    return false;
}

static bool accepts_all(const struct deal *deal)
{
    (void)deal;
    return true;
}

bool series_play(struct series *series, enum kernel kernel)
{
    series->dealt = 0;
    series->referee = memory_resize(NULL, 1, sizeof *series->referee);
    if (kernel == KERNEL_VECTOR && series->game->cards->play_vector) {
        series->game->cards->play_vector(series);
    } else {
        struct series_game game;
        while (series_take(series, accepts_all, &game))
            series_refer(series, &game);
    }
    free(series->referee);
    return !stop_requested(series->stop);
}
