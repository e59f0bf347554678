/* A tournament's setups: its players, and the pairings that its schedule gives them. A final's
 * players are versions. */
#include "schema/db/sql.h"
#include "schema/queue/entrants.h"
#include "schema/queue/programs.h"
#include "schema/queue/seeds.h"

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
                  "SELECT id, name, coalesce(hand, ''), program, protocol, args FROM _entrant e"
                  " LEFT JOIN _version v ON v.batch = ?1 AND entrant = id"
                  " WHERE e.batch = ?1 ORDER BY id LIMIT ?",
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

/* From the usual seeds, a bot could work out its opponent's. One that was handed in may try. */
static size_t load(struct db *db, int64_t batch, const struct plan *plan, struct chunk *chunk)
{
    size_t count = load_pairings(db, batch, plan, chunk);
    for (size_t i = 0; i < count; i++) {
        struct match *match = &chunk->matches[i];
        const struct entrant *a = chunk_entrant(chunk, plan, i, SIDE_A);
        const struct entrant *b = chunk_entrant(chunk, plan, i, SIDE_B);
        match->has_seeds = a->program || b->program;
        if (match->has_seeds)
            seeds_draw(plan, chunk->first + (int64_t)i, a, b, match->seeds);
    }
    return count;
}

static void copy_common(const struct batch_copy *copy)
{
    entrants_copy(copy);
    struct rows *programs =
        sql_query(copy->home, "SELECT program FROM _version WHERE batch = ? AND program NOT NULL",
                  copy->home_id);
    while (rows_next(programs))
        programs_copy(copy->home, copy->part, rows_text(programs, 0));
}

const struct setups paired_setups = {
    .complete_plan = complete_plan, .load = load, .copy_common = copy_common};
