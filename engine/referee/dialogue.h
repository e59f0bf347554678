/* The referee protocol (docs/reference/referees.md), with its limits. It is told each line that a
 * program has printed, and says what is to be done next. It writes the transcript, the scores and
 * the figures.
 */
#ifndef ENGINE_REFEREE_DIALOGUE_H
#define ENGINE_REFEREE_DIALOGUE_H

#include "engine/base/match.h"
#include "engine/referee/command.h"
#include "engine/referee/transcript.h"

enum {
    DIALOGUE_LONGEST_LINE = 65535,    /* bytes, as are the next four */
    DIALOGUE_LONGEST_BOT_LINE = 8192, /* so that a referee can quote it, escaped, in a line */
    DIALOGUE_LONGEST_TURN = 1 << 20,  /* of a bot's input before an answer, or of that answer */
    DIALOGUE_LARGEST_FRAME = 256 << 10,
    DIALOGUE_LONGEST_MATCH = 256 << 20, /* of all that the three print */
    DIALOGUE_MOST_TURNS = 1000000,
    DIALOGUE_MOST_STATS = 100,
};

/* Set the first two, and the transcript's cap; zero the rest. */
struct dialogue {
    struct match *match;
    bool needs_score;
    struct transcript transcript;

    struct buffer complaint;                             /* the cause of a STEP_FAULT */
    enum { BLOCK_NONE, BLOCK_INPUT, BLOCK_FRAME } block; /* that the referee is within */
    enum side listener;                                  /* to that input */
    size_t frame_size;
    struct {
        int64_t turns;
        size_t input_size, answer_size; /* in this turn */
    } sides[2];
    size_t printed[SEATS];
    enum side last_speaker;
    struct buffer last_line; /* the start of it; empty until a bot has spoken */
};

struct step {
    enum {
        STEP_NOTHING,
        STEP_SEND,  /* `line` to the seat */
        STEP_ASK,   /* the seat for so many `lines`, and pass each to dialogue_hear_bot() */
        STEP_END,   /* the match has its winner */
        STEP_FAULT, /* of the seat, which ends the match */
    } kind;
    int seat;
    struct piece line;
    int64_t lines;
};

/* Lines come without their newlines, and may hold any bytes. */
struct step dialogue_hear_referee(struct dialogue *dialogue, struct piece line);
struct step dialogue_hear_bot(struct dialogue *dialogue, enum side side, struct piece line);

/* Gives the match its log, and frees the rest. */
void dialogue_finish(struct dialogue *dialogue);

/* For a match from a database: whether its result is one that a dialogue could have had. */
bool dialogue_result_is_sound(const struct match *match);

#endif
