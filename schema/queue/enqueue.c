#include "schema/queue/enqueue.h"

#include "schema/db/sql.h"
#include "schema/queue/programs.h"

#include <stdlib.h>

/* The caller frees it. A name is not free while it begins those of a sweep; '0' follows '/'. */
static char *choose_name(struct db *db, const struct request *request)
{
    if (request->batch)
        return memory_copy_text(request->batch);
    const char *kind = request->kind->name;
    int64_t number =
        sql_number(db,
                   "WITH RECURSIVE free (n) AS (SELECT 1 UNION ALL SELECT n + 1"
                   " FROM free WHERE EXISTS (SELECT 1 FROM _batch WHERE name = ?1 || '-' || n"
                   " OR name > ?1 || '-' || n || '/' AND name < ?1 || '-' || n || '0'))"
                   " SELECT max(n) FROM free",
                   kind);
    return memory_format("%s-%lld", kind, (long long)number);
}

static bool commit_batch(struct db *db, char *name, struct batch *batch, struct error *error)
{
    if (!db->failed && !batch_find(db, name, batch, error))
        sql_fail_with(db, error);
    free(name);
    return db_commit(db, error);
}

static void insert_batch(struct db *db, const struct request *request, const char *name)
{
    struct value values[1 + SETTING_COUNT] = {value_text(name)};
    size_t count = 1;
    struct buffer columns = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (setting_applies(&batch_settings[i], request->kind)) {
            buffer_format(&columns, ", %s", batch_settings[i].name);
            values[count++] = request->settings[i];
        }
    }
    sql_insert(db, sql_text(db, "%s (batch%s)", request->kind->view, columns.bytes), values, count);
    buffer_destroy(&columns);
}

bool enqueue_batch(struct db *db, const struct request *request, struct batch *batch,
                   struct error *error)
{
    db_begin_write(db);
    char *name = choose_name(db, request);
    char *key = request->referee ? programs_key(request->referee) : NULL;
    struct request whole = *request;
    if (key) {
        programs_store(db, key, request->referee);
        whole.settings[SETTING_REFEREE] = value_text(key);
    }
    insert_batch(db, &whole, name);
    free(key);
    return commit_batch(db, name, batch, error);
}

/* The caller frees it. A blank name stays blank, for the view to refuse. */
static char *name_for_deck(const char *sweep, const char *deck)
{
    if (!sweep[strspn(sweep, " ")])
        return memory_copy_text(sweep);
    return memory_format("%s%s%s", sweep, sweep[strlen(sweep) - 1] == '/' ? "" : "/", deck);
}

bool enqueue_decks(struct db *db, const struct request *request, char *const *decks,
                   struct batch_list *batches, struct error *error)
{
    db_begin_write(db);
    char *sweep = choose_name(db, request);
    struct request each = *request;
    for (; *decks && !db->failed; decks++) {
        char *name = name_for_deck(sweep, *decks);
        each.settings[SETTING_DECK] = value_text(*decks);
        insert_batch(db, &each, name);
        if (db->failed && db->error.kind == ERROR_REFUSED)
            error_append(&db->error, " (at '%s')", name);
        struct rows *rows = sql_query(db, "SELECT id, seed FROM _batch WHERE name = ?", name);
        while (rows_next(rows)) {
            batch_list_add(batches, rows_int(rows, 0));
            each.settings[SETTING_SEED] = value_int(rows_int(rows, 1));
        }
        free(name);
    }
    free(sweep);
    return db_commit(db, error);
}

struct rows *enqueue_receipt(struct db *db, int64_t batch)
{
    return sql_query(
        db, "SELECT name AS batch, kind, game, deck, seed, total FROM _batch WHERE id = ?", batch);
}

bool enqueue_lot(struct db *db, const struct request *request, const struct lot *lot,
                 struct batch *batch, struct error *error)
{
    char *name = choose_name(db, request);
    sql_run(db, "INSERT INTO _open_batch VALUES (?, 'deals', ?, 1, ?, NULL)", name, lot->game->name,
            request->settings[SETTING_PRIORITY]);
    sql_run(db,
            "UPDATE _lot SET (batch, base) = (SELECT id, total FROM _batch WHERE name = ?)"
            " WHERE id = ?",
            name, lot->id);
    sql_run(
        db,
        "UPDATE _batch SET total = total + ?, game = iif(game = ?, game, 'mixed') WHERE name = ?",
        lot->count, lot->mixed ? "mixed" : lot->game->name, name);
    return commit_batch(db, name, batch, error);
}
