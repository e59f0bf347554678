/* The plain kernel: plays any deal of any card game to its end, by the game's own rules, and
 * notices when it will never end. */
#ifndef ENGINE_CARDS_PLAIN_H
#define ENGINE_CARDS_PLAIN_H

#include "engine/base/stop.h"
#include "engine/cards/deal.h"

/* Stored in the database by number. */
enum verdict {
    VERDICT_A = SIDE_A,
    VERDICT_B = SIDE_B,
    VERDICT_LIMIT,
    VERDICT_ENDLESS,
    VERDICT_UNPLAYABLE, /* the setup was at fault */
};

struct outcome {
    int64_t moves;
    int64_t tricks;       /* NUMBER_NONE if the game does not count them */
    int64_t cycle_length; /* 0 unless endless */
    enum verdict verdict;
};

static inline enum side verdict_winner(enum verdict verdict)
{
    return verdict <= VERDICT_B ? (enum side)verdict : SIDE_NONE;
}

/* "won", "limit" or "endless". */
const char *verdict_ending(enum verdict verdict);

/* Working space; it needs no setting up. */
struct plain_kernel {
    struct position final, other;
    int64_t skipped_cycle; /* on the way to a move limit, or 0; `other` is then within it */
};

/* Leaves the last position in plain->final. Returns false only if it was stopped. */
bool plain_play(struct plain_kernel *plain, const struct deal *deal, const atomic_bool *stop,
                struct outcome *outcome);

struct move {
    enum side mover, taker; /* SIDE_NONE if nobody took cards */
    card laid;
    const card *taken; /* in the order that they joined the hand; valid until the next move */
    int taken_count;
};

/* Plays one move of a game that is not over, for showing. */
struct move plain_step(const struct deal *deal, struct position *position);

#endif
