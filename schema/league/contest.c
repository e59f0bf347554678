#include "schema/league/contest.h"

#include "schema/db/sql.h"

#define OF_BATCH " FROM batches WHERE batch = (SELECT name FROM _batch WHERE id = ?1)"

void contest_set(struct db *db, const struct batch *batch, const struct assignment *assignment)
{
    sql_run(
        db,
        sql_text(db,
                 "UPDATE batches SET %s = ?2 WHERE batch = (SELECT name FROM _batch WHERE id = ?1)",
                 assignment->column),
        batch->id, assignment->value);
}

struct rows *contest_terms(struct db *db, int64_t batch, const char *player,
                           const struct timestamp *now)
{
    /* clang-format off */
    return sql_query(db,
        "WITH recent AS (SELECT strftime(" SQL_TIME ", submitted_at, '+1 day') AS ends"
        "  FROM _version INDEXED BY _version_of_player WHERE batch = ?1 AND player = ?2"
        "  AND NOT is_trial AND submitted_at > strftime(" SQL_TIME ", ?3, '-1 day'))"
        " SELECT ?3 AS now, closes, coalesce(closes <= ?3, 0) AS is_closed, quota,"
        " max(0, quota - (SELECT count(*) FROM recent)) AS quota_left,"
        " (SELECT ends FROM (SELECT ends, row_number() OVER (ORDER BY ends DESC) AS n FROM recent)"
        "  WHERE n = quota) AS quota_returns" OF_BATCH,
        batch, player, now->text);
    /* clang-format on */
}

enum { NOW, CLOSES, IS_CLOSED, QUOTA, QUOTA_LEFT, QUOTA_RETURNS };

void contest_expect_open(struct db *db, int64_t batch, struct asker *asker)
{
    struct rows *terms = contest_terms(db, batch, NULL, &asker->at);
    if (rows_next(terms) && rows_int(terms, IS_CLOSED) && !asker->may_be_late) {
        asker->barred = BARRED_BY_DEADLINE;
        sql_raise(db, ERROR_REFUSED, "the league closed at %s", rows_text(terms, CLOSES));
    }
    rows_close(terms);
}

void contest_expect_quota(struct db *db, int64_t batch, const char *player, struct asker *asker)
{
    if (!asker->is_entrant)
        return;
    struct rows *terms = contest_terms(db, batch, player, &asker->at);
    if (rows_next(terms) && rows_int(terms, QUOTA_LEFT) == 0) {
        asker->barred = BARRED_BY_QUOTA;
        sql_raise(db, ERROR_REFUSED, "you may hand in %s in any 24 hours, and have none left",
                  number_counted(rows_int(terms, QUOTA), "new version", "new versions").text);
        if (rows_text(terms, QUOTA_RETURNS))
            error_append(&db->error, " until %s", rows_text(terms, QUOTA_RETURNS));
    }
    rows_close(terms);
}

struct rows *contest_rules(struct db *db, int64_t batch)
{
    return sql_query(
        db, "SELECT rules, move_timeout, time_bank, match_timeout, memory, draw_margin" OF_BATCH,
        batch);
}
