#include "schema/enqueue.h"

#include "schema/inserter.h"
#include "schema/locks.h"
#include "schema/sweep.h"

#include <stdlib.h>

/* About as much as a bulk transaction has time to write. */
enum { STAGE_BYTES = 4 << 20, STAGE_DEALS = 32768 };

struct staged_deal {
    const struct game *game;
    int64_t max_moves;
};

/* The caller frees it. */
static char *choose_name(struct db *db, const struct request *request)
{
    if (request->batch)
        return memory_copy_text(request->batch);
    const char *kind = batch_kind_names[request->kind];
    int64_t number = sql_number(db,
                                "WITH RECURSIVE free (n) AS (SELECT 1 UNION ALL SELECT n + 1"
                                " FROM free, _batch WHERE name = ?1 || '-' || n)"
                                " SELECT max(n) FROM free",
                                value_text(kind));
    return memory_format("%s-%lld", kind, (long long)number);
}

static bool commit_batch(struct db *db, char *name, struct batch *batch, struct error *error)
{
    if (!db->failed && !batch_find(db, name, batch, error))
        sql_fail_with(db, error);
    free(name);
    return db_commit(db, error);
}

bool enqueue_batch(struct db *db, const struct request *request, struct batch *batch,
                   struct error *error)
{
    db_begin_write(db);
    char *name = choose_name(db, request);
    if (request->kind == BATCH_SHUFFLES)
        sql_run(db,
                "INSERT INTO enqueue_shuffles (batch, game, deck, games, seed, max_moves, keep,"
                " priority) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                value_text(name), request->game, request->deck, request->games, request->seed,
                request->max_moves, request->keep, request->priority);
    else if (request->kind == BATCH_ALL_DEALS)
        sql_run(db,
                "INSERT INTO enqueue_all_deals (batch, game, deck, max_moves, keep, priority)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                value_text(name), request->game, request->deck, request->max_moves, request->keep,
                request->priority);
    else
        sql_run(db,
                "INSERT INTO enqueue_tournament (batch, game, players, rounds, repeat, seed,"
                " schedule, priority, draw_margin, sprt, stages, hands, max_moves)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                value_text(name), request->game, request->players, request->rounds, request->repeat,
                request->seed, request->schedule, request->priority, request->draw_margin,
                request->sprt, request->stages, request->hands, request->max_moves);
    return commit_batch(db, name, batch, error);
}

static size_t waiting_deals(const struct stage *stage)
{
    return stage->deals.size / sizeof(struct staged_deal);
}

static struct value next_text(const char **cursor)
{
    struct value text = value_text(*cursor);
    *cursor += text.size + 1;
    return text;
}

static void write_waiting_deals(struct stage *stage)
{
    struct db *db = stage->db;
    if (!stage->lot) {
        sql_script(db, "INSERT INTO _lot DEFAULT VALUES");
        stage->lot = sqlite3_last_insert_rowid(db->handle);
        lock_stage(db, stage->lot);
    }
    const struct staged_deal *deals = (const void *)stage->deals.bytes;
    const char *cursor = stage->texts.bytes;
    struct inserter rows =
        INSERTER(db, "_deal (id, game, max_moves, label, hand_a, hand_b)", "(?,?,?,?,?,?)");
    for (size_t i = 0; i < waiting_deals(stage); i++) {
        struct value label = next_text(&cursor), hand_a = next_text(&cursor);
        struct value hand_b = next_text(&cursor);
        inserter_add(&rows, value_int((stage->lot << 32) + ++stage->count),
                     value_text(deals[i].game->name), value_count(deals[i].max_moves), label,
                     hand_a, hand_b);
    }
    inserter_finish(&rows);
    /* If the lock file was removed, a sweep may have taken the lot for abandoned. */
    if (sql_number(db, "SELECT 1 FROM _lot WHERE id = ? AND base = 0", value_int(stage->lot)) != 1)
        sql_raise(db, ERROR_FAILED, "the staged deals were swept away; enqueue them again");
    buffer_cut(&stage->deals, 0);
    buffer_cut(&stage->texts, 0);
}

bool stage_add(struct stage *stage, const struct deal *deal, const char *label, struct error *error)
{
    if (!stage->game)
        stage->game = deal->game;
    stage->mixed |= deal->game != stage->game;
    buffer_add(&stage->deals, &(struct staged_deal){deal->game, deal->max_moves},
               sizeof(struct staged_deal));
    buffer_add(&stage->texts, label, strlen(label) + 1);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        deal_write_hand(deal, side, &stage->texts);
        buffer_add(&stage->texts, "", 1);
    }
    if (stage->texts.size < STAGE_BYTES && waiting_deals(stage) < STAGE_DEALS)
        return true;
    db_begin_bulk(stage->db);
    write_waiting_deals(stage);
    return db_commit(stage->db, error);
}

bool stage_publish(struct stage *stage, const struct request *request, struct batch *batch,
                   struct error *error)
{
    struct db *db = stage->db;
    db_begin_bulk(db);
    write_waiting_deals(stage);
    char *name = choose_name(db, request);
    sql_run(db, "INSERT INTO _open_batch VALUES (?, 'deals', ?, 1, ?, NULL)", value_text(name),
            value_text(stage->game->name), request->priority);
    sql_run(db,
            "UPDATE _lot SET (batch, base) = (SELECT id, total FROM _batch WHERE name = ?)"
            " WHERE id = ?",
            value_text(name), value_int(stage->lot));
    sql_run(db, "INSERT INTO _add_deals VALUES (?, ?, ?)", value_text(name),
            value_text(stage->mixed ? "mixed" : stage->game->name), value_int(stage->count));
    stage->published = commit_batch(db, name, batch, error);
    return stage->published;
}

void stage_destroy(struct stage *stage)
{
    /* Should this fail, the next sweep will do it. */
    struct error ignored;
    if (stage->lot && !stage->published) {
        lock_end_stage(stage->db, stage->lot);
        sweep_all(stage->db, &ignored);
    }
    buffer_destroy(&stage->deals);
    buffer_destroy(&stage->texts);
}
