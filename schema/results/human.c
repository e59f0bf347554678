#include "schema/results/human.h"

#include "engine/throws/strategy.h"
#include "schema/db/sql.h"
#include "schema/queue/batch.h"
#include "schema/results/ledger.h"
#include "schema/results/scores.h"

static int enter(struct db *db, int64_t batch, const char *name)
{
    int64_t id =
        sql_number(db, "SELECT id FROM _entrant WHERE batch = ? AND name = ?", batch, name);
    if (id != NUMBER_NONE)
        return (int)id;
    id = scores_players(db, batch);
    sql_run(db, "INSERT INTO _entrant (batch, id, name) VALUES (?, ?, ?)", batch, id, name);
    return (int)id;
}

bool human_store(struct db *db, struct human_match *played, struct error *error)
{
    struct ledger ledger = ledger_begin(db);
    int64_t batch = sql_number(db,
                               "INSERT INTO _batch (name, kind, game, schedule)"
                               " VALUES ('human-' || ?1, 'tournament', ?1, 'gauntlet')"
                               " ON CONFLICT DO UPDATE SET error = NULL RETURNING id",
                               played->game->name);
    int64_t number =
        sql_number(db, "UPDATE _batch SET total = total + 1 WHERE id = ? RETURNING total", batch);

    struct match match = played->match;
    match.stage = 1;
    match.player[SIDE_A] = enter(db, batch, HUMAN_PLAYER);
    match.player[SIDE_B] = enter(db, batch, played->opponent);
    ledger_add(&ledger, batch, &(struct plan){.kind = &tournament_kind, .game = played->game},
               &(struct chunk){.first = number, .count = 1, .matches = &match});

    struct scores scores;
    struct ratings ratings;
    scores_load(db, batch, &scores);
    rating_fit(&scores.table, RATING_MEAN, NULL, &ratings);
    scores_store_ratings(db, batch, &scores, &ratings);
    scores_destroy(&scores);
    batch_finish(db, batch);
    if (!ledger_commit(&ledger, error))
        return false;
    played->number = number;
    return true;
}
