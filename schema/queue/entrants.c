#include "schema/queue/entrants.h"

#include "engine/throws/strategy.h"
#include "schema/db/sql.h"

struct entrant entrants_read(struct db *db, const struct plan *plan, struct rows *rows, int column)
{
    struct entrant entrant = {.name = memory_copy_text(rows_text(rows, column)),
                              .hand = memory_copy_text(rows_text(rows, column + 1)),
                              .program = memory_copy_text(rows_text(rows, column + 2)),
                              .protocol = memory_copy_text(rows_text(rows, column + 3)),
                              .args = memory_copy_text(rows_text(rows, column + 4))};
    entrant.is_bot = entrant.program || plan_is_refereed(plan) ||
                     (!plan->game->cards && !strategy_find(entrant.name));
    struct error error;
    if (!plan->game->cards && !entrant.is_bot &&
        !strategy_check(entrant.name, plan->game->signs, &error))
        sql_fail_with(db, &error);
    return entrant;
}

void entrants_load_game(struct db *db, int64_t batch, struct plan *plan)
{
    struct rows *rows =
        sql_query(db,
                  "SELECT game, sprt_elo0 IS NOT NULL, sprt_elo0, sprt_elo1, referee IS NOT NULL,"
                  " rank_by IS 'score' FROM _batch WHERE id = ?",
                  batch);
    while (rows_next(rows)) {
        struct error error;
        plan->game = &refereed_game;
        if (!rows_int(rows, 4) && !game_find(rows_text(rows, 0), GAME_ANY, &plan->game, &error))
            sql_fail_with(db, &error);
        plan->ranks_by_score = rows_int(rows, 5);
        plan->has_sprt = rows_int(rows, 1);
        plan->sprt = (struct sprt){rows_real(rows, 2), rows_real(rows, 3)};
    }
}

void entrants_copy(const struct batch_copy *copy)
{
#define COPIED "id, name, hand, is_ranked, seeding"
    sql_copy(sql_query(copy->home, "SELECT ?, " COPIED " FROM _entrant WHERE batch = ?",
                       copy->part_id, copy->home_id),
             copy->part, "_entrant (batch, " COPIED ")");
#define VERSION_COPIED                                                                             \
    "entrant, player, number, state, program, protocol, args, submitted_at, is_trial, asked, has_passed, tuning, is_listed"
    sql_copy(sql_query(copy->home, "SELECT ?, " VERSION_COPIED " FROM _version WHERE batch = ?",
                       copy->part_id, copy->home_id),
             copy->part, "_version (batch, " VERSION_COPIED ")");
}
