#include "schema/queue/spans.h"

#include "schema/db/sql.h"

static struct value role_value(enum span_role role)
{
    return value_text(role == SPAN_TODO ? "todo" : "share");
}

static bool find_span(struct db *db, int64_t batch, enum span_role role, int64_t after,
                      struct span *span)
{
    struct rows *rows = sql_query(
        db, "SELECT first, last FROM _span WHERE batch = ? AND role = ? AND last > ? ORDER BY last",
        batch, role_value(role), after);
    if (!rows_next(rows))
        return false;
    span->last = sql_within(rows, 1, 1, INT64_MAX);
    span->first = sql_within(rows, 0, 1, span->last);
    rows_close(rows);
    return !db->failed;
}

bool spans_next(struct db *db, int64_t batch, enum span_role role, int64_t after, struct span *span)
{
    if (!find_span(db, batch, role, after, span))
        return false;
    span->first = MAXIMUM(span->first, after + 1);
    return true;
}

bool spans_hold(struct db *db, int64_t batch, struct span span)
{
    struct span around;
    return find_span(db, batch, SPAN_TODO, span.last - 1, &around) && around.first <= span.first;
}

int64_t spans_size(struct db *db, int64_t batch, enum span_role role)
{
    return sql_number(
        db, "SELECT coalesce(sum(last - first + 1), 0) FROM _span WHERE batch = ? AND role = ?",
        batch, role_value(role));
}

void spans_add(struct db *db, int64_t batch, enum span_role role, struct span span)
{
    if (span_size(span) > 0)
        sql_run(db, "INSERT INTO _span (batch, role, first, last) VALUES (?, ?, ?, ?)", batch,
                role_value(role), span.first, span.last);
}

void spans_take(struct db *db, int64_t batch, struct span span)
{
    struct span around;
    if (!find_span(db, batch, SPAN_TODO, span.last - 1, &around) || around.first > span.first) {
        sql_raise(db, ERROR_DAMAGED, "game %s would be stored twice",
                  number_grouped(span.first).text);
        return;
    }
    sql_run(db, "DELETE FROM _span WHERE batch = ? AND role = 'todo' AND last = ?", batch,
            around.last);
    spans_add(db, batch, SPAN_TODO, (struct span){around.first, span.first - 1});
    spans_add(db, batch, SPAN_TODO, (struct span){span.last + 1, around.last});
}

void spans_clear(struct db *db, int64_t batch)
{
    sql_run(db, "DELETE FROM _span WHERE batch = ? AND role = 'todo'", batch);
}
