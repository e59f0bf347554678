#include "schema/query/game_moves.h"

#include "engine/cards/trace.h"
#include "schema/db/sql.h"
#include "schema/query/deal_finder.h"

#include <stdlib.h>

/* The arguments are hidden columns. Were they called `batch` and `number`, those names would be
 * ambiguous in every join with a view. */
#define COLUMNS                                                                                    \
    "move INTEGER, player TEXT, card TEXT, taker TEXT, taken TEXT, cards_a INTEGER,"               \
    " cards_b INTEGER, on_table TEXT, of_batch HIDDEN, of_number HIDDEN,"                          \
    " PRIMARY KEY (of_batch, of_number, move)"
enum { COLUMN_BATCH = TRACE_COLUMNS, COLUMN_NUMBER };

/* What a scan is given. The last is there only if the query sets a highest move. */
enum { GIVEN_BATCH, GIVEN_NUMBER, GIVEN_LAST_MOVE, GIVEN_COUNT };

struct table {
    sqlite3_vtab base;
    sqlite3 *handle;
    struct deal_finder *spare; /* or NULL: a subquery opens a cursor for each row */
};

struct cursor {
    sqlite3_vtab_cursor base;
    struct deal_finder *finder;
    sqlite3_value *given[GIVEN_LAST_MOVE];
    struct trace trace;
    bool has_row;
};

static int complain(sqlite3_vtab *table, const char *reason)
{
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s", reason);
    return SQLITE_ERROR;
}

static int connect_table(sqlite3 *handle, void *context, int count, const char *const *words,
                         sqlite3_vtab **made, char **reason)
{
    (void)context, (void)count, (void)words, (void)reason;
    int status =
        sqlite3_declare_vtab(handle, "CREATE TABLE game_moves (" COLUMNS ") WITHOUT ROWID");
    if (status != SQLITE_OK)
        return status;
    struct table *table = memory_zeroed(1, sizeof *table);
    table->handle = handle;
    *made = &table->base;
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

/* Which of a scan's values the constraint would give, or GIVEN_COUNT. */
static int given_by(const struct sqlite3_index_constraint *constraint)
{
    bool is_equal = constraint->op == SQLITE_INDEX_CONSTRAINT_EQ;
    bool is_below = constraint->op == SQLITE_INDEX_CONSTRAINT_LE ||
                    constraint->op == SQLITE_INDEX_CONSTRAINT_LT;
    if (constraint->iColumn == TRACE_MOVE && (is_equal || is_below))
        return GIVEN_LAST_MOVE;
    return is_equal && constraint->iColumn >= COLUMN_BATCH ? constraint->iColumn - COLUMN_BATCH
                                                           : GIVEN_COUNT;
}

static int plan_scan(sqlite3_vtab *table, sqlite3_index_info *plan)
{
    (void)table;
    bool is_named[GIVEN_COUNT + 1] = {0};
    int source[GIVEN_COUNT + 1] = {-1, -1, -1};
    for (int i = 0; i < plan->nConstraint; i++) {
        int given = given_by(&plan->aConstraint[i]);
        is_named[given] = true;
        if (plan->aConstraint[i].usable && source[given] < 0)
            source[given] = i;
    }
    /* No error yet: SQLite also asks about each side of an OR, without the arguments. */
    if (!is_named[GIVEN_BATCH] || !is_named[GIVEN_NUMBER]) {
        plan->estimatedCost = 1e99;
        return SQLITE_OK;
    }
    if (source[GIVEN_BATCH] < 0 || source[GIVEN_NUMBER] < 0)
        return SQLITE_CONSTRAINT; /* SQLite then tries another order of the tables */
    for (int given = 0; given < GIVEN_COUNT && source[given] >= 0; given++)
        plan->aConstraintUsage[source[given]] =
            (struct sqlite3_index_constraint_usage){given + 1, given != GIVEN_LAST_MOVE};
    plan->estimatedRows = source[GIVEN_LAST_MOVE] >= 0 ? 10 : 500;
    plan->estimatedCost = (double)plan->estimatedRows;
    plan->orderByConsumed =
        plan->nOrderBy == 1 && plan->aOrderBy[0].iColumn == TRACE_MOVE && !plan->aOrderBy[0].desc;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **opened)
{
    struct table *table = (struct table *)base;
    struct cursor *cursor = memory_zeroed(1, sizeof *cursor);
    cursor->finder = table->spare ? table->spare : deal_finder_new(table->handle);
    table->spare = NULL;
    *opened = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
    struct cursor *cursor = (struct cursor *)base;
    for (size_t i = 0; i < COUNT_OF(cursor->given); i++)
        sqlite3_value_free(cursor->given[i]);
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
    cursor->has_row = false;
    if (count == 0)
        return complain(base->pVtab, "game_moves takes a batch and a number; where those come from "
                                     "a view, name the view first");
    for (size_t i = 0; i < COUNT_OF(cursor->given); i++) {
        sqlite3_value_free(cursor->given[i]);
        cursor->given[i] = sqlite3_value_dup(given[i]);
        if (!cursor->given[i])
            return SQLITE_NOMEM;
    }
    const struct deal *deal;
    struct error error;
    if (!deal_finder_find(cursor->finder, given[GIVEN_BATCH], given[GIVEN_NUMBER], &deal, &error))
        return complain(base->pVtab, error.text);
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
