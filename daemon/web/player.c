#include "daemon/web/player.h"

#include "daemon/web/api.h"
#include "daemon/web/json_rows.h"
#include "schema/query/matches.h"
#include "schema/query/player.h"
#include "schema/query/replay.h"
#include "schema/query/standings.h"
#include "schema/results/history.h"
#include "schema/results/scores.h"

enum { MOST_FORFEITS = 50, MOST_LOGS = 20 };

static void add_own_standing(struct json *json, struct db *db, const struct batch *batch,
                             const char *player)
{
    struct standings standings;
    report_standing_of(db, batch, player, API_MOST_RATED_LIVE, &standings);
    json_row(json, "standing", standings.rows);
    standings_destroy(&standings);
}

void player_add_results(struct json *json, struct db *db, const struct batch *batch,
                        const struct version *version)
{
    int64_t id = batch->id;
    int entrant = version->entrant;
    json_value(json, "player", version->player);
    json_value(json, "version", version->number ? value_int(version->number) : value_null());
    json_row(json, "batch", player_batch(db, id));
    json_rows(json, "ratings", history_of_player(db, id, entrant));
    json_rows(json, "opponents", player_opponents(db, id, entrant));
    json_rows(json, "forfeits", player_matches(db, id, entrant, PLAYER_FORFEITS, MOST_FORFEITS));
}

void player_add_highlights(struct json *json, struct db *db, const struct batch *batch,
                           const struct version *version)
{
    int64_t id = batch->id;
    int entrant = version->entrant;
    json_rows(json, "closest", player_matches(db, id, entrant, PLAYER_CLOSEST, PLAYER_REPLAYS));
    json_rows(json, "worst", player_matches(db, id, entrant, PLAYER_WORST, PLAYER_REPLAYS));
    json_rows(json, "logs", player_logs(db, id, entrant, MOST_LOGS));
}

/* What can be had from totals and indexes, and so is quick enough to keep live. */
bool route_player(struct call *call, struct error *error)
{
    const char *player;
    struct version version;
    if (!call_require(call, "player", &player, error) ||
        !matches_check_filter(call->db, &call->batch, &(struct match_filter){0}, error) ||
        !versions_find(call->db, &call->batch, player, &version, error))
        return false;
    json_open(call->json, NULL, '{');
    player_add_results(call->json, call->db, &call->batch, &version);
    add_own_standing(call->json, call->db, &call->batch, version.player);
    json_value(call->json, "players", scores_players(call->db, call->batch.id));
    api_add_remarks(call->json, call->db, &call->batch);
    json_rows(call->json, "versions",
              versions_report(call->db, call->batch.id, version.entrant, VERSIONS_OF_PLAYER,
                              PLAYER_VERSIONS));
    json_close(call->json, '}');
    return db_check(call->db, error);
}

bool player_add_match(struct json *json, struct db *db, const struct batch *batch,
                      const struct version *version, int64_t number, int64_t after,
                      struct error *error)
{
    struct replay_match replay;
    if (!replay_load_match(db, batch, number, &replay, error))
        return false;
    for (struct rows *row = player_match(db, batch->id, version->entrant, number);
         rows_next(row);) {
        json_columns(json, row);
        if (batch->is_refereed)
            api_add_transcript(json, &replay.match,
                               replay.match.player[SIDE_A] == version->entrant ? SIDE_A : SIDE_B,
                               after);
        else
            api_add_log(json, &replay.match.log, after);
    }
    json_rows(json, "logs", player_match_log(db, batch->id, version->entrant, number));
    match_destroy(&replay.match);
    return db_check(db, error);
}
