#include "schema/query/user_query.h"

#include "schema/db/sql.h"
#include "schema/query/dealt.h"
#include "schema/query/played_again.h"

#include <stdlib.h>
#include <strings.h>

static bool is_harmless_pragma(const char *name, const char *argument)
{
    static const char *const with_argument[] = {"table_info", "table_xinfo", "table_list",
                                                "index_list", "index_info",  "integrity_check",
                                                "quick_check"};
    for (size_t i = 0; i < COUNT_OF(with_argument); i++)
        if (strcasecmp(name, with_argument[i]) == 0)
            return true;
    return !argument && strcasecmp(name, "wal_checkpoint") != 0;
}

/* SQLite calls these read-only, but ATTACH can create a file and a PRAGMA can act. */
static int authorise(void *context, int action, const char *first, const char *second,
                     const char *database, const char *trigger)
{
    (void)context;
    (void)database;
    (void)trigger;
    bool acts =
        action == SQLITE_ATTACH || (action == SQLITE_PRAGMA && !is_harmless_pragma(first, second));
    return acts ? SQLITE_DENY : SQLITE_OK;
}

static bool has_statement(struct db *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    bool found =
        sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL) != SQLITE_OK || statement;
    sqlite3_finalize(statement);
    return found;
}

/* Any `text` is its first parameter. */
static struct rows *query_about(struct db *db, const char *sql, const char *text,
                                struct error *error)
{
    if (dealt_add_functions(db->handle) != SQLITE_OK)
        sql_fail(db);
    sqlite3_set_authorizer(db->handle, authorise, NULL);
    sqlite3_stmt *statement = NULL;
    const char *rest = "";
    int status = sqlite3_prepare_v2(db->handle, sql, -1, &statement, &rest);
    if (statement && text)
        sqlite3_bind_text(statement, 1, text, -1, SQLITE_TRANSIENT);
    struct rows *rows = sql_adopt(db, statement);
    if (status == SQLITE_AUTH || (statement && !sqlite3_stmt_readonly(statement)))
        error_set(error, ERROR_REFUSED, "'tourney sql' is read-only; to insert, use sqlite3");
    else if (status != SQLITE_OK)
        error_set(error, status == SQLITE_ERROR ? ERROR_REFUSED : ERROR_FAILED, "%s",
                  sqlite3_errmsg(db->handle));
    else if (!statement || has_statement(db, rest))
        error_set(error, ERROR_REFUSED, "give exactly one SQL statement");
    else
        return rows;
    return NULL;
}

struct rows *report_query(struct db *db, const char *sql, struct error *error)
{
    return query_about(db, sql, NULL, error);
}

static enum keep read_keep(struct db *db, const struct batch *batch)
{
    struct rows *rows = sql_query(db, "SELECT keep FROM _batch WHERE id = ?", batch->id);
    enum keep keep = KEEP_OUTCOMES;
    while (rows_next(rows))
        keep = (enum keep)sql_choice(db, rows, 0, keep_names);
    return keep;
}

static bool is_only_an_order(const char *condition)
{
    return strncasecmp(condition + strspn(condition, " \t\n"), "ORDER", strlen("ORDER")) == 0;
}

/* Hides a view behind one of the same name that lacks nothing. SQLite computes only the columns
 * that are read. */
/* clang-format off */
#define FILLED(column) \
    ", CAST(coalesce(" column ", _played_again(batch, number, '" column "')) AS TEXT) AS " column
#define FILLED_VIEW(view) \
    view " AS NOT MATERIALIZED (" \
    "SELECT batch, number, game, label, max_moves, winner, ending, moves, tricks, cycle_length" \
    FILLED("hand_a") FILLED("hand_b") FILLED("final_a") FILLED("final_b") FILLED("final_table") \
    " FROM %s." view ")"
#define FILLED_VIEWS "WITH " FILLED_VIEW("card_games") ", " FILLED_VIEW("notable_games")
/* clang-format on */

/* The batch is chosen in a subquery, so that no OR in the condition reaches another's games. */
static struct rows *query_numbers(struct db *db, const struct batch *batch, const char *condition,
                                  struct error *error)
{
    const char *views = db->is_overlaid ? "temp" : "main";
    char *sql = memory_format(
        FILLED_VIEWS " SELECT number"
                     " FROM (SELECT * FROM card_games WHERE batch = ? ORDER BY number)"
                     " AS card_games %s%s",
        views, views, condition && !is_only_an_order(condition) ? "WHERE " : "",
        condition ? condition : "");
    struct rows *rows = query_about(db, sql, batch->name, error);
    free(sql);
    return rows;
}

static void read_numbers(struct rows *rows, int64_t most, struct selection *selection)
{
    for (size_t room = 0; (int64_t)selection->count < most && rows_next(rows);) {
        if (selection->count == room)
            selection->numbers =
                memory_resize(selection->numbers, room = 2 * room + 16, sizeof(int64_t));
        selection->numbers[selection->count++] = rows_int(rows, 0);
    }
    rows_close(rows);
}

bool selection_load(struct db *db, const struct batch *batch, const char *condition, int64_t most,
                    struct selection *selection, struct error *error)
{
    *selection = (struct selection){.keep = read_keep(db, batch)};
    if (played_again_add(db->handle) != SQLITE_OK)
        sql_fail(db);
    struct rows *rows = query_numbers(db, batch, condition, error);
    if (rows)
        read_numbers(rows, most, selection);
    if (played_again_remove(db->handle) != SQLITE_OK)
        sql_fail(db);
    return rows ? db_check(db, error) : error_within(error, "the condition");
}
