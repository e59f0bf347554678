/* A tournament's tables, two of its players compared, and one foreseen. */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "schema/league/versions.h"
#include "schema/query/compare.h"
#include "schema/query/matches.h"
#include "schema/query/player.h"
#include "schema/query/predictability.h"
#include "schema/query/remarks.h"
#include "schema/query/standings.h"

enum { MOST_IN_CROSSTABLE = 64, MOST_SUBMISSIONS = 20, MOST_TWINS = 200 };

/* About a second's work, during which other requests wait. */
enum { MOST_ROUNDS_WATCHED = 10000000 };

void api_add_standings(struct json *json, struct db *db, const struct batch *batch)
{
    struct standings standings;
    report_standings(db, batch, API_MOST_RATED_LIVE, RANKS_FOR_ALL, &standings);
    json_rows(json, "standings", standings.rows);
    json_value(json, "rating_note", *standings.note ? standings.note : NULL);
    standings_destroy(&standings);
}

void api_add_remarks(struct json *json, struct db *db, const struct batch *batch)
{
    struct remarks remarks;
    remarks_load(db, batch, &remarks);
    json_open(json, "remarks", '{');
    json_value(json, "verdict", remarks.verdict);
    json_value(json, "rules", remarks.rules);
    json_value(json, "unfinished", remarks.unfinished);
    json_value(json, "uncounted", remarks.uncounted);
    json_close(json, '}');
    remarks_destroy(&remarks);
}

void route_add_tournament(struct call *call)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    api_add_standings(json, db, &call->batch);
    json_row(json, "duel", report_duel(db, id));
    json_rows(json, "head_to_head", report_head_to_head(db, id, MOST_IN_CROSSTABLE));
    json_rows(json, "pairings", report_pairings(db, id));
    json_rows(json, "matches",
              matches_list(db, id, &(struct match_filter){0}, 0, API_LISTED_MATCHES));
    api_add_remarks(json, db, &call->batch);
    json_rows(json, "submissions",
              versions_report(db, id, 0, VERSIONS_OF_LEAGUE, MOST_SUBMISSIONS));
}

bool route_roster(struct call *call, struct error *error)
{
    struct standings standings;
    json_open(call->json, NULL, '{');
    report_roster(call->db, &call->batch, API_MOST_RATED_LIVE, RANKS_FOR_ALL, &standings);
    json_rows(call->json, "roster", standings.rows);
    standings_destroy(&standings);
    json_rows(call->json, "twins", versions_twins(call->db, call->batch.id, MOST_TWINS));
    json_close(call->json, '}');
    return db_check(call->db, error);
}

static void add_object(struct json *json, const char *const *names, const struct value *values,
                       size_t count)
{
    json_open(json, NULL, '{');
    for (size_t column = 0; column < count; column++)
        json_value(json, names[column], values[column]);
    json_close(json, '}');
}

static void add_comparison(struct json *json, const struct comparison *comparison)
{
    json_sentence(json, "heading", compare_heading(comparison));
    json_sentence(json, "caveat", compare_caveat(comparison));
    json_value(json, "has_history", value_int(comparison->has_history));
    json_open(json, "verdicts", '[');
    for (enum measure measure = 0; comparison->count && measure < comparison->measures; measure++)
        json_sentence(json, NULL, compare_verdict(comparison, measure));
    json_close(json, ']');
    json_open(json, "rows", '[');
    for (size_t row = 0; comparison->count && row <= comparison->count; row++) {
        struct value values[COMPARE_COLUMNS];
        compare_row(comparison, row, values);
        add_object(json, compare_columns, values, COMPARE_COLUMNS);
    }
    json_close(json, ']');
}

bool route_compare(struct call *call, struct error *error)
{
    const char *one, *other;
    int64_t history = 0;
    if (!call_require(call, "one", &one, error) || !call_require(call, "other", &other, error) ||
        !call_number(call, "history", 0, 1, &history, error))
        return false;
    struct comparison comparison;
    bool ok = compare_load(call->db, &call->batch, one, other, history, &comparison, error);
    if (ok) {
        json_open(call->json, NULL, '{');
        json_row(call->json, "batch", player_batch(call->db, call->batch.id));
        add_comparison(call->json, &comparison);
        json_rows(call->json, "choices", compare_choices(call->db, call->batch.id, &comparison));
        json_close(call->json, '}');
    }
    compare_destroy(&comparison);
    return ok && db_check(call->db, error);
}

static void add_predictability(struct json *json, const struct predictability *answer)
{
    const struct version *version = &answer->version;
    json_open(json, NULL, '{');
    json_value(json, "player", version->player);
    json_value(json, "version", version->number ? value_int(version->number) : value_null());
    json_sentence(json, "verdict", predictability_verdict(answer));
    json_value(json, "is_partial", answer->is_partial);
    json_open(json, "rows", '[');
    for (size_t row = 0; row < answer->count; row++) {
        struct value values[PREDICTABILITY_COLUMNS];
        predictability_values(answer, row, values);
        add_object(json, predictability_columns, values, PREDICTABILITY_COLUMNS);
    }
    json_close(json, ']');
    json_close(json, '}');
}

bool route_predictability(struct call *call, struct error *error)
{
    struct predictability_question question = {.opponent = call_text(call, "opponent"),
                                               .most_rounds = MOST_ROUNDS_WATCHED};
    if (!call_require(call, "player", &question.player, error))
        return false;
    struct predictability answer;
    bool ok = predictability_load(call->db, &call->batch, question, &answer, error);
    if (ok)
        add_predictability(call->json, &answer);
    predictability_destroy(&answer);
    return ok;
}
