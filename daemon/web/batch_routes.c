/* The list of batches, and one batch. */
#include "daemon/web/json_rows.h"
#include "daemon/web/route.h"
#include "schema/query/replay.h"
#include "schema/query/stats.h"
#include "schema/query/status.h"

bool route_batches(struct call *call, struct error *error)
{
    json_rows(call->json, NULL, report_settings(call->db, EVERY_BATCH));
    return db_check(call->db, error);
}

bool route_batch(struct call *call, struct error *error)
{
    struct db *db = call->db;
    struct json *json = call->json;
    int64_t id = call->batch.id;
    json_open(json, NULL, '{');
    json_row(json, "batch", report_settings(db, id));
    json_row(json, "stats", report_stats(db, id));
    if (replay_is_cards(db, &call->batch))
        route_add_cards(call);
    if (kind_has_matches(call->batch.kind))
        route_add_tournament(call);
    json_value(json, "last_number", call->batch.last_number);
    json_close(json, '}');
    return db_check(db, error);
}
