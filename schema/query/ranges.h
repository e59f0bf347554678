/* Finding a player's matches without reading the others. Each pair's score says between which
 * numbers they lie. A league's laps interleave the pairs, so it has an index too. */
#ifndef SCHEMA_QUERY_RANGES_H
#define SCHEMA_QUERY_RANGES_H

/* SQL for the ranges, `low` to `high`, of the rows of _score in the batch ?1 that meet a condition.
 * Each begins past the end of those before it, so none overlap, and some are empty. */
#define SQL_RANGES_OF_SCORES(condition)                                                            \
    "(SELECT max(first_match, 1 + coalesce(max(last_match) OVER earlier, 0)) AS low,"              \
    " last_match AS high FROM _score WHERE batch = ?1 AND " condition                              \
    " WINDOW earlier AS (ORDER BY first_match ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING))"

/* Whether the batch has that index. */
#define RANGES_ARE_INDEXED(db, batch)                                                              \
    (!(db)->is_overlaid &&                                                                         \
     sql_number(db, "SELECT 1 FROM _match INDEXED BY _match_of_lap WHERE in_league AND batch = ?", \
                batch) == 1)

/* By the index, a range for each match between two sets of entrants. */
#define SQL_RANGES_OF_SIDES(a, b)                                                                  \
    "SELECT number AS low, number AS high FROM _match INDEXED BY _match_of_pair"                   \
    " WHERE in_league AND batch = ?1 AND player_a IN " a " AND player_b IN " b
#define SQL_RANGES_IN_LEAGUE(ones, others)                                                         \
    "(" SQL_RANGES_OF_SIDES(ones, others) " UNION " SQL_RANGES_OF_SIDES(others, ones) ")"

/* What follows `_match m` in a query for forfeits alone. Left to itself, SQLite would walk the
 * primary key. An older format has no such index. */
#define SQL_BY_FORFEITS(db) ((db)->is_overlaid ? "" : "INDEXED BY _match_forfeited")

#endif
