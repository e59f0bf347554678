#include "schema/query/difference.h"

#include "schema/db/sql.h"
#include "schema/query/stats.h"

enum { SHARES = 3, MEAN_MOVES = SHARES, FIGURES };

struct summary {
    enum basis basis;
    int64_t seed;
    bool has[FIGURES];
    struct figure of[FIGURES];
};

static void estimate_length(struct db *db, int64_t batch, struct summary *summary)
{
    struct rows *row = sql_query(
        db,
        "WITH whole AS MATERIALIZED (SELECT mean_moves AS mean FROM batch_stats"
        "                            WHERE batch = (SELECT name FROM _batch WHERE id = ?1))"
        " SELECT sum(games), mean, total(games * (moves - mean) * (moves - mean))"
        " FROM whole CROSS JOIN _length WHERE batch = ?1",
        batch);
    while (rows_next(row))
        if ((summary->has[MEAN_MOVES] = rows_int(row, 0) > 0))
            summary->of[MEAN_MOVES] =
                figure_mean(rows_int(row, 0), rows_real(row, 1), rows_real(row, 2));
}

static struct summary summarise(struct db *db, int64_t id)
{
    struct summary summary = {.basis = stats_basis(db, id)};
    struct rows *row = sql_query(
        db, "SELECT wins_a, wins_b, draws, wins_a + wins_b + draws, seed FROM _batch WHERE id = ?",
        id);
    while (rows_next(row)) {
        for (int share = 0; share < SHARES; share++)
            if ((summary.has[share] = rows_int(row, SHARES) > 0))
                summary.of[share] = figure_share(rows_int(row, share), rows_int(row, SHARES));
        summary.seed = rows_count(row, SHARES + 1);
    }
    estimate_length(db, id, &summary);
    for (int figure = 0; summary.basis == BASIS_EXACT && figure < FIGURES; figure++)
        summary.of[figure] = figure_exactly(summary.of[figure].value);
    return summary;
}

struct figure difference_mean_moves(struct db *db, int64_t batch)
{
    struct summary summary = summarise(db, batch);
    if (summary.basis == BASIS_EXACT || summary.basis == BASIS_PARTIAL)
        summary.of[MEAN_MOVES].has_interval = false;
    return summary.of[MEAN_MOVES];
}

/* What may be said of two batches, by what their figures stand on. */
struct reading {
    bool has_intervals, is_independent;
    const char *note;
};

static struct reading choose_reading(const struct summary *one, const struct summary *other)
{
    if (one->basis == BASIS_PARTIAL || other->basis == BASIS_PARTIAL)
        return (struct reading){.note = "An unfinished batch of all deals is not a sample, so "
                                        "these differences may be far from the true ones."};
    if (one->basis == BASIS_EXACT && other->basis == BASIS_EXACT)
        return (struct reading){.note =
                                    "Every deal was played in both, so the differences are exact."};
    if (one->basis == BASIS_CHOSEN || other->basis == BASIS_CHOSEN)
        return (struct reading){true, true,
                                "The intervals hold only if the deals or pairings were chosen at "
                                "random, and separately for each batch."};
    if (one->basis == BASIS_EXACT || other->basis == BASIS_EXACT)
        return (struct reading){true, true,
                                "One batch is exact, so the intervals come from the other alone."};
    if (one->seed == other->seed)
        return (struct reading){true, false,
                                "The batches share a seed, so their shuffles are not independent. "
                                "The intervals are widened to allow for that."};
    return (struct reading){true, true,
                            "Where an interval includes 0, the difference may be only chance."};
}

struct rows *report_difference(struct db *db, int64_t one, int64_t other)
{
    struct summary first = summarise(db, one), second = summarise(db, other);
    struct reading reading = choose_reading(&first, &second);
    struct value values[FIGURES * 5 + 1] = {0}, *next = values;
    for (int figure = 0; figure < FIGURES; figure++, next += 5) {
        if (!first.has[figure] || !second.has[figure])
            continue;
        struct figure gap =
            figure_difference(first.of[figure], second.of[figure], reading.is_independent);
        next[0] = value_real(first.of[figure].value);
        next[1] = value_real(second.of[figure].value);
        next[2] = value_real(gap.value);
        if (reading.has_intervals && gap.has_interval) {
            next[3] = value_real(gap.interval.low);
            next[4] = value_real(gap.interval.high);
        }
    }
    *next = value_text(reading.note);
    return sql_open(db,
                    "WITH gap (measure, one, other, difference, low, high) AS (VALUES"
                    " ('share_a', ?, ?, ?, ?, ?), ('share_b', ?, ?, ?, ?, ?),"
                    " ('share_draw', ?, ?, ?, ?, ?), ('mean_moves', ?, ?, ?, ?, ?))"
                    " SELECT *, ? AS note FROM gap WHERE difference IS NOT NULL",
                    values, COUNT_OF(values));
}
