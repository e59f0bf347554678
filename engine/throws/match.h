/* One match of throws: its score, its log and how it is decided. */
#ifndef ENGINE_THROWS_MATCH_H
#define ENGINE_THROWS_MATCH_H

#include "engine/base/ending.h"
#include "engine/base/stop.h"
#include "engine/throws/builtin.h"

const char *match_ending_name(enum match_ending ending);

/* Zero-initialise one, and free it with match_destroy(). */
struct match {
    int stage;      /* in a league, its lap */
    bool has_seeds; /* of its own, in place of the batch's seed and its number */
    int64_t seeds[2];
    int player[2];    /* the ids of its entrants */
    int64_t score[3]; /* rounds, by the side that won them */
    enum side winner;
    enum match_ending ending;
    char *detail;           /* why it was forfeited, or NULL */
    struct buffer log;      /* a round_code() for each round */
    struct match_bot *bots; /* by side, and zero for a built-in; NULL where no bot was run */
};

void match_destroy(struct match *match);

/* The random stream of a seat in match `number`. */
static inline struct random match_stream(int64_t seed, int64_t number, enum side side)
{
    return random_stream(seed, side == SIDE_A ? RANDOM_SEAT_A : RANDOM_SEAT_B, number);
}

/* The same, unless the match has seeds of its own. */
static inline struct random match_dice(const struct match *match, int64_t seed, int64_t number,
                                       enum side side)
{
    return match->has_seeds ? match_stream(match->seeds[side], 0, SIDE_A)
                            : match_stream(seed, number, side);
}

void match_add_round(struct match *match, int a, int b, int signs);

/* Plays rounds between built-ins. Returns false only if it was stopped. */
bool match_play(struct match *match, struct builtin builtins[2], int64_t rounds,
                const atomic_bool *stop);

/* Names the winner of a match that was played to its end. */
void match_decide(struct match *match, int64_t draw_margin);

/* Whether its score is that of its log, and its winner follows from that and from its ending. */
bool match_is_sound(const struct match *match, int64_t rounds, int64_t draw_margin);

static inline bool match_forfeited_by(const struct match *match, enum side side)
{
    return match->ending != MATCH_PLAYED && match->winner != side;
}

#endif
