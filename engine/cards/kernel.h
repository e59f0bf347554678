/* Running a kernel: plays many deals of one game, each by the vector kernel if it suits, and
 * otherwise by the plain kernel. The results do not depend on the kernel, but their order does. */
#ifndef ENGINE_CARDS_KERNEL_H
#define ENGINE_CARDS_KERNEL_H

#include "engine/cards/plain.h"

enum kernel {
    KERNEL_PORTABLE,
    KERNEL_VECTOR, /* with the widest vectors that the processor has */
    KERNEL_NARROW, /* the same without AVX-512, so that one machine can test and time both */
};

/* The fastest kernel that this processor can run. */
enum kernel kernel_best(void);

/* Reads the value of TOURNEY_KERNEL: "portable", "vector", or for the best, "auto", "" or NULL. */
bool kernel_choose(const char *name, enum kernel *kernel, struct error *error);

struct kernel_run {
    const struct game *game;
    size_t count;
    struct outcome *outcomes; /* `count` of them, filled in by index */
    const atomic_bool *stop;  /* may be NULL */
    void *context;

    /* Makes deal `index`, counting up from 0, or returns false to leave it out. */
    bool (*deal)(void *context, size_t index, struct deal *deal);

    /* Optional: is shown the hands and table at the end of each game. */
    void (*keep)(void *context, size_t index, const struct deal *deal,
                 const struct position *final);

    /* Set by kernel_play(). */
    size_t dealt;
    size_t referred;               /* games that the plain kernel played */
    struct kernel_game *left_over; /* dealt for one kernel, and waiting for the next */
    struct plain_kernel *plain;
};

/* Returns false if it was stopped. */
bool kernel_play(struct kernel_run *run, enum kernel kernel);

/* The rest is for vector kernels, which take deals until there are none, and give each back with
 * kernel_finish() or kernel_refer(). */

struct kernel_game {
    size_t index;
    struct deal deal;
};

typedef bool kernel_fits(const struct deal *deal);

/* Takes the next deal that `fits` and has a move to play; the plain kernel plays the others. */
bool kernel_take(struct kernel_run *run, kernel_fits *fits, struct kernel_game *game);

/* The same for a wide kernel: the first misfit, and all after it, are left to the vector kernel. */
bool kernel_take_while(struct kernel_run *run, kernel_fits *fits, struct kernel_game *game);

/* How many moves to play, if a game that outlasts `patience` is to go to the plain kernel. */
static inline int64_t kernel_most_moves(const struct deal *deal, int64_t patience)
{
    return deal->max_moves == NUMBER_NONE ? patience : MINIMUM(deal->max_moves, patience);
}

/* Where to put the hands and table before kernel_finish(); NULL if nobody wants them. */
static inline struct position *kernel_final(struct kernel_run *run)
{
    return run->keep ? &run->plain->final : NULL;
}

static inline void kernel_finish(struct kernel_run *run, const struct kernel_game *game,
                                 struct outcome outcome)
{
    run->outcomes[game->index] = outcome;
    if (run->keep)
        run->keep(run->context, game->index, &game->deal, &run->plain->final);
}

/* Has the plain kernel play the game from its start: for one that may be endless. */
void kernel_refer(struct kernel_run *run, const struct kernel_game *game);

#endif
