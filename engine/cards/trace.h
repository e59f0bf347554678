/* A card game told move by move, as rows: what `--trace` prints, and `game_moves` gives in SQL. */
#ifndef ENGINE_CARDS_TRACE_H
#define ENGINE_CARDS_TRACE_H

#include "engine/base/value.h"
#include "engine/cards/plain.h"

/* Counts and the table are as they stand after the move. */
enum trace_column {
    TRACE_MOVE,
    TRACE_PLAYER,
    TRACE_CARD,
    TRACE_TAKER,
    TRACE_TAKEN,
    TRACE_CARDS_A,
    TRACE_CARDS_B,
    TRACE_TABLE,
    TRACE_COLUMNS,
};

/* Begins as zeros, and may be started any number of times. */
struct trace {
    const struct deal *deal;
    int64_t last_move;
    struct position position;
    struct move move;
    struct buffer texts[TRACE_COLUMNS];
};

/* The deal is borrowed, and its game must last for at least `last_move` moves. */
void trace_start(struct trace *trace, const struct deal *deal, int64_t last_move);
void trace_destroy(struct trace *trace);

/* Plays a move; false after the last. */
bool trace_next(struct trace *trace);

/* Text lasts until the same column is asked for again. */
struct value trace_value(struct trace *trace, enum trace_column column);

#endif
