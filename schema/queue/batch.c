#include "schema/queue/batch.h"

#include "schema/db/sql.h"
#include "schema/queue/spans.h"

#include <stdio.h>

const char *const batch_state_names[] = {"queued",    "running", "paused", "done",
                                         "cancelled", "failed",  NULL};

#define SELECT_BATCH                                                                               \
    "SELECT id, name, kind, state, total, done, priority, coalesce(error, ''), identity,"          \
    " max(total, last_number, iif(part IS NULL, 0, (SELECT coalesce(max(last), 0) FROM _span"      \
    " WHERE batch = _batch.id AND role = 'share'))),"                                              \
    " schedule IS 'league', part IS NOT NULL, revision, referee IS NOT NULL, history_until,"       \
    " referee IS NOT NULL OR schedule IS NOT 'league'"                                             \
    " AND EXISTS (SELECT 1 FROM _version WHERE batch = _batch.id AND program NOT NULL),"           \
    " for_games NOT NULL, " SQL_OPEN_ENDED ", timed_until NOT NULL, found FROM _batch"             \
    " WHERE name IS NOT NULL AND "

static bool read_batch(struct db *db, struct rows *rows, struct batch *batch)
{
    if (!rows_next(rows))
        return false;
    *batch = (struct batch){.id = rows_int(rows, 0),
                            .state = (enum batch_state)sql_choice(db, rows, 3, batch_state_names),
                            .total = rows_int(rows, 4),
                            .done = rows_int(rows, 5),
                            .priority = rows_int(rows, 6),
                            .last_number = rows_int(rows, 9),
                            .takes_hand_ins = rows_int(rows, 10),
                            .is_part = rows_int(rows, 11),
                            .revision = rows_int(rows, 12),
                            .is_refereed = rows_int(rows, 13),
                            .history_until = rows_int(rows, 14),
                            .has_stored_code = rows_int(rows, 15),
                            .is_hunt = rows_int(rows, 16),
                            .is_open_ended = rows_int(rows, 17),
                            .is_timed = rows_int(rows, 18),
                            .found = rows_count(rows, 19)};
    snprintf(batch->name, sizeof batch->name, "%s", rows_text(rows, 1));
    snprintf(batch->error, sizeof batch->error, "%s", rows_text(rows, 7));
    snprintf(batch->identity, sizeof batch->identity, "%s", rows_text(rows, 8));
    struct error error;
    if (!kind_find(rows_text(rows, 2), &batch->kind, &error))
        sql_fail_with(db, &error);
    rows_close(rows);
    return batch->kind;
}

struct number_text batch_describe_done(const struct batch *batch)
{
    struct number_text done = number_grouped(batch->done);
    size_t size = strlen(done.text);
    if (!batch->is_open_ended)
        snprintf(done.text + size, sizeof done.text - size, " of %.30s",
                 number_grouped(batch->total).text);
    return done;
}

bool batch_load(struct db *db, int64_t id, struct batch *batch)
{
    return read_batch(db, sql_query(db, SELECT_BATCH "id = ?", id), batch);
}

bool batch_next(struct db *db, struct batch *batch)
{
    return read_batch(db, sql_query(db, SELECT_BATCH "id > ? ORDER BY id", batch->id), batch);
}

void batch_suggest_names(struct db *db, struct error *error)
{
    enum { MOST_LISTED = 20 };
    struct rows *names = sql_query(db,
                                   "SELECT name FROM _batch WHERE name IS NOT NULL"
                                   " ORDER BY id DESC LIMIT ?",
                                   MOST_LISTED + 1);
    int count = 0;
    for (; rows_next(names); count++)
        error_append(error, "%s%s", count ? ", " : "; choose from ",
                     count < MOST_LISTED ? rows_text(names, 0) : "... (see 'tourney status')");
    if (count == 0)
        error_append(error, "; there are none yet");
    db_check(db, error);
}

bool batch_find(struct db *db, const char *name, struct batch *batch, struct error *error)
{
    if (read_batch(db, sql_query(db, SELECT_BATCH "name = ?", name), batch))
        return true;
    error_set(error, ERROR_REFUSED, "unknown batch '%.200s'", name);
    batch_suggest_names(db, error);
    return false;
}

bool batch_find_as_typed(struct db *db, const char *name, struct batch *batch, struct error *error)
{
    return read_batch(db, sql_query(db, SELECT_BATCH "name = " SQL_BATCH_NAMED("?1"), name),
                      batch) ||
           batch_find(db, name, batch, error);
}

int64_t batch_foremost(struct db *db, int64_t skipped)
{
    int64_t id = sql_number(db,
                            "SELECT id FROM _batch WHERE " SQL_RUNNABLE
                            " ORDER BY priority DESC, id LIMIT 1 OFFSET ?",
                            skipped);
    return MAXIMUM(id, 0);
}

#define SELECT_NEWS                                                                                \
    "SELECT id, priority, revision, " SQL_RUNNABLE ", state = 'queued',"                           \
    " EXISTS (SELECT 1 FROM _check WHERE batch = id AND has_passed IS NULL) FROM _batch WHERE "

static struct batch_news news_in(struct rows *rows)
{
    return (struct batch_news){rows_int(rows, 0), rows_int(rows, 1), rows_int(rows, 2),
                               rows_int(rows, 3), rows_int(rows, 4), rows_int(rows, 5)};
}

int64_t batch_visit_news(struct db *db, int64_t since,
                         void (*visit)(void *context, struct batch_news news), void *context)
{
    struct rows *rows = since == NUMBER_NONE ? sql_open(db, SELECT_NEWS SQL_RUNNABLE, NULL, 0)
                                             : sql_query(db, SELECT_NEWS "changed > ?", since);
    while (rows_next(rows))
        visit(context, news_in(rows));
    return sql_first(sql_open(db, "SELECT changes FROM _database", NULL, 0));
}

struct batch_news batch_read_news(struct db *db, int64_t id)
{
    struct batch_news news = {.id = id};
    for (struct rows *rows = sql_query(db, SELECT_NEWS "id = ?", id); rows_next(rows);)
        news = news_in(rows);
    return news;
}

#define IN(state) (1U << (state))

/* Every change that a user may ask for. In a state of `already`, there is nothing to do. */
static const struct {
    const char *verb;
    unsigned from, already;
    enum batch_state to;
} changes[] = {
    [CHANGE_PAUSE] = {"pause", IN(STATE_QUEUED) | IN(STATE_RUNNING), IN(STATE_PAUSED),
                      STATE_PAUSED},
    [CHANGE_RESUME] = {"resume", IN(STATE_PAUSED) | IN(STATE_FAILED),
                       IN(STATE_QUEUED) | IN(STATE_RUNNING) | IN(STATE_DONE), STATE_QUEUED},
    [CHANGE_CANCEL] = {"cancel",
                       IN(STATE_QUEUED) | IN(STATE_RUNNING) | IN(STATE_PAUSED) | IN(STATE_FAILED),
                       IN(STATE_CANCELLED), STATE_CANCELLED},
};

bool batch_allows(const struct batch *batch, enum batch_change change, struct error *error)
{
    bool is_never_over = change != CHANGE_PAUSE && batch->takes_hand_ins && !batch->is_part;
    return is_never_over || IN(batch->state) & (changes[change].from | changes[change].already) ||
           error_fail(error, "cannot %s '%s': it is %s", changes[change].verb, batch->name,
                      batch_state_names[batch->state]);
}

void batch_change(struct db *db, int64_t id, enum batch_change change)
{
    struct error error;
    struct batch batch;
    if (!batch_load(db, id, &batch) || IN(batch.state) & changes[change].already)
        return;
    if (!batch_allows(&batch, change, &error))
        sql_fail_with(db, &error);
    sql_run(db,
            "UPDATE _batch SET state = ?2, error = NULL,"
            " finished_at = iif(?2 = 'cancelled', " SQL_NOW ", NULL) WHERE id = ?1",
            id, batch_state_names[changes[change].to]);
    if (change == CHANGE_CANCEL && !batch.takes_hand_ins)
        spans_clear(db, id);
}

void batch_extend(struct db *db, const struct batch *batch, int64_t games, int64_t seconds)
{
    if (batch->is_hunt)
        sql_run(db, "INSERT INTO extend_hunt (batch, games, for_seconds) VALUES (?, ?, ?)",
                batch->name, value_count(games), value_count(seconds));
    else
        sql_run(db, "INSERT INTO extend_shuffles (batch, games) VALUES (?, ?)", batch->name, games);
}

int64_t batch_revise(struct db *db, int64_t id)
{
    sql_run(db, "INSERT INTO _revise VALUES (?)", id);
    return sql_number(db, "SELECT revision FROM _batch WHERE id = ?", id);
}

int64_t batch_add_numbers(struct db *db, int64_t id, int64_t count)
{
    int64_t last = sql_number(
        db, "UPDATE _batch SET last_number = last_number + ? WHERE id = ? RETURNING last_number",
        count, id);
    if (sql_expect(db, last >= count && last <= LIMIT_GAMES, "the league's last number"))
        spans_add(db, id, SPAN_TODO, (struct span){last - count + 1, last});
    return last - count + 1;
}

int64_t batch_last_drawn(struct db *db, int64_t id)
{
    return sql_number(db, "SELECT last_number FROM _batch WHERE id = ?", id);
}

bool batch_start(struct db *db, int64_t id)
{
    if (sql_run(
            db,
            "UPDATE _version SET is_waiting = 0 WHERE batch = ? AND is_waiting = 1 AND hindrance IS NOT NULL",
            id))
        batch_revise(db, id);
    return sql_run(db,
                   "UPDATE _batch SET state = 'running', "
                   " started_at = coalesce(started_at, " SQL_NOW ")"
                   " WHERE id = ? AND " SQL_RUNNABLE,
                   id);
}

void batch_cut_short(struct db *db, int64_t id)
{
    spans_clear(db, id);
    sql_run(db, "UPDATE _batch SET total = done WHERE id = ?", id);
}

bool batch_finish(struct db *db, int64_t id)
{
    return sql_run(db,
                   "UPDATE _batch SET state = 'done', error = NULL, finished_at = " SQL_NOW
                   " WHERE id = ?1"
                   " AND NOT EXISTS (SELECT 1 FROM _span WHERE batch = ?1 AND role = 'todo')",
                   id);
}

bool batch_fail(struct db *db, int64_t id, const char *reason)
{
    return sql_run(db,
                   "UPDATE _batch SET state = 'failed', error = ?, finished_at = " SQL_NOW
                   " WHERE id = ? AND " SQL_RUNNABLE,
                   reason, id);
}

void batch_hide(struct db *db, int64_t id)
{
    sql_run(db, "UPDATE _batch SET name = NULL, state = 'cancelled' WHERE id = ?", id);
}
