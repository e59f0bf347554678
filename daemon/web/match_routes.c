/* One match, and the built-in players. */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "engine/throws/strategy.h"
#include "schema/query/matches.h"
#include "schema/query/replay.h"

enum { MOST_ROUNDS = 10000, PLOT_POINTS = 1000 };

void api_add_round(struct json *json, const char *key, char code)
{
    int a = round_throw(code, SIDE_A), b = round_throw(code, SIDE_B);
    json_open(json, key, '{');
    json_value(json, "a", throw_name(a));
    json_value(json, "b", throw_name(b));
    json_value(json, "winner", side_name(throw_winner(a, b, THROW_COUNT)));
    json_value(json, "rule", throw_rule(a, b).text);
    json_close(json, '}');
}

static int payoff_of(char code)
{
    return throw_payoff(round_throw(code, SIDE_A), round_throw(code, SIDE_B), THROW_COUNT);
}

/* A's lead, as [round, lead] at even steps and at the end. */
static void add_running_lead(struct json *json, const struct buffer *log)
{
    size_t step = log->size / (PLOT_POINTS + 1) + 1;
    int64_t lead = 0;
    json_open(json, "lead", '[');
    for (size_t round = 1; round <= log->size; round++) {
        lead += payoff_of(log->bytes[round - 1]);
        if (round % step != 0 && round != log->size)
            continue;
        json_open(json, NULL, '[');
        json_value(json, NULL, (int64_t)round);
        json_value(json, NULL, lead);
        json_close(json, ']');
    }
    json_close(json, ']');
}

/* The rounds go as their one-letter codes, with a key to the letters that occur. */
static void add_rounds(struct json *json, const struct buffer *log, int64_t after)
{
    size_t start = (size_t)MINIMUM(after, (int64_t)log->size);
    struct value codes = {.type = VALUE_TEXT,
                          .bytes = buffer_text(log) + start,
                          .size = MINIMUM(log->size - start, MOST_ROUNDS)};
    json_value(json, "after", (int64_t)start);
    json_value(json, "codes", codes);
    json_open(json, "key", '{');
    for (char code[2] = {round_code(0, 0)}; *code <= round_code(THROW_LIZARD, THROW_LIZARD);
         ++*code)
        if (memchr(codes.bytes, *code, codes.size))
            api_add_round(json, code, *code);
    json_close(json, '}');
}

/* The rounds that each side had won, up to and including round `after`. */
static void add_score_before(struct json *json, const struct buffer *log, int64_t after)
{
    int64_t wins[2] = {0};
    for (int64_t round = 0; round < MINIMUM(after, (int64_t)log->size); round++) {
        int payoff = payoff_of(log->bytes[round]);
        wins[SIDE_A] += payoff > 0;
        wins[SIDE_B] += payoff < 0;
    }
    json_open(json, "score_before", '{');
    json_value(json, "A", wins[SIDE_A]);
    json_value(json, "B", wins[SIDE_B]);
    json_close(json, '}');
}

void api_add_log(struct json *json, const struct buffer *log, int64_t after)
{
    add_running_lead(json, log);
    add_rounds(json, log, after);
    add_score_before(json, log, after);
}

bool route_match(struct call *call, struct error *error)
{
    struct replay_match replay;
    if (!replay_load_match(call->db, &call->batch, call->number, &replay, error)) {
        call->is_gone = replay_is_settled(call->db, &call->batch, call->number);
        db_check(call->db, error);
        return false;
    }
    json_open(call->json, NULL, '{');
    for (struct rows *row = matches_one(call->db, call->batch.id, call->number); rows_next(row);)
        json_columns(call->json, row);
    if (call->batch.is_refereed) {
        api_add_transcript(call->json, &replay.match, SIDE_NONE, call->after);
        json_value(call->json, "is_history", call->number <= call->batch.history_until);
    } else {
        api_add_log(call->json, &replay.match.log, call->after);
    }
    json_rows(call->json, "logs", matches_logs(call->db, call->batch.id, call->number, NULL));
    route_add_pairing(call);
    json_close(call->json, '}');
    match_destroy(&replay.match);
    return db_check(call->db, error);
}

static void add_game_of_throws(struct json *json, const struct game *game)
{
    json_open(json, NULL, '{');
    json_value(json, "game", game->name);
    json_open(json, "throws", '[');
    for (int thrown = 0; thrown < game->signs; thrown++)
        json_value(json, NULL, throw_name(thrown));
    json_close(json, ']');
    json_open(json, "players", '[');
    for (int i = 0; strategy_at(i); i++) {
        if (strategy_at(i)->least_signs > game->signs)
            continue;
        json_open(json, NULL, '{');
        json_value(json, "player", strategy_at(i)->name);
        json_value(json, "idea", strategy_at(i)->idea);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

bool route_players(struct call *call, struct error *error)
{
    json_open(call->json, NULL, '[');
    for (int i = 0; game_at(i); i++)
        if (!game_at(i)->cards)
            add_game_of_throws(call->json, game_at(i));
    json_close(call->json, ']');
    return db_check(call->db, error);
}
