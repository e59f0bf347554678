#include "schema/query/histogram.h"

#include "engine/cards/plain.h"
#include "schema/db/sql.h"

/* Where the lengths of some games lie. Each is NUMBER_NONE if there is no such game. */
struct extent {
    int64_t limit;             /* the greatest length, if the move limit stopped most games there */
    int64_t shortest, longest; /* of the games below that */
    int64_t reach;             /* of the even bins */
};

/* The 99th percentile of the games that ended by themselves, so that neither a few long ones nor a
 * far limit squeezes the rest. */
static int64_t find_reach(struct db *db, int64_t batch)
{
    int64_t left_out =
        sql_number(db, "SELECT (wins_a + wins_b + endless) / 100 FROM _batch WHERE id = ?", batch);
    struct rows *longest = sql_query(
        db, "SELECT moves, games FROM _length WHERE batch = ? AND verdict <> ? ORDER BY moves DESC",
        batch, VERDICT_LIMIT);
    int64_t reach = NUMBER_NONE;
    for (; left_out >= 0 && rows_next(longest); left_out -= rows_int(longest, 1))
        reach = rows_int(longest, 0);
    rows_close(longest);
    return reach;
}

static struct extent measure(struct db *db, int64_t one, int64_t other)
{
    struct extent extent = {
        .limit = sql_number(
            db,
            "SELECT moves FROM _length WHERE batch IN (?1, ?2) AND verdict = ?3"
            " AND games > (SELECT (wins_a + wins_b + draws) / 2 FROM _batch WHERE id = batch)"
            " AND moves = (SELECT max(moves) FROM _length WHERE batch IN (?1, ?2))",
            one, other, VERDICT_LIMIT)};
    struct rows *ends = sql_query(
        db, "SELECT min(moves), max(moves) FROM _length WHERE batch IN (?, ?) AND moves <> ?", one,
        other, extent.limit);
    while (rows_next(ends)) {
        extent.shortest = rows_count(ends, 0);
        extent.longest = rows_count(ends, 1);
    }
    int64_t reach_of_one = find_reach(db, one), reach_of_other = find_reach(db, other);
    extent.reach = MAXIMUM(reach_of_one, reach_of_other);
    if (extent.reach == NUMBER_NONE || extent.reach > extent.longest)
        extent.reach = extent.longest;
    return extent;
}

/* 1, 2 or 5 times a power of ten. */
static int64_t round_width(int64_t least)
{
    int64_t power = 1;
    while (power * 10 < least)
        power *= 10;
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

#define CLASS_SIZE "(SELECT class_size FROM _batch WHERE id = ?1)"

struct rows *report_histogram_beside(struct db *db, int64_t batch, int64_t other, int bins)
{
    struct extent extent = measure(db, batch, other);
    int64_t start = extent.shortest > extent.reach / 2 ? extent.shortest : 0;
    int64_t width = round_width((extent.reach - start) / bins + 1);
    start -= start % width;
    return sql_query(
        db,
        "WITH bin (first, last) AS ("
        "  SELECT ?2 + (n - 1) * ?3,"
        "         iif(n <= ?4, min(?2 + n * ?3 - 1, coalesce(?6 - 1, ?8)), ?6 - 1)"
        "  FROM _ordinal WHERE n <= ?4 + 1 AND ?2 + (n - 1) * ?3 <= ?5"
        "  UNION ALL SELECT ?6, ?6 WHERE ?6 IS NOT NULL)"
        " SELECT *, times(" CLASS_SIZE ", games) AS deals, times(" CLASS_SIZE
        ", at_limit) AS deals_at_limit"
        " FROM (SELECT first AS from_moves, last AS to_moves, coalesce(sum(games), 0) AS games,"
        "        coalesce(sum(games) FILTER (WHERE verdict = ?7), 0) AS at_limit"
        " FROM bin LEFT JOIN _length"
        "   ON batch = ?1 AND moves BETWEEN first AND coalesce(last, ?8)"
        " GROUP BY first) ORDER BY from_moves",
        batch, start, width, (extent.reach - start) / width + 1, extent.longest,
        value_count(extent.limit), VERDICT_LIMIT, INT64_MAX);
}

struct rows *report_histogram(struct db *db, int64_t batch, int bins)
{
    return report_histogram_beside(db, batch, batch, bins);
}
