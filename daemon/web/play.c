#include "daemon/web/play.h"

#include "engine/throws/strategy.h"

#include <stdlib.h>
#include <uv.h>

enum {
    MOST_SESSIONS = 64,
    DEFAULT_ROUNDS = 10,
    MOST_ROUNDS = 1000,
    RECENT_ROUNDS = 20,
    STORE_WAIT_MS = 500,
};

struct session {
    int64_t id; /* 0 for a free one */
    uint64_t last_used;
    int64_t rounds;
    struct builtin opponent;
    int opponent_throw; /* for the coming round */
    struct human_match played;
};

struct play {
    void (*store)(void *context, struct human_match *played);
    void *context;
    uint64_t uses;
    struct session sessions[MOST_SESSIONS];
};

struct play *play_new(void (*store)(void *context, struct human_match *played), void *context)
{
    struct play *play = memory_zeroed(1, sizeof *play);
    play->store = store;
    play->context = context;
    return play;
}

static void end_session(struct session *session)
{
    strategy_end(&session->opponent);
    match_destroy(&session->played.match);
}

void play_free(struct play *play)
{
    for (int i = 0; i < MOST_SESSIONS; i++)
        end_session(&play->sessions[i]);
    free(play);
}

static bool is_finished(const struct session *session)
{
    return session->id && (int64_t)session->played.match.log.size == session->rounds;
}

/* The one unused for longest, of those that the writer is not holding; NULL if it holds all. */
static struct session *find_room(struct play *play)
{
    struct session *oldest = NULL;
    for (struct session *each = play->sessions; each < play->sessions + MOST_SESSIONS; each++)
        if ((!is_finished(each) || each->played.number) &&
            (!oldest || each->last_used < oldest->last_used))
            oldest = each;
    return oldest;
}

static int describe(struct play *play, struct session *session, struct json *json)
{
    const struct match *match = &session->played.match;
    int64_t number = session->played.number;
    session->last_used = ++play->uses;
    json_open(json, NULL, '{');
    json_value(json, "id", session->id);
    json_value(json, "game", session->played.game->name);
    json_value(json, "opponent", session->played.opponent);
    json_value(json, "rounds", session->rounds);
    json_value(json, "round", (int64_t)match->log.size);
    json_value(json, "wins_a", match->score[SIDE_A]);
    json_value(json, "wins_b", match->score[SIDE_B]);
    json_value(json, "ties", match->score[SIDE_NONE]);
    if (match->log.size)
        api_add_round(json, "last", match->log.bytes[match->log.size - 1]);
    else
        json_value(json, "last", value_null());
    json_value(json, "winner", is_finished(session) ? side_name(match->winner) : NULL);
    json_value(json, "number", number ? value_int(number) : value_null());
    json_open(json, "recent", '[');
    for (size_t i = match->log.size - MINIMUM(match->log.size, RECENT_ROUNDS); i < match->log.size;
         i++)
        api_add_round(json, NULL, match->log.bytes[i]);
    json_close(json, ']');
    json_close(json, '}');
    return API_OK;
}

static int start_match(struct play *play, struct call *call)
{
    const char *name = call_text(call, "opponent");
    const struct strategy *opponent = strategy_find(name ? name : "ensemble");
    const struct game *game;
    int64_t rounds = DEFAULT_ROUNDS;
    struct error error;
    if (!opponent || strcmp(opponent->name, SCRIPT_PREFIX) == 0)
        return api_error(call->json, API_BAD_REQUEST, "opponent: must be one of /api/players");
    if (!game_find(call_text(call, "game"), GAME_THROWS, &game, &error) ||
        !strategy_check(opponent->name, game->signs, &error) ||
        !call_number(call, "rounds", 1, MOST_ROUNDS, &rounds, &error))
        return api_error(call->json, API_BAD_REQUEST, error.text);

    struct session *session = find_room(play);
    uint64_t secrets[2];
    if (!session || uv_random(NULL, NULL, secrets, sizeof secrets, 0, NULL) != 0)
        return api_error(call->json, API_UNAVAILABLE, "no match can be started just now");
    end_session(session);
    *session = (struct session){.id = (int64_t)(secrets[0] >> 12) + 1, /* exact in JavaScript */
                                .rounds = rounds,
                                .played = {.game = game, .opponent = opponent->name}};
    strategy_start(&session->opponent, opponent->name, game->signs,
                   match_stream((int64_t)(secrets[1] >> 1), 1, SIDE_B));
    session->opponent_throw = builtin_choose(&session->opponent);
    return describe(play, session, call->json);
}

static void play_round(struct play *play, struct session *session, int thrown)
{
    struct human_match *played = &session->played;
    match_add_round(&played->match, thrown, session->opponent_throw, played->game->signs);
    builtin_observe(&session->opponent, session->opponent_throw, thrown);
    session->opponent_throw = builtin_choose(&session->opponent);
    if (!is_finished(session))
        return;
    match_decide(&played->match, 0);
    play->store(play->context, played);
    for (int waited = 0; waited < STORE_WAIT_MS && !played->number; waited += 2)
        uv_sleep(2);
}

/* A throw for a round that is already played changes nothing: its answer may have been lost. */
static int take_throw(struct play *play, struct session *session, struct call *call)
{
    const struct buffer *log = &session->played.match.log;
    const char *name = call_text(call, "throw");
    int thrown = name ? throw_parse(name, session->played.game->signs) : -1;
    if (thrown < 0)
        return api_error(call->json, API_BAD_REQUEST, "throw: must be a throw of this game");
    int64_t next = (int64_t)log->size + 1, round = next;
    struct error error;
    if (!call_number(call, "round", 1, next, &round, &error))
        return api_error(call->json, API_BAD_REQUEST, error.text);
    if (round < next && round_throw(log->bytes[round - 1], SIDE_A) != thrown)
        return api_error(call->json, API_BAD_REQUEST, "that round was played with another throw");
    if (round == next && is_finished(session))
        return api_error(call->json, API_BAD_REQUEST, "that match is over");
    if (round == next)
        play_round(play, session, thrown);
    return describe(play, session, call->json);
}

static struct session *find_session(struct play *play, int64_t id)
{
    for (struct session *each = play->sessions; each < play->sessions + MOST_SESSIONS; each++)
        if (each->id == id)
            return each;
    return NULL;
}

bool play_has_route(const char *path, bool writes)
{
    return strcmp(path, "/api/play") == 0 || (writes && strcmp(path, "/api/throw") == 0);
}

int play_answer(struct play *play, const struct api_request *request, bool writes,
                struct json *json)
{
    if (!play_has_route(request->path, writes))
        return api_error(json, API_NOT_FOUND, "there is no such route");
    struct call call = {.request = request, .json = json};
    if (writes && strcmp(request->path, "/api/play") == 0)
        return start_match(play, &call);

    int64_t id = NUMBER_NONE;
    struct error error;
    if (!call_number(&call, "id", 1, INT64_MAX, &id, &error))
        return api_error(json, API_BAD_REQUEST, error.text);
    struct session *session = find_session(play, id);
    if (!session)
        return api_error(json, API_NOT_FOUND, "that match is no longer open; start a new one");
    return writes ? take_throw(play, session, &call) : describe(play, session, json);
}
