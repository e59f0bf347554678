#include "schema/stage.h"

#include "schema/inserter.h"
#include "schema/locks.h"
#include "schema/sweep.h"

#include <pthread.h>
#include <stdlib.h>

/* About as much as a bulk transaction has time to write. */
enum { LOAD_BYTES = 3 << 20, LOAD_DEALS = 24576 };

struct load {
    size_t count;
    struct {
        const struct game *game;
        int64_t max_moves;
    } deals[LOAD_DEALS];
    struct buffer texts; /* for each deal, a label and two hands */
};

/* One load is filled while a thread writes the other. */
struct stage {
    struct db *db;
    struct lot lot;
    struct load loads[2], *filling, *writing;
    pthread_t thread;
    bool published, failed;
    struct error error;
};

struct stage *stage_new(struct db *db)
{
    struct stage *stage = memory_zeroed(1, sizeof *stage);
    stage->db = db;
    stage->filling = stage->loads;
    return stage;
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
    db_begin_bulk(db);
    if (!lot->id) {
        sql_script(db, "INSERT INTO _lot DEFAULT VALUES");
        lot->id = sqlite3_last_insert_rowid(db->handle);
        lock_stage(db, lot->id);
    }
    const char *cursor = load->texts.bytes;
    struct inserter rows =
        INSERTER(db, "_deal (id, game, max_moves, label, hand_a, hand_b)", "(?,?,?,?,?,?)");
    for (size_t i = 0; i < load->count; i++) {
        struct value label = next_text(&cursor), hand_a = next_text(&cursor);
        struct value hand_b = next_text(&cursor);
        inserter_add(&rows, value_int((lot->id << 32) + ++lot->count),
                     value_text(load->deals[i].game->name), value_count(load->deals[i].max_moves),
                     label, hand_a, hand_b);
    }
    inserter_finish(&rows);
    /* If the lock file was removed, a sweep may have taken the lot for abandoned. */
    if (sql_number(db, "SELECT 1 FROM _lot WHERE id = ? AND base = 0", value_int(lot->id)) != 1)
        sql_raise(db, ERROR_FAILED, "the staged deals were swept away; enqueue them again");
    load->count = 0;
    buffer_cut(&load->texts, 0);
}

static void *write_load(void *context)
{
    struct stage *stage = context;
    insert_load(stage->db, &stage->lot, stage->writing);
    stage->failed = !db_commit(stage->db, &stage->error);
    return NULL;
}

static bool finish_writing(struct stage *stage, struct error *error)
{
    if (stage->writing)
        pthread_join(stage->thread, NULL);
    stage->writing = NULL;
    if (stage->failed)
        *error = stage->error;
    return !stage->failed;
}

static bool start_writing(struct stage *stage, struct error *error)
{
    stage->writing = stage->filling;
    stage->filling = &stage->loads[stage->filling == stage->loads];
    int status = pthread_create(&stage->thread, NULL, write_load, stage);
    if (status != 0)
        stage->writing = NULL;
    return status == 0 || error_fail(error, "cannot start a thread: %s", strerror(status));
}

bool stage_add(struct stage *stage, const struct deal *deal, const char *label, struct error *error)
{
    if (!stage->lot.game)
        stage->lot.game = deal->game;
    stage->lot.mixed |= deal->game != stage->lot.game;

    struct load *load = stage->filling;
    load->deals[load->count].game = deal->game;
    load->deals[load->count++].max_moves = deal->max_moves;
    buffer_add(&load->texts, label, strlen(label) + 1);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        deal_write_hand(deal, side, &load->texts);
        buffer_add(&load->texts, "", 1);
    }
    if (load->texts.size < LOAD_BYTES && load->count < LOAD_DEALS)
        return true;
    return finish_writing(stage, error) && start_writing(stage, error);
}

bool stage_publish(struct stage *stage, const struct request *request, struct batch *batch,
                   struct error *error)
{
    if (!finish_writing(stage, error))
        return false;
    insert_load(stage->db, &stage->lot, stage->filling);
    return stage->published = enqueue_lot(stage->db, request, &stage->lot, batch, error);
}

void stage_free(struct stage *stage)
{
    /* Should the sweep fail, the next one will do it. */
    struct error ignored;
    finish_writing(stage, &ignored);
    if (stage->lot.id && !stage->published) {
        lock_end_stage(stage->db, stage->lot.id);
        sweep_all(stage->db, &ignored);
    }
    buffer_destroy(&stage->loads[0].texts);
    buffer_destroy(&stage->loads[1].texts);
    free(stage);
}
