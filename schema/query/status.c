#include "schema/query/status.h"

#include "engine/batch/settings.h"
#include "schema/db/sql.h"
#include "schema/league/versions.h"

#define ACTIVITY(part) "iif(" SQL_RUNNABLE ", activity(id, priority, '" part "'), NULL)"
/* clang-format off */
#define WAITING_FOR \
    "(SELECT group_concat(what, '; ') FROM (SELECT " ACTIVITY("waiting_for") " AS what" \
    " UNION ALL SELECT " SQL_HINDRANCE " WHERE " SQL_RUNNABLE "))"
#define PROGRESS \
    "round(" ACTIVITY("rate") ", 1) AS rate," \
    " (SELECT round(min(it), 1) FROM (SELECT (total - done) / " ACTIVITY("rate") " AS it" \
    "  WHERE NOT " SQL_OPEN_ENDED " UNION ALL SELECT " SQL_TIME_LEFT " WHERE " ACTIVITY("rate") "))" \
    " AS seconds_left," \
    " iif(referee IS NULL, done - wins_a - wins_b - draws, 0) AS failures, error," \
    " " WAITING_FOR " AS waiting_for, " ACTIVITY("playing") " AS playing," \
    " round(seconds, 3) AS seconds, iif(referee IS NULL, NULL, voids) AS voids"
/* clang-format on */
#define CHOSEN_BATCHES "name IS NOT NULL AND id BETWEEN ?1 AND iif(?1, ?1, 1 << 62)"

struct rows *report_status(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT name AS batch, kind, game, state, priority, done, total,"
                     " " SQL_PERCENT " AS percent, " PROGRESS ", " SQL_OPEN_ENDED
                     " AS is_open_ended"
                     " FROM _batch WHERE " CHOSEN_BATCHES " ORDER BY id",
                     batch);
}

struct rows *report_settings(struct db *db, int64_t batch)
{
    struct buffer settings = {0};
    settings_list_stored(&settings);
    const char *sql = sql_text(
        db,
        "SELECT name AS batch, kind, state, total, done, created_at, started_at,"
        " finished_at, sprt_verdict, rating_note%s, " PROGRESS
        ", history_until, closes, quota, found, " SQL_PERCENT " AS percent, " SQL_OPEN_ENDED
        " AS is_open_ended"
        " FROM (SELECT id, name, wins_a, wins_b, draws, for_games, timed_from, timed_until FROM _batch) AS _batch"
        " CROSS JOIN batches ON name = batch WHERE " CHOSEN_BATCHES " ORDER BY id",
        settings.bytes);
    buffer_destroy(&settings);
    return sql_query(db, sql, batch);
}
