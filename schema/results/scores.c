#include "schema/results/scores.h"

#include "schema/db/sql.h"

#include <stdlib.h>

#define MOST_LEAD ((int64_t)LIMIT_REPEAT * LIMIT_ROUNDS)

static struct score read_score(struct rows *rows)
{
    return (struct score){
        sql_within(rows, 0, 0, LIMIT_REPEAT), sql_within(rows, 1, 0, LIMIT_REPEAT),
        sql_within(rows, 2, 0, LIMIT_REPEAT), sql_within(rows, 3, -MOST_LEAD, MOST_LEAD),
        sql_within(rows, 4, 0, LIMIT_REPEAT)};
}

int scores_players(struct db *db, int64_t batch)
{
    int64_t count =
        sql_number(db, "SELECT count(*) FROM _entrant WHERE batch = ? AND is_ranked = 1", batch);
    return (int)MAXIMUM(0, MINIMUM(count, LIMIT_PLAYERS));
}

const char *scores_with_opponents(struct db *db, int64_t batch)
{
#define ON " ON s.batch = ?1 AND o.batch = ?1 AND o.id = s.opponent AND o.is_ranked = 1"
    int64_t entrants = sql_number(db, "SELECT max(id) FROM _entrant WHERE batch = ?", batch);
    return entrants > 3 * (int64_t)scores_players(db, batch) ? "_entrant o CROSS JOIN _score s" ON
                                                             : "_score s CROSS JOIN _entrant o" ON;
}

static void expect_agreement(struct db *db, int64_t batch, const struct scores *scores, int player,
                             int64_t scored)
{
    struct score sum = {0};
    for (int opponent = 0; opponent < scores->table.players; opponent++) {
        const struct score *own = crosstable_at(&scores->table, player, opponent);
        const struct score *other = crosstable_at(&scores->table, opponent, player);
        sum = (struct score){sum.wins + own->wins, sum.draws + own->draws, sum.losses + own->losses,
                             sum.lead + own->lead, sum.voids + own->voids};
        sql_expect(db,
                   own->wins == other->losses && own->draws == other->draws &&
                       own->lead == -other->lead && own->voids == other->voids &&
                       (opponent != player || score_played(*own) == 0),
                   "the two sides of a score differ");
    }
    sql_expect(db,
               sql_number(db,
                          "SELECT (wins, draws, losses, lead, scored, voids) = (?, ?, ?, ?, ?, ?)"
                          " AND forfeits BETWEEN 0 AND draws + losses"
                          " FROM _entrant WHERE batch = ? AND id = ?",
                          sum.wins, sum.draws, sum.losses, sum.lead, scored, sum.voids, batch,
                          scores->entrants[player]) == 1,
               "a player's totals are not the sum of its scores");
}

/* In order of seeding, so that a league's ratings do not depend on the order of arrival. */
void scores_load(struct db *db, int64_t batch, struct scores *scores)
{
    int players = 0, last_id = 0;
    struct rows *rows = sql_query(db,
                                  "SELECT id FROM _entrant WHERE batch = ? AND is_ranked = 1"
                                  " ORDER BY seeding LIMIT ?",
                                  batch, LIMIT_PLAYERS);
    for (; rows_next(rows); players++) {
        scores->entrants[players] = (int)sql_within(rows, 0, 0, LIMIT_VERSIONS);
        last_id = MAXIMUM(last_id, scores->entrants[players]);
    }
    scores->table = (struct crosstable){
        players, memory_zeroed((size_t)players * (size_t)players, sizeof(struct score))};

    int *rows_by_id = memory_zeroed((size_t)last_id + 1, sizeof *rows_by_id); /* from 1 */
    for (int player = 0; player < players; player++)
        rows_by_id[scores->entrants[player]] = player + 1;
    int64_t scored[LIMIT_PLAYERS] = {0};
    const char *sql =
        last_id > 3 * players
            ? sql_text(
                  db,
                  "SELECT s.wins, s.draws, s.losses, s.lead, s.voids, opponent, s.scored FROM %s WHERE player = ?2 AND o.id <= ?3",
                  scores_with_opponents(db, batch))
            : "SELECT wins, draws, losses, lead, voids, opponent, scored FROM _score WHERE batch = ? AND player = ? AND opponent BETWEEN 0 AND ?";
    for (int player = 0; player < players; player++) {
        rows = sql_query(db, sql, batch, scores->entrants[player], last_id);
        while (rows_next(rows)) {
            int opponent = rows_by_id[rows_int(rows, 5)];
            if (!opponent)
                continue;
            *crosstable_at(&scores->table, player, opponent - 1) = read_score(rows);
            scored[player] += sql_within(rows, 6, -MOST_LEAD, MOST_LEAD);
        }
    }
    free(rows_by_id);
    for (int player = 0; player < players; player++)
        expect_agreement(db, batch, scores, player, scored[player]);
}

void scores_destroy(struct scores *scores)
{
    free(scores->table.cells);
}

struct score scores_duel(struct db *db, int64_t batch)
{
    struct rows *rows = sql_query(db,
                                  "SELECT wins, draws, losses, lead, voids FROM _score"
                                  " WHERE batch = ? AND player = 0 AND opponent = 1",
                                  batch);
    struct score score = {0};
    while (rows_next(rows))
        score = read_score(rows);
    return score;
}

void scores_store_ratings(struct db *db, int64_t batch, const struct scores *scores,
                          const struct ratings *ratings)
{
    for (int player = 0; player < scores->table.players; player++) {
        const struct rating *rating = &ratings->of[player];
        sql_run(db,
                "UPDATE _entrant SET elo = " SQL_ROUND_ELO("?") ", elo_margin = " SQL_ROUND_MARGIN(
                    "?") " WHERE batch = ? AND id = ? AND is_ranked",
                rating->known ? value_real(rating->elo) : value_null(),
                rating->known ? value_real(rating->margin) : value_null(), batch,
                scores->entrants[player]);
    }
    sql_run(db, "UPDATE _batch SET rating_note = ? WHERE id = ?", ratings->note, batch);
}
