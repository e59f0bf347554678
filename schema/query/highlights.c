/* Each kind of highlight selects a `number`, and its `ordinal` among that kind. ?1 is the batch,
 * and ?2 the most to choose. */
#include "schema/query/highlights.h"

#include "schema/db/sql.h"

/* The top pairing of the last stage. */
#define FINAL                                                                                      \
    "SELECT m.number, m.number AS ordinal FROM"                                                    \
    " (SELECT number FROM _pairing WHERE batch = ?1 AND number IS NOT NULL"                        \
    "  ORDER BY stage DESC, slot LIMIT 1) p"                                                       \
    " CROSS JOIN _match m ON m.batch = ?1 AND m.number >= p.number"                                \
    " AND m.number < p.number + (SELECT repeat FROM _batch WHERE id = ?1)"                         \
    " ORDER BY ordinal LIMIT ?2 / 3"

/* Those who forfeited take turns, so that one broken bot does not crowd out the rest. */
#define FORFEITS                                                                                   \
    "SELECT number, row_number() OVER (PARTITION BY iif(winner = 0, player_b, player_a), ending"   \
    " ORDER BY number) AS ordinal FROM _match WHERE batch = ?1 AND ending <> 0"                    \
    " ORDER BY ordinal, number LIMIT ?2 / 3"

/* The first match that went as the pairing did: won by `player`, who is ahead, or else drawn. */
#define ONE_FOR_EACH_PAIR                                                                          \
    "SELECT coalesce((SELECT number FROM _match WHERE batch = ?1"                                  \
    "  AND number BETWEEN first_match AND last_match"                                              \
    "  AND player_a IN (player, opponent) AND player_b IN (player, opponent)"                      \
    "  AND winner = iif(wins = losses, 2, player_b = player) ORDER BY number), first_match)"       \
    " AS number, row_number() OVER (ORDER BY lower, higher) AS ordinal FROM"                       \
    " (SELECT s.*, max(p.ordinal, o.ordinal) AS lower, min(p.ordinal, o.ordinal) AS higher"        \
    "  FROM ranked p CROSS JOIN _score s ON s.batch = ?1 AND s.player = p.id"                      \
    "  JOIN ranked o ON o.id = s.opponent WHERE (s.wins, s.opponent) > (s.losses, s.player)"       \
    "  ORDER BY lower, higher LIMIT ?2)"

#define FIRST                                                                                      \
    "SELECT number, number AS ordinal FROM _match WHERE batch = ?1"                                \
    " ORDER BY number LIMIT ?2"

struct rows *highlights_list(struct db *db, int64_t batch, int most)
{
    /* clang-format off */
    return sql_query(db,
        "WITH ranked AS MATERIALIZED (SELECT id, row_number() OVER (ORDER BY rank, seeding) AS ordinal"
        "  FROM _standing WHERE batch = ?1),"
        " offered AS (SELECT number, row_number() OVER (ORDER BY kind, ordinal) AS preference FROM"
        "  (SELECT 1 AS kind, * FROM (" FINAL ") UNION ALL SELECT 2, * FROM (" FORFEITS ")"
        "   UNION ALL SELECT 3, * FROM (" ONE_FOR_EACH_PAIR ") UNION ALL SELECT 4, * FROM (" FIRST ")))"
        " SELECT v.* FROM (SELECT number FROM offered GROUP BY number"
        "  ORDER BY min(preference) LIMIT ?2) chosen"
        " CROSS JOIN matches v ON v.batch = (SELECT name FROM _batch WHERE id = ?1)"
        " AND v.number = chosen.number ORDER BY v.number",
        batch, most);
    /* clang-format on */
}
