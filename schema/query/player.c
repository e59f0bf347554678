/* Every column is named, so that one added to a table or a view stays private until it is listed.
 * ?1 is the batch, and ?2 the entrant. */
#include "schema/query/player.h"

#include "schema/db/sql.h"
#include "schema/query/ranges.h"

struct rows *player_batch(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT name AS batch, kind, game, state, total, done, deck, keep, rounds,"
                     " schedule, repeat, rank_by FROM _batch WHERE id = ?",
                     batch);
}

/* The player's scores `s` against each opponent `o` in the field, the hardest first. */
/* clang-format off */
#define OPPONENTS_VERSION "(SELECT number FROM _version WHERE batch = ?1 AND entrant = o.id)"
#define FROM_FIELD \
    " FROM _score s CROSS JOIN _entrant o ON o.batch = ?1 AND o.id = s.opponent" \
    " WHERE s.batch = ?1 AND s.player = ?2 AND o.is_ranked" \
    " ORDER BY (s.wins + s.draws / 2.0) / " SQL_PLAYED("") " NULLS LAST," \
    " " SQL_MEAN("s.lead", SQL_PLAYED("")) ", o.name"
/* clang-format on */

struct rows *player_opponents(struct db *db, int64_t batch, int entrant)
{
    /* clang-format off */
    return sql_query(db,
        "SELECT o.name AS opponent, " OPPONENTS_VERSION " AS version,"
        " s.wins, s.draws, s.losses, s.forfeits, " SQL_MARGIN_COLUMN("") ", " SQL_REFEREED_COLUMNS("")
        FROM_FIELD, batch, entrant);
    /* clang-format on */
}

struct rows *player_field(struct db *db, int64_t batch, int entrant)
{
    return sql_query(db, "SELECT o.id, o.name, " OPPONENTS_VERSION ", count(*) OVER ()" FROM_FIELD,
                     batch, entrant);
}

struct rows *player_meetings(struct db *db, int64_t batch, int entrant, int opponent)
{
    const char *sql = sql_text(
        db,
        "SELECT number, player_b = ?2, ending, iif(player_a = ?2, wins_a, wins_b) AS wins, ties,"
        " iif(player_a = ?2, wins_b, wins_a) AS losses"
        " FROM %s CROSS JOIN _match ON batch = ?1 AND number BETWEEN low AND high"
        " WHERE ?2 IN (player_a, player_b) AND ?3 IN (player_a, player_b)",
        RANGES_ARE_INDEXED(db, batch) ? SQL_RANGES_IN_LEAGUE("(?2)", "(?3)")
                                      : SQL_RANGES_OF_SCORES("player = ?2 AND opponent = ?3"));
    return sql_query(db, sql, batch, entrant, opponent);
}

/* The player's matches, seen from its side. It takes own_source(). */
/* clang-format off */
#define OWN_MATCHES \
    "WITH own AS (SELECT m.number, o.name AS opponent, m.ending, m.player_b = ?2 AS side," \
    " m.is_scored, CASE WHEN m.ending = " SQL_VOID " THEN 'void' WHEN m.winner = 2 THEN 'drawn'" \
    " WHEN m.winner = (m.player_b = ?2) THEN 'won' ELSE 'lost' END AS result," \
    " iif(m.player_a = ?2, m.wins_a, m.wins_b) AS wins, m.ties AS draws," \
    " iif(m.player_a = ?2, m.wins_b, m.wins_a) AS losses" \
    " FROM %s AND o.is_ranked) "
/* clang-format on */

#define WITHIN_RANGES                                                                              \
    SQL_RANGES_OF_SCORES("player = ?2")                                                            \
    " CROSS JOIN _match m %s ON m.batch = ?1 AND m.number BETWEEN low AND high CROSS JOIN _entrant o ON o.batch = ?1 AND o.id = iif(m.player_a = ?2, m.player_b, m.player_a) WHERE ?2 IN (m.player_a, m.player_b)"

/* The tables `m` and `o`, of the player's matches and their opponents, and the start of a WHERE. */
static const char *own_source(struct db *db, int64_t batch, bool only_forfeits)
{
    if (!RANGES_ARE_INDEXED(db, batch))
        return sql_text(db, WITHIN_RANGES, only_forfeits ? SQL_BY_FORFEITS(db) : "");
    return sql_text(db,
                    "_score s CROSS JOIN _entrant o ON o.batch = ?1 AND o.id = s.opponent"
                    " CROSS JOIN (SELECT 0 AS is_b UNION ALL SELECT 1)"
                    " CROSS JOIN _match m INDEXED BY _match_of_pair ON m.in_league AND m.batch = ?1"
                    " AND m.player_a = iif(is_b, o.id, ?2) AND m.player_b = iif(is_b, ?2, o.id)"
                    " WHERE s.batch = ?1 AND s.player = ?2%s",
                    only_forfeits ? " AND s.forfeits" : "");
}

#define OWN_LOG(column)                                                                            \
    "(SELECT " column " FROM _bot_log WHERE batch = ?1 AND number = own.number"                    \
    " AND side = own.side)"

/* A card game has no rounds to go by: a long one was close, and a short one was not. */
#define MOVES "(SELECT moves FROM _outcome WHERE batch = ?1 AND number = own.number)"

/* A refereed match has scores in place of rounds. */
#define ROUNDS(column) "iif(" SQL_IF_REFEREED("1") ", NULL, " column ") AS " column
#define SCORE(column) "iif(is_scored, 1.0 * " column " / " SQL_SCORE_UNIT ", NULL)"

/* When both forfeit, the match is drawn. */
#define IS_OWN_FORFEIT "(ending <> 0 AND result IN ('drawn', 'lost'))"

/* clang-format off */
#define LIST_OF_MATCHES \
    OWN_MATCHES "SELECT number, opponent, result, " OWN_LOG("cause") " AS cause," \
    " " ROUNDS("wins") ", " ROUNDS("draws") ", " ROUNDS("losses") "," \
    " " SCORE("wins") " AS score, " SCORE("losses") " AS opponent_score FROM own WHERE "
/* clang-format on */

struct rows *player_matches(struct db *db, int64_t batch, int entrant, enum player_list list,
                            int most)
{
    static const char *const choices[] = {
        [PLAYER_CLOSEST] = "ending = 0 ORDER BY abs(own.wins - own.losses), " MOVES " DESC, number",
        [PLAYER_WORST] =
            "ending = 0 AND result = 'lost' ORDER BY own.wins - own.losses, " MOVES ", number",
        [PLAYER_FORFEITS] = IS_OWN_FORFEIT " ORDER BY number",
    };
    const char *sql = sql_text(db, LIST_OF_MATCHES "%s LIMIT ?3",
                               own_source(db, batch, list == PLAYER_FORFEITS), choices[list]);
    return sql_query(db, sql, batch, entrant, most);
}

struct rows *player_match_page(struct db *db, int64_t batch, int entrant, const char *opponent,
                               int64_t after, int most)
{
    const char *sql = sql_text(
        db,
        LIST_OF_MATCHES "(?4 IS NULL OR opponent = ?4) AND number > ?5 ORDER BY number LIMIT ?3",
        own_source(db, batch, false));
    return sql_query(db, sql, batch, entrant, most, opponent, after);
}

struct rows *player_logs(struct db *db, int64_t batch, int entrant, int most)
{
    /* clang-format off */
    return sql_query(db, sql_text(db,
        OWN_MATCHES "SELECT number, opponent, " OWN_LOG(SQL_SHORTENED("stderr")) " AS stderr"
        " FROM own WHERE " OWN_LOG("stderr <> ''")
        " ORDER BY " IS_OWN_FORFEIT " DESC, wins - losses, number LIMIT ?3", own_source(db, batch, false)),
        batch, entrant, most);
    /* clang-format on */
}

struct rows *player_match(struct db *db, int64_t batch, int entrant, int64_t number)
{
    return sql_query(
        db,
        "SELECT v.batch, v.number, v.stage, v.player_a, v.player_b, v.wins_a, v.wins_b,"
        " v.ties, v.winner, v.ending, NULL AS detail, v.version_a, v.version_b,"
        " v.score_a, v.score_b, v.tuning"
        " FROM _match m CROSS JOIN matches v"
        " ON v.batch = (SELECT name FROM _batch WHERE id = ?1) AND v.number = ?3"
        " WHERE m.batch = ?1 AND m.number = ?3 AND ?2 IN (m.player_a, m.player_b)",
        batch, entrant, number);
}

struct rows *player_match_log(struct db *db, int64_t batch, int entrant, int64_t number)
{
    /* clang-format off */
    return sql_query(db,
        "SELECT " SQL_SHORTENED("stderr") " AS stderr, milliseconds, iif(side, 'B', 'A') AS seat, cause"
        " FROM _match m CROSS JOIN _bot_log l USING (batch, number)"
        " WHERE m.batch = ?1 AND m.number = ?3 AND side < 2 AND iif(side, m.player_b, m.player_a) = ?2",
        batch, entrant, number);
    /* clang-format on */
}
