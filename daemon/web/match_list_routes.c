/* A tournament's matches, filtered and a page at a time. */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "schema/query/matches.h"
#include "schema/query/player.h"

#include <stdlib.h>

static bool read_filter(struct call *call, struct match_filter *filter, struct error *error)
{
    int64_t forfeits = 0, current = 0;
    *filter = (struct match_filter){.player = call_text(call, "player"),
                                    .opponent = call_text(call, "opponent")};
    if (!call_number(call, "stage", 1, INT64_MAX, &filter->stage, error) ||
        !call_number(call, "tuning", 1, INT64_MAX, &filter->tuning, error) ||
        !call_number(call, "current", 0, 1, &current, error) ||
        !call_number(call, "forfeits", 0, 1, &forfeits, error))
        return false;
    filter->forfeits = forfeits;
    filter->current = current;
    return true;
}

/* A batch of another kind has an empty list. */
bool route_matches(struct call *call, struct error *error)
{
    struct match_filter filter;
    if (!read_filter(call, &filter, error) ||
        ((filter.player || filter.opponent) &&
         !matches_check_filter(call->db, &call->batch, &filter, error)))
        return false;
    json_rows(call->json, NULL,
              matches_list(call->db, call->batch.id, &filter, call->after, API_LISTED_MATCHES));
    return db_check(call->db, error);
}

void api_add_match_choices(struct json *json, struct db *db, int64_t batch)
{
    json_row(json, "batch", player_batch(db, batch));
    json_open(json, "players", '[');
    for (struct rows *names = matches_players(db, batch); rows_next(names);)
        json_value(json, NULL, rows_value(names, 0));
    json_close(json, ']');
    json_value(json, "stages", matches_stages(db, batch));
}

int64_t api_add_page(struct json *json, struct rows *rows)
{
    int64_t last = NUMBER_NONE;
    int count = 0;
    json_open(json, "matches", '[');
    while (rows_next(rows) && ++count <= API_LISTED_MATCHES) {
        last = rows_int_of(rows, "number");
        json_object(json, NULL, rows);
    }
    json_close(json, ']');
    rows_close(rows);
    return count > API_LISTED_MATCHES ? last : NUMBER_NONE;
}

bool route_match_page(struct call *call, struct error *error)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    struct match_filter filter;
    if (!read_filter(call, &filter, error) ||
        !matches_check_filter(db, &call->batch, &filter, error))
        return false;
    json_open(json, NULL, '{');
    api_add_match_choices(json, db, id);
    json_row(json, "score", matches_score(db, id, &filter));
    int64_t next =
        api_add_page(json, matches_list(db, id, &filter, call->after, API_LISTED_MATCHES + 1));
    int64_t earlier = matches_count_back(db, id, &filter, call->after, API_LISTED_MATCHES);
    json_value(json, "previous", earlier == NUMBER_NONE ? value_null() : value_int(earlier - 1));
    json_value(json, "next", value_count(next));
    json_close(json, '}');
    return db_check(db, error);
}

static void add_pairing(struct call *call, const char *key, const struct match_filter *pair)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    json_open(json, key, '{');
    for (struct rows *score = matches_score(db, id, pair); rows_next(score);)
        json_columns(json, score);
    json_value(json, "previous",
               value_count(matches_count_back(db, id, pair, call->number - 1, 1)));
    json_value(json, "next", value_count(matches_next(db, id, pair, call->number)));
    json_close(json, '}');
}

static void add_version_pairing(struct call *call, struct rows *match)
{
    char *a =
        memory_format("%s@%s", rows_text_of(match, "player_a"), rows_text_of(match, "version_a"));
    char *b =
        memory_format("%s@%s", rows_text_of(match, "player_b"), rows_text_of(match, "version_b"));
    add_pairing(call, "version_pairing",
                &(struct match_filter){.player = a,
                                       .opponent = b,
                                       .tuning = rows_int_of(match, "tuning"),
                                       .current = call->number > call->batch.history_until});
    free(a);
    free(b);
}

void route_add_pairing(struct call *call)
{
    struct rows *match = matches_one(call->db, call->batch.id, call->number);
    if (!rows_next(match)) {
        json_value(call->json, "pairing", value_null());
        return;
    }
    add_pairing(call, "pairing",
                &(struct match_filter){.player = rows_text_of(match, "player_a"),
                                       .opponent = rows_text_of(match, "player_b")});
    if (rows_text_of(match, "version_a") && rows_text_of(match, "version_b"))
        add_version_pairing(call, match);
    rows_close(match);
}
