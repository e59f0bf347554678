#include "schema/query/played_again.h"

#include "engine/cards/plain.h"
#include "schema/db/sql.h"
#include "schema/query/deal_finder.h"

#include <stdlib.h>
#include <string.h>

/* A query asks for several columns of one game in turn, and for its hands it need not be played. */
struct last_game {
    struct deal_finder *finder;
    char *batch;
    int64_t number;
    const struct deal *deal; /* NULL if there is no such game */
    bool is_played;
    struct plain_kernel plain;
    struct buffer text;
};

static bool turn_to_game(struct last_game *game, sqlite3_value *batch, sqlite3_value *number,
                         struct error *error)
{
    const char *name = (const char *)sqlite3_value_text(batch);
    if (game->deal && name && game->number == sqlite3_value_int64(number) &&
        strcmp(game->batch, name) == 0)
        return true;
    free(game->batch);
    game->batch = memory_copy_text(name);
    game->number = sqlite3_value_int64(number);
    game->is_played = false;
    return deal_finder_find(game->finder, batch, number, &game->deal, error);
}

static enum side side_of(const char *column)
{
    return strstr(column, "_a") ? SIDE_A : SIDE_B;
}

static struct value read_column(struct last_game *game, const char *column)
{
    buffer_cut(&game->text, 0);
    if (strcmp(column, "hand_a") == 0 || strcmp(column, "hand_b") == 0) {
        deal_write_hand(game->deal, side_of(column), &game->text);
        return value_text(buffer_text(&game->text));
    }
    if (!game->is_played)
        plain_play(&game->plain, game->deal, NULL, &(struct outcome){0});
    game->is_played = true;
    bool is_table = strcmp(column, "final_table") == 0;
    deal_write_pile(game->deal,
                    is_table ? &game->plain.final.table : &game->plain.final.hand[side_of(column)],
                    &game->text);
    return value_text(buffer_text(&game->text));
}

static void give_column(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    struct last_game *game = sqlite3_user_data(context);
    const char *column = (const char *)sqlite3_value_text(arguments[2]);
    struct error error;
    if (!turn_to_game(game, arguments[0], arguments[1], &error))
        sqlite3_result_error(context, error.text, -1);
    else if (game->deal && column)
        sql_give(context, read_column(game, column));
}

static void forget(void *context)
{
    struct last_game *game = context;
    deal_finder_free(game->finder);
    free(game->batch);
    buffer_destroy(&game->text);
    free(game);
}

int played_again_add(sqlite3 *handle)
{
    struct last_game *game = memory_zeroed(1, sizeof *game);
    game->finder = deal_finder_new(handle);
    return sqlite3_create_function_v2(handle, "_played_again", 3, SQLITE_UTF8, game, give_column,
                                      NULL, NULL, forget);
}

int played_again_remove(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "_played_again", 3, SQLITE_UTF8, NULL, NULL, NULL, NULL);
}
