#include "schema/query/status.h"

#include "engine/batch/settings.h"
#include "schema/db/sql.h"
#include "schema/league/versions.h"

#define ACTIVITY(part) "iif(" SQL_RUNNABLE ", activity(id, priority, '" part "'), NULL)"
/* clang-format off */
#define WAITING_FOR \
    "(SELECT group_concat(what, '; ') FROM (SELECT " ACTIVITY("waiting_for") " AS what" \
    " UNION ALL SELECT " SQL_HINDRANCE " WHERE " SQL_RUNNABLE "))"
/* A hunt ends at whichever of its limits it comes to first, and these are NULL if it has none. */
#define PERCENT \
    "(SELECT CAST(max(it) AS INTEGER) / 10.0 FROM (SELECT 1000.0 * done / total AS it" \
    " WHERE NOT " SQL_OPEN_ENDED \
    " UNION ALL SELECT 1000 - 1000.0 * " SQL_TIME_LEFT " / (timed_until - timed_from)))"
#define SECONDS_LEFT \
    "(SELECT round(min(it), 1) FROM (SELECT (total - done) / " ACTIVITY("rate") " AS it" \
    " WHERE NOT " SQL_OPEN_ENDED " UNION ALL SELECT " SQL_TIME_LEFT " WHERE " ACTIVITY("rate") "))"
#define PROGRESS \
    "round(" ACTIVITY("rate") ", 1) AS rate, " SECONDS_LEFT " AS seconds_left," \
    " iif(referee IS NULL, done - wins_a - wins_b - draws, 0) AS failures, error," \
    " " WAITING_FOR " AS waiting_for, " ACTIVITY("playing") " AS playing," \
    " round(seconds, 3) AS seconds, iif(referee IS NULL, NULL, voids) AS voids"
/* clang-format on */
#define CHOSEN_BATCHES "name IS NOT NULL AND id BETWEEN ?1 AND iif(?1, ?1, 1 << 62)"

struct rows *report_status(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT name AS batch, kind, game, state, priority, done, total,"
                     " " PERCENT " AS percent, " PROGRESS ", " SQL_OPEN_ENDED " AS is_open_ended"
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
        ", history_until, closes, quota, found, " PERCENT " AS percent, " SQL_OPEN_ENDED
        " AS is_open_ended"
        " FROM (SELECT id, name, wins_a, wins_b, draws, for_games, timed_from, timed_until FROM _batch) AS _batch"
        " CROSS JOIN batches ON name = batch WHERE " CHOSEN_BATCHES " ORDER BY id",
        settings.bytes);
    buffer_destroy(&settings);
    return sql_query(db, sql, batch);
}

#define COUNT_IN(state) " count(*) FILTER (WHERE state = '" state "') AS " state ","

/* total() cannot overflow, as sum() would with a few batches of all deals. Among hunts, totals say
 * little, and each batch counts the same. Their clocks may run together or in turn, so several give
 * no time. */
struct rows *report_progress(struct db *db, const char *ids)
{
    /* clang-format off */
    return sql_query(db,
        "WITH member AS MATERIALIZED ("
        " SELECT id, position, state, done, total, for_games, " SQL_RUNNABLE " AS is_runnable,"
        " timed_until IS NOT NULL OR " SQL_OPEN_ENDED " AS may_stop_short, " PERCENT " AS percent,"
        " " ACTIVITY("rate") " AS rate, " SECONDS_LEFT " AS seconds_left,"
        " " WAITING_FOR " AS waiting_for, " ACTIVITY("playing") " AS playing"
        " FROM (SELECT key AS position, value FROM json_each(?1))"
        " CROSS JOIN _batch ON id = value WHERE name IS NOT NULL),"
        " foremost AS (SELECT * FROM member ORDER BY is_runnable DESC, position LIMIT 1)"
        " SELECT count(*) AS batches," COUNT_IN("queued") COUNT_IN("running") COUNT_IN("paused")
        COUNT_IN("done") COUNT_IN("cancelled") COUNT_IN("failed")
        " (SELECT id FROM foremost) AS foremost,"
        " (SELECT state FROM member"
        "  ORDER BY instr('running queued failed paused cancelled done', state)) AS state,"
        " CAST(iif(count(for_games), sum(round(10 * percent)) / count(*),"
        "          1000.0 * total(done) / max(total(total), 1)) AS INTEGER) / 10.0 AS percent,"
        " round(sum(rate), 1) AS rate,"
        " CASE WHEN sum(is_runnable) = 1 THEN max(seconds_left)"
        "      WHEN NOT max(is_runnable AND may_stop_short)"
        "      THEN round(total(is_runnable * (total - done)) / sum(rate), 1) END AS seconds_left,"
        " iif(count(rate), NULL, (SELECT waiting_for FROM foremost)) AS waiting_for,"
        " (SELECT playing FROM foremost) AS playing"
        " FROM member",
        ids);
    /* clang-format on */
}
