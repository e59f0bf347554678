#include "schema/query/dealt.h"

#include "schema/db/functions.h"
#include "schema/db/sql.h"
#include "schema/query/deal_finder.h"
#include "schema/query/game_moves.h"
#include "schema/query/predictability_table.h"
#include "schema/query/table_function.h"

#include <stdlib.h>

/* Data under a negative key lasts for the whole statement, even where the arguments are not
 * constant. SQLite's JSON functions rely on that; without it we would only be slower. */
enum { FINDER_KEY = -0x54524E59 };

/* The user data of dealt_a() or dealt_b(), on one connection. */
struct hand_function {
    enum side side;
    bool is_reading; /* so that it is not called from within itself */
};

static void give_hand(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    struct hand_function *function = sqlite3_user_data(context);
    if (function->is_reading) {
        sqlite3_result_error(context, FUNCTION_CALLS_ITSELF, -1);
        return;
    }
    struct deal_finder *kept = sqlite3_get_auxdata(context, FINDER_KEY);
    struct deal_finder *finder = kept ? kept : deal_finder_new(sqlite3_context_db_handle(context));
    const struct deal *deal;
    struct error error;
    function->is_reading = true;
    bool ok = deal_finder_find(finder, arguments[0], arguments[1], &deal, &error);
    function->is_reading = false;
    if (!ok) {
        sqlite3_result_error(context, error.text, -1);
    } else if (deal) {
        struct buffer hand = {0};
        deal_write_hand(deal, function->side, &hand);
        sql_give(context, value_text(buffer_text(&hand)));
        buffer_destroy(&hand);
    }
    if (!kept) /* last, because SQLite may free it at once */
        sqlite3_set_auxdata(context, FINDER_KEY, finder, deal_finder_free);
}

/* It is not deterministic, because a batch can be made anew under its name. */
static int add_hand_function(sqlite3 *handle, const char *name, enum side side)
{
    struct hand_function *function = memory_zeroed(1, sizeof *function);
    function->side = side;
    return sqlite3_create_function_v2(handle, name, 2, SQLITE_UTF8 | SQLITE_INNOCUOUS, function,
                                      give_hand, NULL, NULL, free);
}

int dealt_add_functions(sqlite3 *handle)
{
    int status = sqlite3_create_module(handle, "game_moves", &game_moves_module, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_create_module(handle, "predictability", &predictability_module, NULL);
    if (status == SQLITE_OK)
        status = add_hand_function(handle, "dealt_a", SIDE_A);
    return status == SQLITE_OK ? add_hand_function(handle, "dealt_b", SIDE_B) : status;
}

int dealt_extend_host(sqlite3 *handle)
{
    int status = functions_add_nfc(handle);
    return status == SQLITE_OK ? dealt_add_functions(handle) : status;
}
