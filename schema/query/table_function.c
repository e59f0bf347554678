#include "schema/query/table_function.h"

#include "engine/base/error.h"

int table_declare(sqlite3 *handle, const char *create_table)
{
    int status = sqlite3_declare_vtab(handle, create_table);
    return status == SQLITE_OK ? sqlite3_vtab_config(handle, SQLITE_VTAB_INNOCUOUS) : status;
}

int table_plan_arguments(sqlite3_index_info *plan, int first_column)
{
    bool is_named[TABLE_ARGUMENTS] = {0};
    int source[TABLE_ARGUMENTS] = {-1, -1};
    for (int i = 0; i < plan->nConstraint; i++) {
        int argument = plan->aConstraint[i].iColumn - first_column;
        if (argument < 0 || argument >= TABLE_ARGUMENTS ||
            plan->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ)
            continue;
        is_named[argument] = true;
        if (plan->aConstraint[i].usable && source[argument] < 0)
            source[argument] = i;
    }
    /* No error yet: SQLite also asks about each side of an OR, without the arguments. */
    if (!is_named[0] || !is_named[1]) {
        plan->estimatedCost = 1e99;
        return SQLITE_OK;
    }
    if (source[0] < 0 || source[1] < 0)
        return SQLITE_CONSTRAINT; /* SQLite then tries another order of the tables */
    for (int argument = 0; argument < TABLE_ARGUMENTS; argument++)
        plan->aConstraintUsage[source[argument]] =
            (struct sqlite3_index_constraint_usage){argument + 1, true};
    plan->idxNum = TABLE_ARGUMENTS;
    return SQLITE_OK;
}

int table_take_arguments(struct table_function *table, const char *takes, int count,
                         sqlite3_value **given, sqlite3_value *kept[TABLE_ARGUMENTS])
{
    if (count == 0) {
        struct error error;
        error_set(&error, ERROR_REFUSED, "%s; where those come from a view, name the view first",
                  takes);
        return table_complain(&table->base, error.text);
    }
    if (table->is_reading)
        return table_complain(&table->base, FUNCTION_CALLS_ITSELF);
    table_free_arguments(kept);
    for (int i = 0; i < TABLE_ARGUMENTS; i++)
        kept[i] = sqlite3_value_dup(given[i]);
    return kept[0] && kept[1] ? SQLITE_OK : SQLITE_NOMEM;
}

void table_free_arguments(sqlite3_value *kept[TABLE_ARGUMENTS])
{
    for (int i = 0; i < TABLE_ARGUMENTS; i++)
        sqlite3_value_free(kept[i]);
}

int table_complain(sqlite3_vtab *table, const char *reason)
{
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s", reason);
    return SQLITE_ERROR;
}
