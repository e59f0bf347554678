/* One card game, played again: its start, and any stretch of its moves. */
#include "daemon/web/route.h"
#include "engine/cards/course.h"
#include "schema/query/replay.h"

enum { OPENING_MOVES = 20000, WINDOW_MOVES = 2000 };

static void add_card(struct json *json, const char *key, const struct deal *deal, const card *one)
{
    struct buffer text = {0};
    deal_write_cards(deal, one, 1, &text);
    json_value(json, key, text.bytes);
    buffer_destroy(&text);
}

static void add_cards(struct json *json, const char *key, const struct deal *deal,
                      const card *cards, int count)
{
    json_open(json, key, '[');
    for (int i = 0; i < count; i++)
        add_card(json, NULL, deal, &cards[i]);
    json_close(json, ']');
}

static void add_pile(struct json *json, const char *key, const struct deal *deal,
                     const struct pile *pile)
{
    add_cards(json, key, deal, pile_cards(pile), pile_size(pile));
}

/* The hands as they are, and the `count` moves that follow. */
static void add_moves(struct json *json, const struct deal *deal, int64_t count,
                      struct position *position)
{
    add_pile(json, "hand_a", deal, &position->hand[SIDE_A]);
    add_pile(json, "hand_b", deal, &position->hand[SIDE_B]);
    json_open(json, "steps", '[');
    for (int64_t i = 0; i < count; i++) {
        struct move move = plain_step(deal, position);
        json_open(json, NULL, '{');
        json_value(json, "by", side_name(move.mover));
        add_card(json, "card", deal, &move.laid);
        if (move.taker != SIDE_NONE) {
            json_value(json, "taker", side_name(move.taker));
            add_cards(json, "taken", deal, move.taken, move.taken_count);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_course(struct json *json, const struct course *course)
{
    json_open(json, "course", '[');
    for (size_t i = 0; i < course->count; i++) {
        json_open(json, NULL, '[');
        json_value(json, NULL, course->points[i].move);
        json_value(json, NULL, course->points[i].cards[SIDE_A]);
        json_value(json, NULL, course->points[i].cards[SIDE_B]);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static bool play(const struct call *call, struct plain_kernel *plain, const struct deal *deal,
                 struct outcome *outcome, struct error *error)
{
    return plain_play(plain, deal, call->request->stop, outcome) ||
           error_fail(error, "the daemon is stopping");
}

bool route_game(struct call *call, struct error *error)
{
    struct replay_game game;
    if (!replay_load_game(call->db, &call->batch, call->number, &game, error))
        return false;
    const struct deal *deal = &game.deal;
    struct plain_kernel plain;
    struct outcome outcome;
    struct course course;
    if (!play(call, &plain, deal, &outcome, error))
        return false;
    course_follow(&course, deal, &plain);

    struct json *json = call->json;
    json_open(json, NULL, '{');
    json_value(json, "batch", call->batch.name);
    json_value(json, "number", call->number);
    json_value(json, "game", deal->game->name);
    json_value(json, "label", *game.label ? game.label : NULL);
    json_value(json, "winner", side_name(verdict_winner(outcome.verdict)));
    json_value(json, "ending", verdict_ending(outcome.verdict));
    json_value(json, "moves", outcome.moves);
    json_value(json, "tricks", value_count(outcome.tricks));
    json_value(json, "cycle_length",
               outcome.cycle_length ? value_int(outcome.cycle_length) : value_null());
    deal_start(deal, &plain.final);
    add_moves(json, deal, MINIMUM(outcome.moves, OPENING_MOVES), &plain.final);
    route_add_pairing(call);
    add_course(json, &course);
    json_value(json, "last_number", call->batch.last_number);
    json_close(json, '}');
    return db_check(call->db, error);
}

bool route_moves(struct call *call, struct error *error)
{
    struct replay_game game;
    if (!replay_load_game(call->db, &call->batch, call->number, &game, error))
        return false;
    struct plain_kernel plain;
    struct outcome whole, so_far;
    if (!play(call, &plain, &game.deal, &whole, error))
        return false;
    if (call->after > whole.moves)
        return error_refuse(error, "the game has only %s",
                            number_counted(whole.moves, "move", "moves").text);
    /* As a limit, any move is reached at once: the plain kernel skips whole cycles. */
    game.deal.max_moves = call->after;
    if (!play(call, &plain, &game.deal, &so_far, error))
        return false;

    struct json *json = call->json;
    json_open(json, NULL, '{');
    json_value(json, "after", call->after);
    add_pile(json, "table", &game.deal, &plain.final.table);
    add_moves(json, &game.deal, MINIMUM(whole.moves - call->after, WINDOW_MOVES), &plain.final);
    json_close(json, '}');
    return true;
}
