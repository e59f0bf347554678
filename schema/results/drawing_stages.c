/* A knockout or a Swiss: each stage is drawn when the one before is complete. */
#include "schema/db/sql.h"
#include "schema/queue/spans.h"
#include "schema/results/drawing.h"

static bool load(struct db *db, struct advance *advance)
{
    int64_t batch = advance->batch.id;
    int last = advance->plan.players - 1;
    advance->stage.champion = BYE;
    struct rows *rows =
        sql_query(db,
                  "SELECT stage, slot, first, coalesce(second, ?) AS second FROM _pairing"
                  " WHERE batch = ? ORDER BY stage, slot",
                  BYE, batch);
    while (rows_next(rows)) {
        struct stage *stage = &advance->stage;
        if (sql_within(rows, 0, MAXIMUM(stage->number, 1), stage->number + 1) != stage->number) {
            stage->number++;
            stage->count = 0;
        }
        struct pairing pairing = {(int)sql_within(rows, 2, 0, last),
                                  (int)sql_within(rows, 3, BYE, last)};
        advance->had_bye[pairing.first] |= pairing.second == BYE;
        stage->pairings[sql_within(rows, 1, stage->count, MINIMUM(stage->count, last))] = pairing;
        stage->count++;
    }
    sql_expect(db, scores_players(db, batch) == last + 1, "a player is not ranked");
    return advance->is_played_out;
}

static bool think(struct advance *advance)
{
    const struct plan *plan = &advance->plan;
    struct stage_basis basis = {&advance->scores.table, advance->had_bye, plan->repeat,
                                plan->stages, plan->ranks_by_score};
    plan->schedule->draw_next(&basis, &advance->stage);
    advance->stage.number++;
    return advance->stage.count > 0;
}

static void mark_reached(struct db *db, int64_t batch, int player, int stage, bool by_bye)
{
    sql_run(db, "UPDATE _entrant SET reached = ?, byes = byes + ? WHERE batch = ? AND id = ?",
            stage, by_bye, batch, player);
}

static void store(struct db *db, const struct advance *advance)
{
    int64_t batch = advance->batch.id, first = advance->batch.done + 1, number = first;
    if (advance->stage.champion != BYE)
        mark_reached(db, batch, advance->stage.champion, advance->stage.number, false);
    for (int slot = 0; slot < advance->stage.count; slot++) {
        struct pairing pairing = advance->stage.pairings[slot];
        bool bye = pairing.second == BYE;
        sql_run(db,
                "INSERT INTO _pairing (batch, stage, slot, first, second, number)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                batch, advance->stage.number, slot, pairing.first,
                bye ? value_null() : value_int(pairing.second),
                bye ? value_null() : value_int(number));
        mark_reached(db, batch, pairing.first, advance->stage.number, bye);
        if (!bye) {
            mark_reached(db, batch, pairing.second, advance->stage.number, false);
            number += advance->plan.repeat;
        }
    }
    spans_add(db, batch, SPAN_TODO, (struct span){first, number - 1});
}

const struct drawing stage_drawing = {.load = load, .think = think, .store = store};
