/* One match of any game: who played it, how it ended, and how each of its programs fared. */
#ifndef ENGINE_BASE_MATCH_H
#define ENGINE_BASE_MATCH_H

#include "engine/base/memory.h"
#include "engine/base/random.h"
#include "engine/base/side.h"

#include <stdbool.h>
#include <stdint.h>

/* Stored in the database by number. A void match is its referee's fault, and counts for nothing. */
enum match_ending { MATCH_PLAYED, MATCH_CRASH, MATCH_TIMEOUT, MATCH_ILLEGAL, MATCH_VOID };

const char *match_ending_name(enum match_ending ending);

/* The two sides' seats are numbered by enum side. */
enum { SEAT_REFEREE = SIDE_B + 1, SEATS };

/* A referee's scores are kept in thousandths, so that their sums do not depend on the order. */
enum { SCORE_UNIT = 1000 };

struct match_bot {
    struct buffer errors; /* the start and end of its stderr, as raw bytes */
    int64_t thinking_ms;
    enum match_ending fault; /* its own; MATCH_PLAYED for none */
    int64_t move;            /* the round, or its own turn, in which that came; from 1 */
    char *cause;             /* "exited with status 1", or NULL */
    char *advice;            /* for its author, if that was asked for; or NULL */
    bool has_quit;           /* its fault was to exit early, with no error */
};

/* Zero-initialise one, and free it with match_destroy(). */
struct match {
    int stage;      /* in a league, its lap */
    bool has_seeds; /* of its own, in place of the batch's seed and its number */
    bool is_scored; /* by a referee */
    int64_t seeds[2], referee_seed;
    int player[2];    /* the ids of its entrants */
    int64_t score[3]; /* rounds, by the side that won them; or a referee's two, by SCORE_UNIT */
    enum side winner;
    enum match_ending ending;
    char *detail;           /* why it was forfeited or void, or NULL */
    struct buffer log;      /* a round_code() for each round, or a referee's transcript */
    struct match_bot *bots; /* by seat, and zero for an empty one; NULL where no bot was run */
    struct match_stat {
        char *name;
        double value;
    } * stats;
    size_t stat_count;
};

void match_destroy(struct match *match);

/* Forgets how it went, and leaves alone who is to play, which another thread may be reading. */
void match_clear(struct match *match);

/* Replaces any figure of the same name. */
void match_set_stat(struct match *match, const char *name, double value);
void match_forget_stats(struct match *match);

/* The random stream of a side in match `number`. */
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

/* For the two matches that begin at `number`. It is below 2^31, like a bot's. */
int64_t match_referee_seed(int64_t seed, int64_t number);

static inline bool match_is_forfeit(const struct match *match)
{
    return match->ending != MATCH_PLAYED && match->ending != MATCH_VOID;
}

static inline bool match_forfeited_by(const struct match *match, enum side side)
{
    return match_is_forfeit(match) && match->winner != side;
}

#endif
