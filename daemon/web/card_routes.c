/* A card batch's lengths and lists, and the search for its games. */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "engine/base/text.h"
#include "engine/cards/plain.h"
#include "schema/query/games.h"
#include "schema/query/histogram.h"
#include "schema/query/replay.h"
#include "schema/query/stats.h"

void route_add_cards(struct call *call)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    json_rows(json, "histogram", report_histogram(db, id, API_HISTOGRAM_BINS));
    json_rows(json, "longest", report_notable(db, id, false, API_LISTED_GAMES));
    json_rows(json, "endless", report_notable(db, id, true, API_LISTED_GAMES));
    json_rows(json, "failures", report_failures(db, id, API_LISTED_GAMES));
}

/* Leaves `chosen` alone if the parameter is absent. */
static bool choose(struct call *call, const char *name, const char *const *choices,
                   const char **chosen, struct error *error)
{
    const char *text = call_text(call, name);
    int choice = 0;
    call->is_malformed = text && !text_choose(text, choices, name, &choice, error);
    if (text)
        *chosen = choices[choice];
    return !call->is_malformed;
}

static bool read_filter(struct call *call, struct game_filter *filter, struct error *error)
{
    const char *winner = NULL, *ending = NULL;
    *filter = (struct game_filter){.label = call_text(call, "label"), .max_moves = INT64_MAX};
    if (!choose(call, "winner", (const char *[]){"A", "B", "draw", NULL}, &winner, error) ||
        !choose(call, "ending", (const char *[]){"won", "limit", "endless", NULL}, &ending, error))
        return false;
    for (enum verdict each = VERDICT_A; each <= VERDICT_ENDLESS; each++)
        if ((!winner || strcmp(winner, side_name(verdict_winner(each))) == 0) &&
            (!ending || strcmp(ending, verdict_ending(each)) == 0))
            filter->verdicts |= 1U << each;
    return call_number(call, "min_moves", 0, INT64_MAX, &filter->min_moves, error) &&
           call_number(call, "max_moves", 0, INT64_MAX, &filter->max_moves, error);
}

bool route_games(struct call *call, struct error *error)
{
    struct game_filter filter;
    int64_t before = 0;
    if (!read_filter(call, &filter, error) ||
        !call_number(call, "before", 1, INT64_MAX, &before, error) ||
        !replay_check_cards(call->db, &call->batch, error))
        return false;
    struct game_page page;
    games_search(call->db, call->batch.id, &filter, before ? before : call->after, before, &page);

    struct json *json = call->json;
    json_open(json, NULL, '{');
    json_open(json, "games", '[');
    for (size_t i = 0; i < page.count; i++)
        json_row(json, NULL, games_row(call->db, &call->batch, page.numbers[i]));
    json_close(json, ']');
    json_value(json, "next", value_count(page.next));
    json_value(json, "matching", value_count(page.matching));
    const char *label_is = page.has_exact_label ? "whole" : "part";
    json_value(json, "label_is", filter.label ? label_is : NULL);
    json_close(json, '}');
    return db_check(call->db, error);
}
