#include "engine/cards/trace.h"

void trace_start(struct trace *trace, const struct deal *deal, int64_t last_move)
{
    trace->deal = deal;
    trace->last_move = last_move;
    deal_start(deal, &trace->position);
}

void trace_destroy(struct trace *trace)
{
    for (int column = 0; column < TRACE_COLUMNS; column++)
        buffer_destroy(&trace->texts[column]);
}

bool trace_next(struct trace *trace)
{
    if (trace->position.moves >= trace->last_move)
        return false;
    trace->move = plain_step(trace->deal, &trace->position);
    return true;
}

static struct value written(struct trace *trace, enum trace_column column, const card *cards,
                            int count)
{
    struct buffer *text = &trace->texts[column];
    buffer_cut(text, 0);
    deal_write_cards(trace->deal, cards, count, text);
    return value_text(buffer_text(text));
}

struct value trace_value(struct trace *trace, enum trace_column column)
{
    const struct position *now = &trace->position;
    const struct move *move = &trace->move;
    bool takes = move->taker != SIDE_NONE;
    switch (column) {
    case TRACE_MOVE:
        return value_int(now->moves);
    case TRACE_PLAYER:
        return value_text(side_name(move->mover));
    case TRACE_CARD:
        return written(trace, column, &move->laid, 1);
    case TRACE_TAKER:
        return takes ? value_text(side_name(move->taker)) : value_null();
    case TRACE_TAKEN:
        return takes ? written(trace, column, move->taken, move->taken_count) : value_null();
    case TRACE_CARDS_A:
        return value_int(pile_size(&now->hand[SIDE_A]));
    case TRACE_CARDS_B:
        return value_int(pile_size(&now->hand[SIDE_B]));
    default:
        return written(trace, column, pile_cards(&now->table), pile_size(&now->table));
    }
}
