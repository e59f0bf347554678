#include "schema/queue/import.h"

#include "schema/db/inserter.h"
#include "schema/db/locks.h"
#include "schema/db/wal.h"
#include "schema/queue/sweep.h"

#include <pthread.h>
#include <stdlib.h>

/* About as much as a transaction has time to write, and the log has room for. */
enum { LOAD_BYTES = 3 << 20, LOAD_DEALS = 24576, DEALS_A_SYNC = 2048 };

struct load {
    size_t count;
    struct {
        const struct game *game;
        int64_t max_moves;
    } deals[LOAD_DEALS];
    struct buffer texts; /* for each deal, a label and two hands */
};

/* One load is filled while a thread writes the other. */
struct import {
    struct db *db;
    struct lot lot;
    struct load loads[2], *filling, *writing;
    pthread_t thread;
    bool published, failed;
    struct error error;
};

struct import *import_new(struct db *db)
{
    struct import *import = memory_zeroed(1, sizeof *import);
    import->db = db;
    import->filling = import->loads;
    /* Rows are only appended, so a full page may as well go to the disk at once. */
    sql_script(db, "PRAGMA cache_size = 16");
    return import;
}

static struct value next_text(const char **cursor)
{
    struct value text = value_text(*cursor);
    *cursor += text.size + 1;
    return text;
}

/* Begins a transaction, and empties the load into it. */
static void insert_load(struct db *db, struct lot *lot, struct load *load)
{
    db_begin_write(db);
    if (!lot->id) {
        sql_script(db, "INSERT INTO _lot DEFAULT VALUES");
        lot->id = sqlite3_last_insert_rowid(db->handle);
        lock_import(db, lot->id);
    }
    int64_t last = inserter_last_id(db, "_deal", lot->id);
    const char *cursor = load->texts.bytes;
    struct inserter rows = INSERTER(db, "_deal (id, game, max_moves, label, hand_a, hand_b)",
                                    "(?1+?,?,?,?,?,?)", lot->id << 32);
    for (size_t i = 0; i < load->count; i++) {
        struct value label = next_text(&cursor), hand_a = next_text(&cursor);
        struct value hand_b = next_text(&cursor);
        if (++lot->count % DEALS_A_SYNC == 0)
            wal_start_sync(db);
        inserter_add(&rows, inserter_id(lot->count, &last), load->deals[i].game->name,
                     value_count(load->deals[i].max_moves), label, hand_a, hand_b);
    }
    inserter_flush(&rows);
    /* If the lock file was removed, a sweep may have taken the lot for abandoned. */
    if (sql_number(db, "SELECT 1 FROM _lot WHERE id = ? AND base = 0", lot->id) != 1)
        sql_raise(db, ERROR_FAILED, "the deals read so far were swept away; enqueue them again");
    load->count = 0;
    buffer_cut(&load->texts, 0);
}

static void *write_load(void *context)
{
    struct import *import = context;
    insert_load(import->db, &import->lot, import->writing);
    import->failed = !db_commit(import->db, &import->error);
    return NULL;
}

static bool finish_writing(struct import *import, struct error *error)
{
    if (import->writing)
        pthread_join(import->thread, NULL);
    import->writing = NULL;
    if (import->failed)
        *error = import->error;
    return !import->failed;
}

static bool start_writing(struct import *import, struct error *error)
{
    import->writing = import->filling;
    import->filling = &import->loads[import->filling == import->loads];
    int status = pthread_create(&import->thread, NULL, write_load, import);
    if (status != 0)
        import->writing = NULL;
    return status == 0 || error_fail(error, "cannot start a thread: %s", strerror(status));
}

bool import_add(struct import *import, const struct deal *deal, const char *label,
                struct error *error)
{
    if (!import->lot.game)
        import->lot.game = deal->game;
    import->lot.mixed |= deal->game != import->lot.game;

    struct load *load = import->filling;
    load->deals[load->count].game = deal->game;
    load->deals[load->count++].max_moves = deal->max_moves;
    buffer_add(&load->texts, label, strlen(label) + 1);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        deal_write_hand(deal, side, &load->texts);
        buffer_add(&load->texts, "", 1);
    }
    if (load->texts.size < LOAD_BYTES && load->count < LOAD_DEALS)
        return true;
    return finish_writing(import, error) && start_writing(import, error);
}

bool import_publish(struct import *import, const struct request *request, struct batch *batch,
                    struct error *error)
{
    if (!finish_writing(import, error))
        return false;
    insert_load(import->db, &import->lot, import->filling);
    return import->published = enqueue_lot(import->db, request, &import->lot, batch, error);
}

void import_free(struct import *import)
{
    /* Should the sweep fail, the next one will do it. */
    struct error ignored;
    finish_writing(import, &ignored);
    if (import->lot.id && !import->published) {
        lock_end_import(import->db, import->lot.id);
        sweep_all(import->db, &ignored);
    }
    buffer_destroy(&import->loads[0].texts);
    buffer_destroy(&import->loads[1].texts);
    free(import);
}
