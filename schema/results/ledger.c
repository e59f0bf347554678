#include "schema/results/ledger.h"

#include "schema/db/analysis.h"
#include "schema/db/inserter.h"
#include "schema/queue/batch.h"
#include "schema/queue/spans.h"
#include "schema/results/games.h"
#include "schema/results/matches.h"
#include "schema/results/voids.h"

#include <stdlib.h>

static void flush_lengths(struct ledger *ledger)
{
    struct inserter lengths =
        INSERTER_WITH(ledger->db, "_length (batch, moves, verdict, games)", "(?1,?,?,?)",
                      ledger->batch, "ON CONFLICT DO UPDATE SET games = games + excluded.games");
    for (size_t i = 0; i < ledger->lengths.size; i++) {
        const struct length_count *count = &ledger->lengths.counts[i];
        inserter_add(&lengths, count->moves, count->verdict, count->games);
    }
    inserter_flush(&lengths);
    free(ledger->lengths.counts);
    ledger->lengths = (struct lengths){0};
}

static void add_totals(struct db *db, int64_t batch, const struct chunk *chunk, size_t count)
{
    int64_t won_by[3] = {0}, endless = 0;
    for (size_t i = 0; i < chunk->lengths.size; i++) {
        const struct length_count *length = &chunk->lengths.counts[i];
        won_by[verdict_winner(length->verdict)] += chunk->matches ? 0 : length->games;
        endless += length->verdict == VERDICT_ENDLESS ? length->games : 0;
    }
    for (size_t i = 0; chunk->matches && i < count; i++)
        won_by[chunk->matches[i].winner] += chunk->matches[i].ending != MATCH_VOID;
    sql_run(db,
            "UPDATE _batch SET done = done + ?, wins_a = wins_a + ?, wins_b = wins_b + ?,"
            " draws = draws + ?, endless = endless + ?,"
            " started_at = coalesce(started_at, " SQL_NOW ") WHERE id = ?",
            (int64_t)count, won_by[SIDE_A], won_by[SIDE_B], won_by[SIDE_NONE], endless, batch);
}

struct ledger ledger_begin(struct db *db)
{
    db_begin_write(db);
    analysis_forget(db);
    return (struct ledger){.db = db};
}

bool ledger_expects(struct ledger *ledger, int64_t batch, const struct plan *plan,
                    const struct chunk *chunk)
{
    struct span next;
    int64_t after = plan_keeps_order(plan) ? 0 : chunk->first - 1;
    return spans_next(ledger->db, batch, SPAN_TODO, after, &next) && next.first == chunk->first &&
           span_size(next) >= (int64_t)chunk->count;
}

bool ledger_add(struct ledger *ledger, int64_t batch, const struct plan *plan,
                const struct chunk *chunk)
{
    struct db *db = ledger->db;
    const char *verdict = NULL;
    size_t count =
        plan->has_sprt ? matches_until_verdict(db, batch, plan, chunk, &verdict) : chunk->count;
    struct span span = {chunk->first, chunk->first + (int64_t)count - 1};
    spans_take(db, batch, span);
    add_totals(db, batch, chunk, count);

    if (kind_has_matches(plan->kind))
        matches_store(db, batch, plan, chunk, count);
    if (plan_plays_cards(plan)) {
        games_store(db, batch, plan, chunk);
        if (ledger->batch != batch)
            flush_lengths(ledger);
        ledger->batch = batch;
        lengths_merge(&ledger->lengths, &chunk->lengths);
    }
    if (verdict)
        sql_run(db, "UPDATE _batch SET sprt_verdict = ? WHERE id = ?", verdict, batch);
    if (chunk->ends_in_find)
        sql_run(db, "UPDATE _batch SET found = ? WHERE id = ?", span.last, batch);
    if (verdict || chunk->ends_in_find)
        batch_cut_short(db, batch);
    return !plan_is_refereed(plan) || voids_add(db, batch, chunk, count);
}

void ledger_add_seconds(struct ledger *ledger, int64_t batch, double seconds)
{
    if (sql_number(ledger->db,
                   "UPDATE _batch SET seconds = coalesce(seconds, 0) + ? WHERE id = ?"
                   " RETURNING " SQL_TIME_LEFT " = 0",
                   seconds, batch) == 1)
        batch_cut_short(ledger->db, batch);
}

bool ledger_commit(struct ledger *ledger, struct error *error)
{
    flush_lengths(ledger);
    return db_commit(ledger->db, error);
}
