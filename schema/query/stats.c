#include "schema/query/stats.h"

#include "schema/db/sql.h"

#include <stdlib.h>

/* A census is no sample: it has no intervals, and once it is complete it has fractions. */
#define SHARE(count, name)                                                                         \
    " 1.0 * " count " / games AS share_" name ","                                                  \
    " iif(census, NULL, wilson_low(" count ", games)) AS low_" name ","                            \
    " iif(census, NULL, wilson_high(" count ", games)) AS high_" name ","                          \
    " iif(exact, lowest_terms(" count ", games), NULL) AS fraction_" name ","
/* Spreadsheets read 4/15 as a date. */
#define TERMS(count, name)                                                                         \
    ", iif(exact, numerator(" count ", games), NULL) AS numerator_" name                           \
    ", iif(exact, denominator(" count ", games), NULL) AS denominator_" name
#define DEALS(count, name) ", times(class_size, " count ") AS deals" name
#define QUANTILE(percent)                                                                          \
    "(SELECT moves FROM running WHERE 100.0 * so_far >= " #percent ".0 * games)"
#define RUNNING_LENGTHS                                                                            \
    "running AS MATERIALIZED (SELECT moves, sum(games) OVER (ORDER BY moves, verdict"              \
    " ROWS UNBOUNDED PRECEDING) AS so_far FROM _length WHERE batch = ?1)"

static const struct {
    const char *name, *note;
} bases[] = {
    [BASIS_SAMPLE] = {"sample", NULL},
    [BASIS_CHOSEN] = {"chosen", NULL},
    [BASIS_EXACT] = {"exact", "Every deal was played, so these figures are exact."},
    [BASIS_PARTIAL] = {"partial", "These are the first deals in order, not a sample of the rest."},
};

#define CLASSES_NOTE "One deal of every class was played, so these figures are exact."
#define HUNT_NOTE "A hunt stops on a find, so its share of such games is too high."
#define SEAT_NOTE "A and B are seats; ''tourney standings'' ranks the players."
#define LONGEST_NOTE "Longest counts only won games; the other lengths count draws too."

enum basis stats_basis(struct db *db, int64_t id)
{
    struct batch batch;
    if (!batch_load(db, id, &batch) || batch.kind->setups != SETUPS_DEALT)
        return BASIS_CHOSEN;
    if (!batch.kind->is_census)
        return BASIS_SAMPLE;
    return batch.done == batch.total && !batch.is_part ? BASIS_EXACT : BASIS_PARTIAL;
}

struct rows *report_stats(struct db *db, int64_t batch)
{
    struct batch found;
    bool has_seats = batch_load(db, batch, &found) && kind_has_matches(found.kind);
    enum basis basis = stats_basis(db, batch);
    /* clang-format off */
    return sql_query(db,
        "WITH " RUNNING_LENGTHS
        " SELECT batch, kind, game, state, games, wins_a, wins_b, draws, endless,"
        " iif(referee IS NULL, done - games, 0) AS failures,"
        SHARE("wins_a", "a") SHARE("wins_b", "b") SHARE("draws", "draw")
        " mean_moves, (SELECT moves FROM running) AS shortest,"
        QUANTILE(25) " AS p25," QUANTILE(50) " AS median," QUANTILE(75) " AS p75,"
        QUANTILE(90) " AS p90," QUANTILE(99) " AS p99, longest"
        TERMS("wins_a", "a") TERMS("wins_b", "b") TERMS("draws", "draw")
        ", deck, seed, ?4 AS basis,"
        " CASE WHEN found THEN '" HUNT_NOTE "' WHEN exact AND class_size NOT NULL"
        " THEN '" CLASSES_NOTE "' WHEN games THEN ?5 END AS basis_note,"
        " iif(?6, '" SEAT_NOTE "', NULL) AS seat_note,"
        " iif(draws AND mean_moves IS NOT NULL, '" LONGEST_NOTE "', NULL) AS longest_note,"
        " times(class_size, 1) AS class_size" DEALS("games", "") DEALS("wins_a", "_a")
        DEALS("wins_b", "_b") DEALS("draws", "_draw") DEALS("endless", "_endless") ", found,"
        " max_moves, lead, iif(census, NULL, lead_low(wins_a, wins_b, games)) AS low_lead,"
        " iif(census, NULL, lead_high(wins_a, wins_b, games)) AS high_lead"
        " FROM (SELECT name, kind, game, state, done, deck, seed, referee, class_size, found,"
        "              max_moves, ?2 AS census, ?3 AS exact"
        "       FROM _batch WHERE id = ?1)"
        " CROSS JOIN batch_stats ON batch = name",
        batch, basis == BASIS_EXACT || basis == BASIS_PARTIAL,
        basis == BASIS_EXACT, bases[basis].name,
        bases[basis].note, has_seats);
    /* clang-format on */
}

const char *const stats_order_names[] = {"lead", "draws", "length", NULL};

void stats_sort(struct db *db, struct batch_list *list, enum stats_order order)
{
    char *ids = batch_list_ids(list);
    batch_list_destroy(list);
    struct rows *rows = sql_query(
        db,
        "SELECT b.id FROM json_each(?1) chosen CROSS JOIN _batch b ON b.id = chosen.value"
        " CROSS JOIN batch_stats s ON s.batch = b.name"
        " ORDER BY CASE ?2 WHEN 'lead' THEN abs(s.lead) WHEN 'draws' THEN 1.0 * s.draws / s.games"
        " ELSE s.mean_moves END NULLS LAST, chosen.key",
        ids, stats_order_names[order]);
    while (rows_next(rows))
        batch_list_add(list, rows_int(rows, 0));
    free(ids);
}

struct rows *report_notable(struct db *db, int64_t batch, bool endless, int most)
{
    return sql_query(db,
                     "SELECT g.number, g.winner, g.moves, g.tricks, g.cycle_length, g.label"
                     " FROM _batch b CROSS JOIN _notable n ON n.batch = b.id"
                     " CROSS JOIN card_games g ON g.batch = b.name AND g.number = n.number"
                     " WHERE b.id = ? AND n.endless = ? ORDER BY n.moves DESC, n.number LIMIT ?",
                     batch, endless, most);
}

struct rows *report_failures(struct db *db, int64_t batch, int most)
{
    return sql_query(
        db,
        "SELECT number, label, error FROM failures WHERE batch = (SELECT name FROM _batch WHERE id = ?1)"
        " ORDER BY number LIMIT ?2",
        batch, most);
}
