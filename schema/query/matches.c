#include "schema/query/matches.h"

#include "schema/db/sql.h"
#include "schema/league/versions.h"
#include "schema/query/ranges.h"
#include "schema/queue/spans.h"

/* What to look for among the entrants: the id of a numbered version, or else the name. */
static struct value key_of(struct db *db, int64_t batch, const char *name)
{
    int64_t id = name ? versions_find_numbered(db, batch, name) : NUMBER_NONE;
    return id == NUMBER_NONE ? value_text(name) : value_int(id);
}

/* The parts of a filter. ?1 is the batch, ?2 and ?3 are the keys, and ?4 is the stage. */
#define IS_KEYED(key)                                                                              \
    "(SELECT iif(typeof(" key ") = 'text', " SQL_PLAYER_NAMED(key) ", " key ")) IN (name, id)"
#define PLAYER "(SELECT id FROM _entrant WHERE batch = ?1 AND " IS_KEYED("?2") ")"
#define OPPONENT "(SELECT id FROM _entrant WHERE batch = ?1 AND (?3 IS NULL OR " IS_KEYED("?3") "))"
#define SCORES_OF_PAIR "player IN " PLAYER " AND +opponent IN " OPPONENT
#define IS_OF_PAIR                                                                                 \
    "(m.player_a IN " PLAYER " AND m.player_b IN " OPPONENT " OR m.player_b IN " PLAYER            \
    " AND m.player_a IN " OPPONENT ")"

static bool check_name(struct db *db, const struct batch *batch, const char *name,
                       struct error *error)
{
    if (!name ||
        sql_number(db, "SELECT EXISTS " PLAYER, batch->id, key_of(db, batch->id, name)) == 1)
        return true;
    return db_check(db, error) && error_refuse(error, "'%s' has no player '%s'", batch->name, name);
}

bool matches_check_filter(struct db *db, const struct batch *batch,
                          const struct match_filter *filter, struct error *error)
{
    if (!kind_has_matches(batch->kind))
        return error_refuse(error, "'%s' is not a tournament", batch->name);
    return check_name(db, batch, filter->player, error) &&
           check_name(db, batch, filter->opponent, error);
}

#define NAME_OF_BATCH "(SELECT name FROM _batch WHERE id = ?1)"

/* A filter as SQL, and the numbers to which it is confined. */
struct search {
    struct value batch, player, opponent, stage;
    struct span span;
    const char *ranges;            /* selects `low` and `high`, within ?5 to ?6 */
    const char *index, *condition; /* for `_match m` */
};

#define SEARCH_VALUES(search, span)                                                                \
    (search).batch, (search).player, (search).opponent, (search).stage, (span).first, (span).last

int64_t matches_stages(struct db *db, int64_t batch)
{
    return sql_number(db,
                      "SELECT iif(schedule = 'league',"
                      " max(repeat, (SELECT coalesce(max(laps), 0) FROM _tuning WHERE batch = ?1)),"
                      " coalesce((SELECT max(stage) FROM _pairing WHERE batch = ?1), 1))"
                      " FROM _batch WHERE id = ?1",
                      batch);
}

/* A stage that was drawn has consecutive numbers. */
static struct span confine_to_stage(struct db *db, int64_t batch, int64_t stage, struct span span)
{
    if (stage > matches_stages(db, batch))
        return (struct span){1, 0};
    struct rows *rows = sql_query(db,
                                  "SELECT min(number), max(number) + repeat - 1 FROM _batch"
                                  " CROSS JOIN _pairing ON batch = id AND stage = ?2"
                                  " WHERE id = ?1 GROUP BY stage",
                                  batch, stage);
    while (rows_next(rows))
        span = (struct span){MAXIMUM(span.first, rows_int(rows, 0)),
                             MINIMUM(span.last, rows_int(rows, 1))};
    return span;
}

/* A league's index gives all of a pair's matches at once. For a pair that has a large share of the
 * league's, it is less work to walk past the others until a page is full. */
static bool is_rare_pair(struct db *db, const struct batch *league, struct value player,
                         struct value opponent)
{
    enum { TYPICAL_PAGE = 50 };
    int64_t played = sql_number(
        db,
        "SELECT coalesce(sum(wins + draws + losses), 0) FROM _score WHERE batch = ?1 AND " SCORES_OF_PAIR,
        league->id, player, opponent);
    return played > 0 && played / TYPICAL_PAGE <= league->done / played;
}

static const char *choose_ranges(const struct match_filter *filter, bool by_index)
{
    if (by_index)
        return "SELECT * FROM " SQL_RANGES_IN_LEAGUE(PLAYER,
                                                     OPPONENT) " WHERE low BETWEEN ?5 AND ?6";
    if (filter->player || filter->opponent)
        return "SELECT max(low, ?5) AS low, min(high, ?6) AS high"
               " FROM " SQL_RANGES_OF_SCORES(SCORES_OF_PAIR);
    return "SELECT ?5 AS low, ?6 AS high";
}

/* A lone opponent counts as the player. */
static struct match_filter with_player_first(struct match_filter filter)
{
    if (!filter.player) {
        filter.player = filter.opponent;
        filter.opponent = NULL;
    }
    return filter;
}

static struct search prepare(struct db *db, int64_t batch, const struct match_filter *filter,
                             struct span span)
{
    struct match_filter names = with_player_first(*filter);
    struct value player = key_of(db, batch, names.player);
    struct value opponent = key_of(db, batch, names.opponent);
    struct batch found;
    bool is_indexed = batch_load(db, batch, &found) && RANGES_ARE_INDEXED(db, batch);
    bool is_lap = is_indexed && filter->stage;
    bool has_history = is_indexed && found.history_until > 0; /* which the scores know nothing of */
    bool by_index =
        has_history ? names.player != NULL
                    : is_indexed && names.opponent && is_rare_pair(db, &found, player, opponent);
    return (struct search){
        .batch = value_int(batch),
        .player = player,
        .opponent = opponent,
        .stage = value_int(filter->stage),
        .span = filter->stage ? confine_to_stage(db, batch, filter->stage, span) : span,
        .ranges = choose_ranges(filter, by_index),
        .index = filter->forfeits ? SQL_BY_FORFEITS(db)
                 : is_lap         ? "INDEXED BY _match_of_lap"
                                  : "",
        .condition = sql_text(db, "m.batch = ?1 AND %s%s%s",
                              is_lap ? "m.in_league AND m.stage = ?4" : "?4 IN (0, m.stage)",
                              names.player && !by_index ? " AND " IS_OF_PAIR : "",
                              filter->forfeits ? " AND m.ending <> 0" : ""),
    };
}

/* CROSS JOIN fixes the order of the loops, and so of the rows. An ORDER BY would have SQLite find
 * and sort them all before it gave the first. */
struct rows *matches_list(struct db *db, int64_t batch, const struct match_filter *filter,
                          int64_t after, int most)
{
    struct span span =
        after < INT64_MAX ? (struct span){after + 1, INT64_MAX} : (struct span){1, 0};
    struct search search = prepare(db, batch, filter, span);
    const char *sql = sql_text(db,
                               "WITH ranges AS MATERIALIZED (%s ORDER BY 1) SELECT v.* FROM ranges"
                               " CROSS JOIN _match m %s ON m.number BETWEEN low AND high AND %s"
                               " CROSS JOIN matches v ON v.batch = " NAME_OF_BATCH
                               " AND v.number = m.number LIMIT ?7",
                               search.ranges, search.index, search.condition);
    return sql_query(db, sql, SEARCH_VALUES(search, search.span), most);
}

/* No join walks its inner loop backwards, so each range has a query of its own. */
int64_t matches_count_back(struct db *db, int64_t batch, const struct match_filter *filter,
                           int64_t from, int count)
{
    struct search search = prepare(db, batch, filter, (struct span){1, from});
    const char *backwards = sql_text(db,
                                     "SELECT number FROM _match m %s WHERE number BETWEEN ?5 AND ?6"
                                     " AND %s ORDER BY number DESC LIMIT ?7",
                                     search.index, search.condition);
    struct rows *ranges = sql_query(db, sql_text(db, "%s ORDER BY 1 DESC", search.ranges),
                                    SEARCH_VALUES(search, search.span));
    int64_t number = NUMBER_NONE;
    while (count > 0 && rows_next(ranges)) {
        struct span range = {rows_int(ranges, 0), rows_int(ranges, 1)};
        struct rows *rows = sql_query(db, backwards, SEARCH_VALUES(search, range), count);
        for (; rows_next(rows); count--)
            number = rows_int(rows, 0);
    }
    rows_close(ranges);
    return number;
}

int64_t matches_next(struct db *db, int64_t batch, const struct match_filter *filter, int64_t after)
{
    int64_t number = NUMBER_NONE;
    for (struct rows *row = matches_list(db, batch, filter, after, 1); rows_next(row);)
        number = rows_int_of(row, "number");
    return number;
}

struct rows *matches_one(struct db *db, int64_t batch, int64_t number)
{
    return sql_query(db, "SELECT * FROM matches WHERE batch = " NAME_OF_BATCH " AND number = ?2",
                     batch, number);
}

struct rows *matches_score(struct db *db, int64_t batch, const struct match_filter *filter)
{
    struct match_filter names = with_player_first(*filter);
    return sql_query(db,
                     "SELECT ?4 AS player, ?5 AS opponent, sum(wins) AS wins, sum(draws) AS draws,"
                     " sum(losses) AS losses FROM _score WHERE batch = ?1 AND " SCORES_OF_PAIR
                     " GROUP BY batch",
                     batch, key_of(db, batch, names.player), key_of(db, batch, names.opponent),
                     names.player, names.opponent);
}

struct rows *matches_players(struct db *db, int64_t batch)
{
    return sql_query(db, "SELECT name FROM _player WHERE batch = ? ORDER BY name", batch);
}

struct rows *matches_logs(struct db *db, int64_t batch, int64_t number, const char *player)
{
    return sql_query(db,
                     "SELECT * FROM bot_logs WHERE batch = " NAME_OF_BATCH
                     " AND number = ?2 AND (?3 IS NULL OR player = ?3) ORDER BY seat",
                     batch, number, player);
}
