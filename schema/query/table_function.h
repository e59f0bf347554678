/* For schema/ only: what our table functions share. Each takes two arguments, which are its first
 * hidden columns, and does nothing but read the connection's database. */
#ifndef SCHEMA_QUERY_TABLE_FUNCTION_H
#define SCHEMA_QUERY_TABLE_FUNCTION_H

#include <sqlite3.h>
#include <stdbool.h>

enum { TABLE_ARGUMENTS = 2 };

/* A file's own views could otherwise have a function call itself until the stack ran out. */
#define FUNCTION_CALLS_ITSELF "this database's views call a Tourney function from within itself"

struct table_function {
    sqlite3_vtab base;
    sqlite3 *handle;
    bool is_reading; /* so that it is not called from within itself */
};

/* For xConnect: declares the columns, and lets a view use the function under any trusted_schema. */
int table_declare(sqlite3 *handle, const char *create_table);

/* For xBestIndex: asks for the arguments, which begin at that column, and sets idxNum to how many
 * xFilter will get. */
int table_plan_arguments(sqlite3_index_info *plan, int first_column);

/* For xFilter: keeps copies of the arguments, for xColumn to give back, and returns SQLite's
 * status. It refuses a call from within the function, and one with no arguments, saying what it
 * `takes`. */
int table_take_arguments(struct table_function *table, const char *takes, int count,
                         sqlite3_value **given, sqlite3_value *kept[TABLE_ARGUMENTS]);
void table_free_arguments(sqlite3_value *kept[TABLE_ARGUMENTS]);

/* Returns SQLITE_ERROR. */
int table_complain(sqlite3_vtab *table, const char *reason);

#endif
