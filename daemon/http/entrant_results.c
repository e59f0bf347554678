/* What an entrant reads. It comes from the queries behind a player's own report. */
#include "daemon/http/memo.h"
#include "daemon/http/visit.h"
#include "daemon/web/json_rows.h"
#include "daemon/web/player.h"
#include "schema/query/player.h"
#include "schema/results/scores.h"

bool entrant_find_version(struct visit *visit, struct version *version, struct error *error)
{
    struct call *call = &visit->call;
    int64_t number = 0;
    return call_number(call, "version", 1, INT64_MAX, &number, error) &&
           (versions_find_own(call->db, call->batch.id, visit->player, number, version) ||
            visit_refuse(visit, API_NOT_FOUND, error, "%s",
                         number ? "you have no such version" : "you have handed in nothing yet"));
}

static void add_only_row(struct json *json, struct rows *rows)
{
    while (rows_next(rows))
        json_columns(json, rows);
}

/* Adds `versions`, and the current one's `rank`. */
static void add_versions(struct visit *visit)
{
    struct call *call = &visit->call;
    struct version version = {0};
    int64_t rank = NUMBER_NONE;
    versions_find_own(call->db, call->batch.id, visit->player, 0, &version);
    struct rows *rows = versions_report(call->db, call->batch.id, version.entrant,
                                        VERSIONS_FOR_OWNER, PLAYER_VERSIONS);
    json_open(call->json, "versions", '[');
    while (rows_next(rows)) {
        json_object(call->json, NULL, rows);
        rank = MAXIMUM(rank, rows_count_of(rows, "rank"));
    }
    json_close(call->json, ']');
    json_value(call->json, "rank", value_count(rank));
}

bool entrant_me(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    int64_t id = call->batch.id;
    json_value(call->json, "player", visit->player);
    json_row(call->json, "batch", player_batch(call->db, id));
    add_only_row(call->json, contest_terms(call->db, id, visit->player, &visit->asker.at));
    json_value(call->json, "most_bytes", ENTRANT_MOST_BYTES);
    json_value(call->json, "players", scores_players(call->db, id));
    add_versions(visit);
    return db_check(call->db, error);
}

bool entrant_rules(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    add_only_row(call->json, contest_rules(call->db, call->batch.id));
    return db_check(call->db, error);
}

static void add_table(struct call *call)
{
    json_row(call->json, "batch", player_batch(call->db, call->batch.id));
    api_add_standings(call->json, call->db, &call->batch);
    api_add_remarks(call->json, call->db, &call->batch);
}

bool entrant_standings(struct visit *visit, struct error *error)
{
    return memo_add(visit->tables, &visit->call, add_table, error);
}

bool entrant_results(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    struct version version;
    if (!entrant_find_version(visit, &version, error))
        return false;
    player_add_results(call->json, call->db, &call->batch, &version);
    player_add_highlights(call->json, call->db, &call->batch, &version);
    return true;
}

bool entrant_matches(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    struct version version;
    if (!entrant_find_version(visit, &version, error))
        return false;
    int64_t next =
        api_add_page(call->json, player_match_page(call->db, call->batch.id, version.entrant,
                                                   call_text(call, "opponent"), call->after,
                                                   API_LISTED_MATCHES + 1));
    json_value(call->json, "next", value_count(next));
    return true;
}

bool entrant_match(struct visit *visit, struct error *error)
{
    struct call *call = &visit->call;
    const char *given;
    struct version version;
    if (!call_require(call, "number", &given, error) ||
        !call_number(call, "number", 1, INT64_MAX, &call->number, error))
        return false;
    if (!versions_find_in_match(call->db, call->batch.id, visit->player, call->number, &version))
        return visit_refuse(visit, API_NOT_FOUND, error, "you have played no match of that number");
    return player_add_match(call->json, call->db, &call->batch, &version, call->number, call->after,
                            error);
}
