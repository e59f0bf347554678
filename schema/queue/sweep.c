#include "schema/queue/sweep.h"

#include "schema/db/locks.h"
#include "schema/db/sql.h"

/* Deletes the owner's first rows, up to a bound on the second column of the key. */
#define DELETE_SOME(table, owner, key, rows)                                                       \
    "DELETE FROM " table " WHERE " owner " = ?1 AND " key " <= (SELECT max(" key ") FROM"          \
    " (SELECT " key " FROM " table " WHERE " owner " = ?1 ORDER BY " key " LIMIT " #rows "))"

/* The same, where the owner is the upper half of a row's id. */
#define DELETE_SOME_IDS(table, rows)                                                               \
    "DELETE FROM " table " WHERE id IN (SELECT id FROM " table                                     \
    " WHERE id > ?1 << 32 AND id < (?1 + 1) << 32 LIMIT " #rows ")"

static const char *const batch_deletions[] = {
    DELETE_SOME("_outcome", "batch", "number", 4000),
    DELETE_SOME("_position", "batch", "number", 200),
    DELETE_SOME_IDS("_given", 200),
    DELETE_SOME("_bot_log", "batch", "number", 20),
    DELETE_SOME("_failure", "batch", "number", 200),
    DELETE_SOME("_length", "batch", "moves", 4000),
    DELETE_SOME("_match", "batch", "number", 1000),
    DELETE_SOME("_round_log", "batch", "number", 500),
    DELETE_SOME("_match_stat", "batch", "number", 1000),
    DELETE_SOME("_score", "batch", "player", 2000),
    DELETE_SOME("_pairing", "batch", "stage", 2000),
    DELETE_SOME("_entrant", "batch", "id", 200),
    DELETE_SOME("_player", "batch", "name", 200),
    DELETE_SOME("_check", "batch", "number", 2000),
    DELETE_SOME("_fixture", "batch", "number", 2000),
    DELETE_SOME("_moment", "batch", "moment", 2000),
    DELETE_SOME("_version", "batch", "entrant", 1), /* and with it perhaps a program */
    DELETE_SOME("_tuning", "batch", "id", 200),
    DELETE_SOME("_tuned", "batch", "entrant", 2000),
    DELETE_SOME("_roster", "batch", "player", 200),
    "DELETE FROM _contest WHERE batch = ?",
    "DELETE FROM _notable WHERE batch = ?",
    "DELETE FROM _span WHERE batch = ?",
    "UPDATE _lot SET batch = NULL, base = NULL WHERE batch = ?",
    "DELETE FROM _batch WHERE id = ?",
};

static const char *const lot_deletions[] = {
    "UPDATE _lot SET base = NULL WHERE id = ? AND base IS NOT NULL",
    DELETE_SOME_IDS("_deal", 500),
    "DELETE FROM _lot WHERE id = ?",
};

/* Ids are never 0. */
static int64_t find_deleted_batch(struct db *db)
{
    int64_t id = sql_first(sql_open(db, "SELECT id FROM _batch WHERE name IS NULL", NULL, 0));
    return MAXIMUM(id, 0);
}

static int64_t find_abandoned_lot(struct db *db)
{
    struct rows *lots =
        sql_open(db, "SELECT id, base IS NULL FROM _lot WHERE batch IS NULL", NULL, 0);
    int64_t id = 0;
    while (!id && rows_next(lots))
        if (rows_int(lots, 1) || !lock_import_is_held(db, rows_int(lots, 0)))
            id = rows_int(lots, 0);
    rows_close(lots);
    return id;
}

bool sweep_is_needed(struct db *db)
{
    return find_deleted_batch(db) || find_abandoned_lot(db);
}

/* Repeats each statement until it changes nothing, for as long as the lease lasts. */
static void delete_in_order(struct db *db, const char *const *statements, size_t count, int64_t id)
{
    for (size_t i = 0; id && i < count && !db_lease_is_over(db);)
        if (sql_run(db, statements[i], id) == 0)
            i++;
}

bool sweep_some(struct db *db, struct error *error)
{
    db_begin_write(db);
    for (int64_t batch; !db_lease_is_over(db) && (batch = find_deleted_batch(db));)
        delete_in_order(db, batch_deletions, COUNT_OF(batch_deletions), batch);
    for (int64_t lot; !db_lease_is_over(db) && (lot = find_abandoned_lot(db));)
        delete_in_order(db, lot_deletions, COUNT_OF(lot_deletions), lot);
    return db_commit(db, error);
}

bool sweep_all(struct db *db, struct error *error)
{
    while (sweep_is_needed(db))
        if (!sweep_some(db, error))
            return false;
    return db_check(db, error);
}
