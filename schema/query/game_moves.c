#include "schema/query/game_moves.h"

#include "engine/cards/trace.h"
#include "schema/db/sql.h"
#include "schema/query/deal_finder.h"
#include "schema/query/table_function.h"

#include <stdlib.h>

/* The arguments are hidden columns. Were they called `batch` and `number`, those names would be
 * ambiguous in every join with a view. */
#define COLUMNS                                                                                    \
    "move INTEGER, player TEXT, card TEXT, taker TEXT, taken TEXT, cards_a INTEGER,"               \
    " cards_b INTEGER, on_table TEXT, of_batch HIDDEN, of_number HIDDEN,"                          \
    " PRIMARY KEY (of_batch, of_number, move)"
enum { COLUMN_BATCH = TRACE_COLUMNS };

/* What a scan is given. The last is there only if the query sets a highest move. */
enum { GIVEN_BATCH, GIVEN_NUMBER, GIVEN_LAST_MOVE, GIVEN_COUNT };

struct table {
    struct table_function function;
    struct deal_finder *spare; /* or NULL: a subquery opens a cursor for each row */
};

struct cursor {
    sqlite3_vtab_cursor base;
    struct deal_finder *finder;
    sqlite3_value *given[TABLE_ARGUMENTS];
    struct trace trace;
    bool has_row;
};

static int connect_table(sqlite3 *handle, void *context, int count, const char *const *words,
                         sqlite3_vtab **made, char **reason)
{
    (void)context, (void)count, (void)words, (void)reason;
    int status = table_declare(handle, "CREATE TABLE game_moves (" COLUMNS ") WITHOUT ROWID");
    if (status != SQLITE_OK)
        return status;
    struct table *table = memory_zeroed(1, sizeof *table);
    table->function.handle = handle;
    *made = &table->function.base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *base)
{
    struct table *table = (struct table *)base;
    if (table->spare)
        deal_finder_free(table->spare);
    free(table);
    return SQLITE_OK;
}

static bool sets_last_move(const struct sqlite3_index_constraint *constraint)
{
    return constraint->usable && constraint->iColumn == TRACE_MOVE &&
           (constraint->op == SQLITE_INDEX_CONSTRAINT_EQ ||
            constraint->op == SQLITE_INDEX_CONSTRAINT_LE ||
            constraint->op == SQLITE_INDEX_CONSTRAINT_LT);
}

static int plan_scan(sqlite3_vtab *table, sqlite3_index_info *plan)
{
    (void)table;
    int status = table_plan_arguments(plan, COLUMN_BATCH);
    if (plan->idxNum != TABLE_ARGUMENTS)
        return status;
    int last = 0;
    while (last < plan->nConstraint && !sets_last_move(&plan->aConstraint[last]))
        last++;
    if (last < plan->nConstraint)
        plan->aConstraintUsage[last].argvIndex = GIVEN_LAST_MOVE + 1;
    plan->estimatedRows = last < plan->nConstraint ? 10 : 500;
    plan->estimatedCost = (double)plan->estimatedRows;
    plan->orderByConsumed =
        plan->nOrderBy == 1 && plan->aOrderBy[0].iColumn == TRACE_MOVE && !plan->aOrderBy[0].desc;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **opened)
{
    struct table *table = (struct table *)base;
    struct cursor *cursor = memory_zeroed(1, sizeof *cursor);
    cursor->finder = table->spare ? table->spare : deal_finder_new(table->function.handle);
    table->spare = NULL;
    *opened = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
    struct cursor *cursor = (struct cursor *)base;
    table_free_arguments(cursor->given);
    trace_destroy(&cursor->trace);
    struct table *table = (struct table *)base->pVtab;
    if (table->spare)
        deal_finder_free(table->spare);
    deal_finder_forget(table->spare = cursor->finder);
    free(cursor);
    return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base)
{
    struct cursor *cursor = (struct cursor *)base;
    cursor->has_row = trace_next(&cursor->trace);
    return SQLITE_OK;
}

static int start_scan(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                      sqlite3_value **given)
{
    (void)plan, (void)plan_text;
    struct cursor *cursor = (struct cursor *)base;
    struct table_function *table = (struct table_function *)base->pVtab;
    cursor->has_row = false;
    int status = table_take_arguments(table, "game_moves takes a batch and a number", count, given,
                                      cursor->given);
    if (status != SQLITE_OK)
        return status;
    const struct deal *deal;
    struct error error;
    table->is_reading = true;
    bool ok =
        deal_finder_find(cursor->finder, given[GIVEN_BATCH], given[GIVEN_NUMBER], &deal, &error);
    table->is_reading = false;
    if (!ok)
        return table_complain(base->pVtab, error.text);
    if (!deal)
        return SQLITE_OK;

    struct plain_kernel plain;
    struct outcome outcome;
    plain_play(&plain, deal, NULL, &outcome);
    int64_t last_move = outcome.moves;
    if (count == GIVEN_COUNT && sqlite3_value_type(given[GIVEN_LAST_MOVE]) == SQLITE_INTEGER)
        last_move = MINIMUM(last_move, sqlite3_value_int64(given[GIVEN_LAST_MOVE]));
    trace_start(&cursor->trace, deal, last_move);
    return next_row(base);
}

static int is_past_the_end(sqlite3_vtab_cursor *base)
{
    return !((struct cursor *)base)->has_row;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column)
{
    struct cursor *cursor = (struct cursor *)base;
    if (column >= COLUMN_BATCH)
        sqlite3_result_value(context, cursor->given[column - COLUMN_BATCH]);
    else
        sql_give(context, trace_value(&cursor->trace, (enum trace_column)column));
    return SQLITE_OK;
}

/* With no xCreate, it exists only as a function, and so is never written into a file. */
const sqlite3_module game_moves_module = {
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
