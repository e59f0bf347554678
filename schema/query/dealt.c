#include "schema/query/dealt.h"

#include "schema/db/sql.h"
#include "schema/query/deal_finder.h"
#include "schema/query/game_moves.h"

/* Data under a negative key lasts for the whole statement, even where the arguments are not
 * constant. SQLite's JSON functions rely on that; without it we would only be slower. */
enum { FINDER_KEY = -0x54524E59 };

/* The function's user data is the side. */
static void give_hand(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const enum side *side = sqlite3_user_data(context);
    struct deal_finder *kept = sqlite3_get_auxdata(context, FINDER_KEY);
    struct deal_finder *finder = kept ? kept : deal_finder_new(sqlite3_context_db_handle(context));
    const struct deal *deal;
    struct error error;
    if (!deal_finder_find(finder, arguments[0], arguments[1], &deal, &error)) {
        sqlite3_result_error(context, error.text, -1);
    } else if (deal) {
        struct buffer hand = {0};
        deal_write_hand(deal, *side, &hand);
        sql_give(context, value_text(buffer_text(&hand)));
        buffer_destroy(&hand);
    }
    if (!kept) /* last, because SQLite may free it at once */
        sqlite3_set_auxdata(context, FINDER_KEY, finder, deal_finder_free);
}

int dealt_add_functions(sqlite3 *handle)
{
    static const char *const names[] = {"dealt_a", "dealt_b"};
    static const enum side sides[] = {SIDE_A, SIDE_B};
    int status = sqlite3_create_module(handle, "game_moves", &game_moves_module, NULL);
    for (size_t i = 0; status == SQLITE_OK && i < COUNT_OF(sides); i++)
        status = sqlite3_create_function(handle, names[i], 2, SQLITE_UTF8, (void *)&sides[i],
                                         give_hand, NULL, NULL);
    return status;
}
