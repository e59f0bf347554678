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

/* The parts of a filter. ?1 is the batch, ?2 and ?3 are the keys, ?4 is whether only current
 * versions will do, ?5 is the tuning, and ?6 the stage. A version can have another entrant in a
 * tuning. A search by name takes fewer steps without the index on is_ranked, hence the `+`. */
/* clang-format off */
#define ENTRANTS(key) \
    "(SELECT id FROM _entrant WHERE " key " IS NULL AND batch = ?1 AND is_ranked >= ?4" \
    " UNION ALL SELECT id FROM _entrant WHERE typeof(" key ") = 'text' AND batch = ?1" \
    " AND name = (SELECT " SQL_PLAYER_NAMED(key) ") AND +is_ranked >= ?4" \
    " UNION ALL SELECT o.entrant FROM _version v CROSS JOIN _version o USING (batch, player, number)" \
    " WHERE typeof(" key ") = 'integer' AND v.batch = ?1 AND v.entrant = " key \
    " AND (?5 OR o.entrant = v.entrant))"
#define IS_OF_TUNING(sides) \
    "(NOT ?5 OR ?5 IN (SELECT tuning FROM _version WHERE batch = ?1 AND entrant IN (" sides ")))"
#define PLAYER ENTRANTS("?2")
#define OPPONENT ENTRANTS("?3")
#define SCORES_OF_PAIR \
    "player IN " PLAYER " AND +opponent IN " OPPONENT " AND " IS_OF_TUNING("_score.player, opponent")
/* clang-format on */
#define IS_OF_PAIR                                                                                 \
    "(m.player_a IN " PLAYER " AND m.player_b IN " OPPONENT " OR m.player_b IN " PLAYER            \
    " AND m.player_a IN " OPPONENT ")"

static bool check_name(struct db *db, const struct batch *batch, const char *name,
                       struct error *error)
{
    if (!name || sql_number(db, "SELECT EXISTS " PLAYER, batch->id, key_of(db, batch->id, name),
                            value_null(), 0, 0) == 1)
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
    struct value batch, player, opponent;
    struct match_filter filter;
    struct span span;
    const char *ranges;            /* selects `low` and `high`, within ?7 to ?8 */
    const char *index, *condition; /* for `_match m` */
};

#define PAIR_VALUES(search)                                                                        \
    (search).batch, (search).player, (search).opponent, (int)(search).filter.current,              \
        (search).filter.tuning
#define SEARCH_VALUES(search, span)                                                                \
    PAIR_VALUES(search), (search).filter.stage, (span).first, (span).last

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
static bool is_rare_pair(struct db *db, const struct batch *league, const struct search *search)
{
    enum { TYPICAL_PAGE = 50 };
    int64_t played = sql_number(
        db,
        "SELECT coalesce(sum(wins + draws + losses), 0) FROM _score WHERE batch = ?1 AND " SCORES_OF_PAIR,
        PAIR_VALUES(*search));
    return played > 0 && played / TYPICAL_PAGE <= league->done / played;
}

static const char *choose_ranges(const struct match_filter *filter, bool by_index)
{
    if (by_index)
        return "SELECT * FROM " SQL_RANGES_IN_LEAGUE(PLAYER,
                                                     OPPONENT) " WHERE low BETWEEN ?7 AND ?8";
    if (filter->player || filter->opponent)
        return "SELECT max(low, ?7) AS low, min(high, ?8) AS high"
               " FROM " SQL_RANGES_OF_SCORES(SCORES_OF_PAIR);
    return "SELECT ?7 AS low, ?8 AS high";
}

/* Only whom it is for. A lone opponent counts as the player. */
static struct search name_pair(struct db *db, int64_t batch, struct match_filter filter)
{
    if (!filter.player) {
        filter.player = filter.opponent;
        filter.opponent = NULL;
    }
    return (struct search){.batch = value_int(batch),
                           .player = key_of(db, batch, filter.player),
                           .opponent = key_of(db, batch, filter.opponent),
                           .filter = filter};
}

static struct search prepare(struct db *db, int64_t batch, const struct match_filter *filter,
                             struct span span)
{
    struct search search = name_pair(db, batch, *filter);
    bool has_player = search.filter.player, has_pair = search.filter.opponent;
    struct batch found;
    bool is_indexed = batch_load(db, batch, &found) && RANGES_ARE_INDEXED(db, batch);
    bool is_lap = is_indexed && filter->stage;
    bool has_history = is_indexed && found.history_until > 0; /* which the scores know nothing of */
    bool by_index =
        has_history ? has_player : is_indexed && has_pair && is_rare_pair(db, &found, &search);
    if (has_history && filter->current)
        span.first = MAXIMUM(span.first, found.history_until + 1);
    search.span = filter->stage ? confine_to_stage(db, batch, filter->stage, span) : span;
    search.ranges = choose_ranges(filter, by_index);
    search.index = filter->forfeits ? SQL_BY_FORFEITS(db)
                   : is_lap         ? "INDEXED BY _match_of_lap"
                                    : "";
    search.condition =
        sql_text(db, "m.batch = ?1 AND %s%s%s%s",
                 is_lap ? "m.in_league AND m.stage = ?6" : "?6 IN (0, m.stage)",
                 (has_player || filter->current) && !by_index ? " AND " IS_OF_PAIR : "",
                 filter->forfeits ? " AND m.ending <> 0" : "",
                 filter->tuning ? " AND " IS_OF_TUNING("m.player_a, m.player_b") : "");
    return search;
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
                               " AND v.number = m.number LIMIT ?9",
                               search.ranges, search.index, search.condition);
    return sql_query(db, sql, SEARCH_VALUES(search, search.span), most);
}

/* No join walks its inner loop backwards, so each range has a query of its own. */
int64_t matches_count_back(struct db *db, int64_t batch, const struct match_filter *filter,
                           int64_t from, int count)
{
    struct search search = prepare(db, batch, filter, (struct span){1, from});
    const char *backwards = sql_text(db,
                                     "SELECT number FROM _match m %s WHERE number BETWEEN ?7 AND ?8"
                                     " AND %s ORDER BY number DESC LIMIT ?9",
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
    struct search search = name_pair(db, batch, *filter);
    return sql_query(db,
                     "SELECT ?6 AS player, ?7 AS opponent, sum(wins) AS wins, sum(draws) AS draws,"
                     " sum(losses) AS losses FROM _score WHERE batch = ?1 AND " SCORES_OF_PAIR
                     " AND ?2 IS NOT NULL GROUP BY batch",
                     PAIR_VALUES(search), search.filter.player, search.filter.opponent);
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
