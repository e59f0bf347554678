#include "schema/queue/load.h"

#include "engine/batch/settings.h"
#include "schema/db/sql.h"
#include "schema/queue/seeds.h"
#include "schema/queue/setups.h"

static struct rows *query_settings(struct db *db, int64_t batch)
{
    struct buffer columns = {0};
    settings_list_stored(&columns);
    const char *sql = sql_text(db, "SELECT kind%s FROM _batch WHERE id = ?", columns.bytes);
    buffer_destroy(&columns);
    return sql_query(db, sql, batch);
}

void load_plan(struct db *db, int64_t batch, struct plan *plan)
{
    *plan = (struct plan){0};
    struct rows *rows = query_settings(db, batch);
    if (!rows_next(rows)) {
        sql_raise(db, ERROR_REFUSED, "the batch has been deleted");
        return;
    }
    for (const struct setting *each = batch_settings; each < batch_settings + SETTING_COUNT; each++)
        if (each->field)
            *setting_field(each, plan) =
                sql_optional(rows, rows_column(rows, each->stored), each->lowest, each->highest);
    plan->keep = (enum keep)sql_choice(db, rows, rows_column(rows, "keep"), keep_names);
    struct error error;
    const char *schedule = rows_text_of(rows, "schedule");
    bool known = kind_find(rows_text(rows, 0), &plan->kind, &error) &&
                 (!kind_has_matches(plan->kind) ||
                  schedule_find(schedule ? schedule : "", &plan->schedule, &error));
    rows_close(rows);
    if (!known)
        sql_fail_with(db, &error);
    else if (setups_of(plan)->complete_plan)
        setups_of(plan)->complete_plan(db, batch, plan);
}

struct notable_bar load_notable_bar(struct db *db, int64_t batch)
{
    struct notable_bar bar = NOTABLE_BAR_NONE;
    for (int endless = 0; endless < 2; endless++) {
        struct rows *last = sql_query(db,
                                      "SELECT moves, number FROM _notable"
                                      " WHERE batch = ? AND endless = ?"
                                      " ORDER BY moves DESC, number LIMIT 1 OFFSET ?",
                                      batch, endless, NOTABLE_COUNT - 1);
        while (rows_next(last))
            *(endless ? &bar.last_endless_number : &bar.least_moves) = rows_int(last, endless);
    }
    return bar;
}

bool load_find_next(struct db *db, int64_t batch, const struct plan *plan,
                    const struct cursor *cursor, struct span *span)
{
    if (setups_of(plan)->find_next)
        return setups_of(plan)->find_next(db, batch, cursor, span);
    if (!spans_next(db, batch, SPAN_TODO, cursor->number, span))
        return false;
    span->last = span->first + MINIMUM(span_size(*span), cursor->most) - 1;
    return true;
}

void load_referee(struct db *db, int64_t batch, struct referee *referee)
{
    *referee = (struct referee){0};
    struct rows *rows = sql_query(db,
                                  "SELECT game, referee, referee_args, seed_line, referee_timeout"
                                  " FROM _batch WHERE id = ? AND referee IS NOT NULL",
                                  batch);
    while (rows_next(rows))
        *referee = (struct referee){.game = memory_copy_text(rows_text(rows, 0)),
                                    .program = memory_copy_text(rows_text(rows, 1)),
                                    .args = memory_copy_text(rows_text(rows, 2)),
                                    .reads_seed = sql_within(rows, 3, 0, 1),
                                    .timeout = sql_within(rows, 4, 1, LIMIT_MOVE_MS)};
    sql_expect(db, referee->program, "its referee is missing");
}

void load_chunk(struct db *db, int64_t batch, const struct plan *plan, struct span span,
                struct chunk *chunk)
{
    chunk_init(chunk, plan, span.first, (size_t)span_size(span));
    if (setups_of(plan)->load)
        chunk->count = setups_of(plan)->load(db, batch, plan, chunk);
    if (chunk->count == 0)
        sql_raise(db, ERROR_REFUSED, "the setup of game %s is missing from the database",
                  number_grouped(span.first).text);
    if (plan_is_refereed(plan))
        load_referee(db, batch, &chunk->referee);
    if (plan_plays_cards(plan))
        chunk->bar = load_notable_bar(db, batch);
}

bool load_check(struct db *db, int64_t batch, const struct plan *plan, const struct cursor *cursor,
                struct chunk *chunk)
{
    *chunk = (struct chunk){0};
    if (!setups_of(plan)->load_check ||
        !setups_of(plan)->load_check(db, batch, plan, cursor, chunk))
        return false;
    if (plan_is_refereed(plan))
        load_referee(db, batch, &chunk->referee);
    return !db->failed;
}

/* Stands for a match's lap and for all that its two versions are. */
static int64_t digest_match(const struct plan *plan, const struct chunk *chunk, size_t index)
{
    int64_t seeds[2];
    seeds_draw(plan, chunk->matches[index].stage, chunk_entrant(chunk, plan, index, SIDE_A),
               chunk_entrant(chunk, plan, index, SIDE_B), seeds);
    return seeds[SIDE_A];
}

bool load_agrees(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk)
{
    struct chunk now;
    if (chunk->matches->stage == 0) {
        load_check(db, batch, plan, &(struct cursor){.number = chunk->first - 1}, &now);
    } else {
        chunk_init(&now, plan, chunk->first, chunk->count);
        now.count = setups_of(plan)->load(db, batch, plan, &now);
        if (plan_is_refereed(plan))
            load_referee(db, batch, &now.referee);
    }
    bool agrees = now.first == chunk->first && now.count == chunk->count &&
                  referee_is_same(&now.referee, &chunk->referee);
    for (size_t i = 0; agrees && i < now.count; i++)
        agrees = digest_match(plan, &now, i) == digest_match(plan, chunk, i) &&
                 memcmp(now.matches[i].player, chunk->matches[i].player,
                        sizeof now.matches->player) == 0;
    chunk_destroy(&now);
    return agrees;
}
