/* A tournament's setups: its players, and the pairings that its schedule gives them. */
#include "schema/db/sql.h"
#include "schema/queue/entrants.h"

#include <stdlib.h>

/* A hand is read by itself and left in its plain form, so that it means the same in every game. */
static bool settle_hand(const struct plan *plan, struct entrant *entrant, struct error *error)
{
    struct hand hands[2];
    struct deal deal;
    if (!hand_parse(&hands[SIDE_A], plan->game, entrant->hand, error) ||
        !hand_parse(&hands[SIDE_B], plan->game, plan->entrants[0].hand, error) ||
        !deal_from_hands(&deal, plan->game, hands, NUMBER_NONE, error))
        return error_within(error, "the hand of '%s'", entrant->name);
    struct buffer plain = {0};
    deal_write_hand(&deal, SIDE_A, &plain);
    free(entrant->hand);
    entrant->hand = plain.bytes;
    return true;
}

static void complete_plan(struct db *db, int64_t batch, struct plan *plan)
{
    entrants_load_game(db, batch, plan);
    struct rows *rows =
        sql_query(db,
                  "SELECT id, name, coalesce(hand, ''), NULL, NULL, NULL FROM _entrant"
                  " WHERE batch = ? ORDER BY id LIMIT ?",
                  batch, LIMIT_PLAYERS);
    for (struct error error; rows_next(rows);) {
        sql_within(rows, 0, plan->players, plan->players);
        plan->entrants =
            memory_resize(plan->entrants, (size_t)plan->players + 1, sizeof *plan->entrants);
        struct entrant *entrant = &plan->entrants[plan->players++];
        *entrant = entrants_read(db, plan, rows, 1);
        if (plan->game->cards && !settle_hand(plan, entrant, &error))
            sql_fail_with(db, &error);
    }
}

/* All that is unplayed of a staged schedule is in its latest stage. */
static size_t load_drawn_pairings(struct db *db, int64_t batch, const struct plan *plan,
                                  struct chunk *chunk)
{
    struct rows *rows = sql_query(db,
                                  "SELECT stage, first, second, number + ?3 FROM _pairing"
                                  " WHERE batch = ?1 AND number + ?3 > ?2"
                                  " AND stage = (SELECT max(stage) FROM _pairing WHERE batch = ?1)"
                                  " ORDER BY slot",
                                  batch, chunk->first, plan->repeat);
    size_t count = 0;
    while (rows_next(rows))
        for (; count < chunk->count && chunk->first + (int64_t)count < rows_int(rows, 3); count++)
            chunk_set_pairing(chunk, plan, count, (int)rows_int(rows, 0),
                              (struct pairing){(int)sql_within(rows, 1, 0, plan->players - 1),
                                               (int)sql_within(rows, 2, 0, plan->players - 1)});
    return count;
}

static size_t load_pairings(struct db *db, int64_t batch, const struct plan *plan,
                            struct chunk *chunk)
{
    if (!sql_expect(
            db, plan->repeat > 0 && chunk->first <= plan->repeat * plan->players * plan->players,
            "a match's number"))
        return 0;
    if (plan_draw(plan) == DRAW_BY_STAGE)
        return load_drawn_pairings(db, batch, plan, chunk);
    for (size_t i = 0; i < chunk->count; i++) {
        int64_t index = (chunk->first + (int64_t)i - 1) / plan->repeat;
        struct pairing pairing = plan->schedule->pairing_at(plan->players, index);
        if (pairing.second >= plan->players)
            return i;
        chunk_set_pairing(chunk, plan, i, 1, pairing);
    }
    return chunk->count;
}

const struct setups paired_setups = {
    .complete_plan = complete_plan, .load = load_pairings, .copy_common = entrants_copy};
