/* What a route that reads is given, and the routes themselves. api.c lists them by path. */
#ifndef DAEMON_WEB_ROUTE_H
#define DAEMON_WEB_ROUTE_H

#include "engine/base/json.h"
#include "engine/base/match.h"
#include "schema/queue/batch.h"

enum {
    API_OK = 200,
    API_BAD_REQUEST = 400,
    API_NO_KEY = 401,
    API_FORBIDDEN = 403,
    API_NOT_FOUND = 404,
    API_WRONG_METHOD = 405,
    API_CONFLICT = 409,
    API_GONE = 410,
    API_LENGTH_REQUIRED = 411,
    API_TOO_LARGE = 413,
    API_NOT_A_BOT = 422,
    API_TOO_MANY = 429,
    API_UNAVAILABLE = 503,
};

/* How many of each a batch's answer lists. */
enum { API_LISTED_GAMES = 10, API_LISTED_MATCHES = 50, API_HISTOGRAM_BINS = 60 };

/* A larger tournament is rated only when it is done. */
enum { API_MOST_RATED_LIVE = 128 };

struct api_request {
    const char *path;
    const char *(*find)(void *context, const char *name); /* a parameter, or NULL */
    void *context;
    const atomic_bool *stop; /* gives up a long answer; may be NULL */
};

struct call {
    struct db *db;
    const struct api_request *request;
    struct json *json;
    struct batch batch;
    int64_t number, after;
    bool is_malformed; /* its refusal is for a bad parameter, not for something absent */
    bool is_gone;      /* or is for something that will never be there */
};

/* Replaces what is in `json` with {"error": reason}, and returns `status`. */
int api_error(struct json *json, int status, const char *reason);

/* A route's parameters. The first gives NULL for an absent one, and the last leaves `value` alone.
 * The last two refuse a bad one. */
const char *call_text(const struct call *call, const char *name);
bool call_require(struct call *call, const char *name, const char **text, struct error *error);
bool call_number(struct call *call, const char *name, int64_t lowest, int64_t highest,
                 int64_t *value, struct error *error);

/* Adds {a, b, winner, rule} for a round's code. */
void api_add_round(struct json *json, const char *key, char code);

/* Adds the fields `standings` and `rating_note`. */
void api_add_standings(struct json *json, struct db *db, const struct batch *batch);

/* Adds the field `remarks`. */
void api_add_remarks(struct json *json, struct db *db, const struct batch *batch);

/* Adds what a list of matches is drawn and filtered by: `batch`, `players` and `stages`. */
void api_add_match_choices(struct json *json, struct db *db, int64_t batch);

/* Adds the field `matches`, from one more row than a page holds, and returns the `after` of the
 * next page, or NUMBER_NONE. */
int64_t api_add_page(struct json *json, struct rows *rows);

/* Adds the fields that replay a match: `lead`, `after`, `codes`, `key` and `score_before`. */
void api_add_log(struct json *json, const struct buffer *log, int64_t after);

/* The same for a refereed match: `transcript`, `after`, `lines` and `stats`. Unless `reader` is
 * SIDE_NONE, they hold only the frames and that side's own lines. */
void api_add_transcript(struct json *json, const struct match *match, enum side reader,
                        int64_t after);

/* batch_routes.c */
bool route_batches(struct call *call, struct error *error);
bool route_batch(struct call *call, struct error *error);

/* card_routes.c */
bool route_games(struct call *call, struct error *error);
void route_add_cards(struct call *call);

/* replay_routes.c */
bool route_game(struct call *call, struct error *error);
bool route_moves(struct call *call, struct error *error);

/* match_routes.c */
bool route_match(struct call *call, struct error *error);
bool route_players(struct call *call, struct error *error);

/* match_list_routes.c */
bool route_matches(struct call *call, struct error *error);
bool route_match_page(struct call *call, struct error *error);
void route_add_pairing(struct call *call);

/* player.c */
bool route_player(struct call *call, struct error *error);

/* studies.c */
bool route_overview(struct call *call, struct error *error);
bool route_sweep(struct call *call, struct error *error);
bool route_overlay(struct call *call, struct error *error);

/* tournament_routes.c */
bool route_compare(struct call *call, struct error *error);
bool route_predictability(struct call *call, struct error *error);
bool route_roster(struct call *call, struct error *error);
void route_add_tournament(struct call *call);

/* trial_routes.c */
bool route_trials(struct call *call, struct error *error);

#endif
