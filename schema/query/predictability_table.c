#include "schema/query/predictability_table.h"

#include "schema/db/sql.h"
#include "schema/query/predictability.h"
#include "schema/query/table_function.h"

#include <stdlib.h>

enum { GIVEN_BATCH, GIVEN_PLAYER };

/* The opponent cannot be in the key, since SQLite would take it never to be NULL. */
enum { COLUMN_ROW_INDEX = PREDICTABILITY_COLUMNS + TABLE_ARGUMENTS };

struct cursor {
    sqlite3_vtab_cursor base;
    sqlite3_value *given[TABLE_ARGUMENTS];
    struct predictability answer;
    size_t row;
};

static int connect_table(sqlite3 *handle, void *context, int count, const char *const *words,
                         sqlite3_vtab **made, char **reason)
{
    (void)context, (void)count, (void)words, (void)reason;
    struct buffer sql = {0};
    buffer_add_text(&sql, "CREATE TABLE predictability (");
    for (size_t i = 0; i < PREDICTABILITY_COLUMNS; i++)
        buffer_format(&sql, "%s, ", predictability_columns[i]);
    buffer_add_text(&sql, "of_batch HIDDEN, of_player HIDDEN, row_index HIDDEN,"
                          " PRIMARY KEY (of_batch, of_player, row_index)) WITHOUT ROWID");
    int status = table_declare(handle, sql.bytes);
    buffer_destroy(&sql);
    if (status != SQLITE_OK)
        return status;
    struct table_function *table = memory_zeroed(1, sizeof *table);
    table->handle = handle;
    *made = &table->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table)
{
    free(table);
    return SQLITE_OK;
}

/* A scan reads every match, so it should be the outer loop wherever it can. */
static int plan_scan(sqlite3_vtab *table, sqlite3_index_info *plan)
{
    (void)table;
    plan->estimatedCost = 1e9;
    return table_plan_arguments(plan, PREDICTABILITY_COLUMNS);
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **opened)
{
    (void)table;
    struct cursor *cursor = memory_zeroed(1, sizeof *cursor);
    *opened = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
    struct cursor *cursor = (struct cursor *)base;
    table_free_arguments(cursor->given);
    predictability_destroy(&cursor->answer);
    free(cursor);
    return SQLITE_OK;
}

static bool load(sqlite3 *handle, const char *name, const char *player,
                 struct predictability *answer, struct error *error)
{
    struct db db = {.handle = handle,
                    .path = memory_copy_text(sqlite3_db_filename(handle, "main"))};
    db.is_overlaid = sql_first(sql_open(&db, "PRAGMA user_version", NULL, 0)) < FORMAT_VERSION;
    struct batch batch;
    bool ok = batch_find(&db, name, &batch, error) &&
              predictability_load(&db, &batch, (struct predictability_question){.player = player},
                                  answer, error);
    if (!ok && error->kind == ERROR_DAMAGED)
        error_append(error, "; is this a Tourney database? 'tourney init' upgrades an older one");
    sql_forget_all(&db);
    free(db.path);
    return ok;
}

static int start_scan(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                      sqlite3_value **given)
{
    (void)plan, (void)plan_text;
    struct cursor *cursor = (struct cursor *)base;
    struct table_function *table = (struct table_function *)base->pVtab;
    predictability_destroy(&cursor->answer);
    cursor->row = 0;
    int status = table_take_arguments(table, "predictability takes a batch and a player", count,
                                      given, cursor->given);
    if (status != SQLITE_OK)
        return status;
    const char *batch = (const char *)sqlite3_value_text(given[GIVEN_BATCH]);
    const char *player = (const char *)sqlite3_value_text(given[GIVEN_PLAYER]);
    struct error error;
    table->is_reading = true;
    bool ok = !batch || !player || load(table->handle, batch, player, &cursor->answer, &error);
    table->is_reading = false;
    return ok ? SQLITE_OK : table_complain(base->pVtab, error.text);
}

static int next_row(sqlite3_vtab_cursor *base)
{
    ((struct cursor *)base)->row++;
    return SQLITE_OK;
}

static int is_past_the_end(sqlite3_vtab_cursor *base)
{
    const struct cursor *cursor = (struct cursor *)base;
    return cursor->row >= cursor->answer.count;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column)
{
    const struct cursor *cursor = (struct cursor *)base;
    struct value values[PREDICTABILITY_COLUMNS];
    predictability_values(&cursor->answer, cursor->row, values);
    if (column == COLUMN_ROW_INDEX)
        sqlite3_result_int64(context, (int64_t)cursor->row);
    else if (column >= PREDICTABILITY_COLUMNS)
        sqlite3_result_value(context, cursor->given[column - PREDICTABILITY_COLUMNS]);
    else if (values[column].type == VALUE_REAL)
        sqlite3_result_double(context, values[column].real);
    else
        sql_give(context, values[column]);
    return SQLITE_OK;
}

const sqlite3_module predictability_module = {
    .xConnect = connect_table,
    .xDisconnect = disconnect_table,
    .xBestIndex = plan_scan,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = start_scan,
    .xNext = next_row,
    .xEof = is_past_the_end,
    .xColumn = give_column,
};
