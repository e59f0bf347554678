#include "schema/results/games.h"

#include "schema/db/inserter.h"
#include "schema/db/wal.h"

#include <stdlib.h>

/* The games of a chunk that get rows: all of them, or for a summary the notable ones. */
struct kept {
    const struct chunk *chunk;
    bool is_summary;
    size_t count;
};

static int64_t number_of(struct kept kept, size_t index)
{
    return kept.is_summary ? kept.chunk->notables->games[index].number
                           : kept.chunk->first + (int64_t)index;
}

static const struct outcome *outcome_of(struct kept kept, size_t index)
{
    return kept.is_summary ? &kept.chunk->notables->games[index].outcome
                           : &kept.chunk->outcomes[index];
}

static bool has_tricks_or_cycles(struct kept kept)
{
    for (size_t i = 0; i < kept.count; i++)
        if (outcome_of(kept, i)->tricks != NUMBER_NONE || outcome_of(kept, i)->cycle_length)
            return true;
    return false;
}

/* This loop bounds the speed of a batch of shuffles. Each value that need not be bound counts, and
 * naming every column, in order, spares SQLite a copy of the row. */
static void store_outcomes(struct db *db, int64_t batch, struct kept kept)
{
#define OUTCOME "_outcome (batch, number, verdict, moves, tricks, cycle_length)"
    struct inserter narrow = INSERTER(db, OUTCOME, "(?1,?,?,?,NULL,NULL)", batch);
    struct inserter wide = INSERTER(db, OUTCOME, "(?1,?,?,?,?,?)", batch);
    bool is_wide = has_tricks_or_cycles(kept);
    for (size_t i = 0; i < kept.count; i++) {
        const struct outcome *outcome = outcome_of(kept, i);
        if (outcome->verdict == VERDICT_UNPLAYABLE)
            continue;
        struct value *row = is_wide ? inserter_next(&wide, 5) : inserter_next(&narrow, 3);
        row[0] = value_int(number_of(kept, i));
        row[1] = value_int(outcome->verdict);
        row[2] = value_int(outcome->moves);
        if (is_wide) {
            row[3] = value_count(outcome->tricks);
            row[4] = outcome->cycle_length ? value_int(outcome->cycle_length) : value_null();
        }
    }
    inserter_flush(is_wide ? &wide : &narrow);
}

#define TEXT(name) chunk_text(kept.chunk, i, RECORD_##name)
#define POSITIONS "hand_a, hand_b, final_a, final_b, final_table"

static void store_dealt(struct db *db, int64_t batch, struct kept kept)
{
    struct inserter rows = INSERTER(db, "_position (batch, number, label, " POSITIONS ")",
                                    "(?1,?,NULL,?,?,?,?,?)", batch);
    for (size_t i = 0; i < kept.count; i++)
        inserter_add(&rows, number_of(kept, i), TEXT(HAND_A), TEXT(HAND_B), TEXT(FINAL_A),
                     TEXT(FINAL_B), TEXT(FINAL_TABLE));
    inserter_flush(&rows);
}

static int hex_digit(char character)
{
    return character < '0' ? 0xA : character - '0';
}

/* Writing bytes is most of the writer's work, and this halves a hand of numbers (see _given in
 * 003_tables.sql). The blob is made at `*room`, which moves past it. */
static struct value pack_hand(const char *text, char **room)
{
    size_t size = strspn(text, "0123456789 "), bytes = (size + 1) / 2;
    if (size == 0 || text[size] || text[size - 1] == ' ')
        return value_text(text);
    char *blob = *room;
    for (size_t i = 0; i < bytes; i++)
        blob[i] = (char)(hex_digit(text[2 * i]) << 4 | hex_digit(text[2 * i + 1]));
    *room += bytes;
    return value_blob(blob, bytes);
}

static void store_given(struct db *db, int64_t batch, struct kept kept)
{
    char *blobs = memory_resize(NULL, kept.chunk->text.size, 1), *room = blobs;
    int64_t last = inserter_last_id(db, "_given", batch);
    struct inserter rows =
        INSERTER(db, "_given (id, label, " POSITIONS ")", "(?1+?,?,?,?,?,?,?)", batch << 32);
    for (size_t i = 0; i < kept.count; i++) {
        if (TEXT(ERROR)) {
            sql_run(db, "INSERT INTO _failure (batch, number, error) VALUES (?, ?, ?)", batch,
                    number_of(kept, i), TEXT(ERROR));
            continue;
        }
        struct value id = inserter_id(number_of(kept, i), &last);
        struct value final_a = pack_hand(TEXT(FINAL_A), &room);
        struct value final_b = pack_hand(TEXT(FINAL_B), &room);
        inserter_add(&rows, id, TEXT(LABEL), TEXT(HAND_A), TEXT(HAND_B), final_a, final_b,
                     TEXT(FINAL_TABLE));
    }
    inserter_flush(&rows);
    free(blobs);
}

static void store_notable(struct db *db, int64_t batch, const struct plan *plan,
                          const struct notable *game)
{
    struct buffer hands[2] = {0};
    if (plan->keep == KEEP_OUTCOMES) {
        struct deal deal;
        plan_deal(plan, game->number, &deal);
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            deal_write_hand(&deal, side, &hands[side]);
    }
    bool endless = game->outcome.verdict == VERDICT_ENDLESS;
    sql_run(db,
            "INSERT INTO _notable (batch, endless, moves, number, hand_a, hand_b)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            batch, endless, endless ? 0 : game->outcome.moves, game->number, hands[SIDE_A].bytes,
            hands[SIDE_B].bytes);
    buffer_destroy(&hands[SIDE_A]);
    buffer_destroy(&hands[SIDE_B]);
}

static void store_notables(struct db *db, int64_t batch, const struct plan *plan,
                           const struct notables *notables)
{
    if (notables->size == 0)
        return;
    for (size_t i = 0; i < notables->size; i++)
        store_notable(db, batch, plan, &notables->games[i]);
    for (int endless = 0; endless < 2; endless++)
        sql_run(db,
                "DELETE FROM _notable WHERE batch = ?1 AND endless = ?2 AND number IN"
                " (SELECT number FROM _notable WHERE batch = ?1 AND endless = ?2"
                "  ORDER BY moves DESC, number LIMIT -1 OFFSET ?3)",
                batch, endless, NOTABLE_COUNT);
    if (plan->keep != KEEP_SUMMARY)
        return;
#define NOT_NOTABLE                                                                                \
    " WHERE batch = ?1 AND number NOT IN (SELECT number FROM _notable WHERE batch = ?1)"
    sql_run(db, "DELETE FROM _outcome" NOT_NOTABLE, batch);
    sql_run(db, "DELETE FROM _position" NOT_NOTABLE, batch);
}

void games_store(struct db *db, int64_t batch, const struct plan *plan, const struct chunk *chunk)
{
    bool is_summary = plan->keep == KEEP_SUMMARY;
    struct kept kept = {chunk, is_summary, is_summary ? chunk->notables->size : chunk->count};
    store_outcomes(db, batch, kept);
    if (plan->kind->setups != SETUPS_DEALT)
        store_given(db, batch, kept);
    else if (chunk->records)
        store_dealt(db, batch, kept);
    store_notables(db, batch, plan, chunk->notables);
    wal_start_sync(db);
}
