#include "schema/query/overview.h"

#include "schema/db/sql.h"

/* Trimming every character but '/' from the right leaves the name up to its last one. */
#define FOLDER "rtrim(name, replace(name, '/', ''))"

/* ?1 to ?4 are the filter. Batches with the same `entry` are listed as one. */
#define WITH_FITTING                                                                               \
    "WITH fitting AS (SELECT *, iif(?2 IS NULL AND NOT ?3 AND length(" FOLDER ") > 1,"             \
    "                               " FOLDER ", id) AS entry"                                      \
    " FROM _batch WHERE name IS NOT NULL AND (?1 IS NULL OR instr(lower(name), lower(?1)))"        \
    " AND (?2 IS NULL OR " FOLDER " = ?2 || '/') AND (NOT ?3 OR keep IS NOT NULL)"                 \
    " AND (?4 IS NULL OR id IN (SELECT value FROM json_each(?4))))"

#define FILTER_VALUES(filter)                                                                      \
    (filter)->search, (filter)->group, (filter)->only_cards, (filter)->among

struct rows *overview_totals(struct db *db, const struct overview_filter *filter)
{
    return sql_query(db,
                     WITH_FITTING " SELECT count(*) AS batches,"
                                  " coalesce(sum(wins_a + wins_b + draws), 0) AS results,"
                                  " count(DISTINCT entry) AS entries FROM fitting",
                     FILTER_VALUES(filter));
}

struct rows *overview_entries(struct db *db, const struct overview_filter *filter, int64_t skipped,
                              int most)
{
    /* total() cannot overflow, as sum() would with a few batches of all deals. */
    return sql_query(db,
                     WITH_FITTING
                     " SELECT max(id) AS id, json_group_array(id) AS ids,"
                     " iif(count(*) > 1, substr(entry, 1, length(entry) - 1), NULL) AS \"group\","
                     " CASE WHEN max(" SQL_RUNNABLE
                     ") THEN 'queue' WHEN max(state <> 'done') THEN 'stopped'"
                     "      ELSE 'done' END AS section,"
                     " count(*) AS batches, count(deck) AS decks, sum(state = 'done') AS finished,"
                     " sum(done) AS done, total(total) AS total"
                     " FROM fitting GROUP BY entry"
                     " ORDER BY section = 'done', section = 'stopped', 1 DESC LIMIT ?6 OFFSET ?5",
                     FILTER_VALUES(filter), skipped, most);
}

struct rows *overview_decks(struct db *db, const struct overview_filter *filter, int64_t skipped,
                            int most)
{
    return sql_query(
        db,
        WITH_FITTING
        " SELECT id FROM fitting WHERE deck IS NOT NULL ORDER BY id LIMIT ?6 OFFSET ?5",
        FILTER_VALUES(filter), skipped, most);
}
