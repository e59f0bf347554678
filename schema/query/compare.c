#include "schema/query/compare.h"

#include "engine/base/match.h"
#include "schema/db/sql.h"
#include "schema/league/versions.h"
#include "schema/query/ranges.h"

#include <stdlib.h>

#define IS_NEITHER "e.name NOT IN (SELECT name FROM _entrant WHERE batch = ?1 AND id IN (?2, ?3))"

static void load_opponents(struct db *db, int64_t batch, bool with_history,
                           struct comparison *comparison)
{
    const int *players = comparison->players;
    comparison->unmet = sql_number(
        db, "SELECT count(*) FROM _entrant e WHERE batch = ?1 AND is_ranked = 1 AND " IS_NEITHER,
        batch, players[0], players[1]);
    struct rows *rows = sql_query(
        db,
        "SELECT e.id, e.name || coalesce('@' || (SELECT number FROM _version WHERE batch = ?1 AND entrant = e.id), ''),"
        " e.is_ranked FROM _score a"
        " CROSS JOIN _score b ON b.batch = ?1 AND b.player = ?3 AND b.opponent = a.opponent"
        " CROSS JOIN _entrant e ON e.batch = ?1 AND e.id = a.opponent"
        " WHERE a.batch = ?1 AND a.player = ?2"
        " AND a.wins + a.draws + a.losses > 0 AND b.wins + b.draws + b.losses > 0"
        " AND " IS_NEITHER " ORDER BY a.opponent",
        batch, players[0], players[1]);
    while (rows_next(rows)) {
        bool is_ranked = rows_int(rows, 2);
        comparison->unmet -= is_ranked;
        comparison->has_history |= !is_ranked;
        if (!is_ranked && !with_history)
            continue;
        size_t i = comparison->count++;
        comparison->entrants =
            memory_resize(comparison->entrants, i + 1, sizeof *comparison->entrants);
        comparison->names = memory_resize(comparison->names, i + 1, sizeof *comparison->names);
        comparison->entrants[i] = (int)rows_int(rows, 0);
        comparison->names[i] = memory_copy_text(rows_text(rows, 1));
    }
}

static int compare_ids(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

#define EVERY_ENTRANT "(SELECT id FROM _entrant WHERE batch = ?1)"

static void load_matches(struct db *db, const struct batch *batch, struct comparison *comparison)
{
    const int *players = comparison->players;
    const char *sql =
        sql_text(db,
                 "SELECT player_a, player_b, wins_a, wins_b, winner"
                 " FROM %s CROSS JOIN _match ON batch = ?1 AND number BETWEEN low AND high"
                 " WHERE (player_a IN (?2, ?3) OR player_b IN (?2, ?3)) AND ending <> " SQL_VOID
                 " AND number > ?4",
                 RANGES_ARE_INDEXED(db, batch->id) ? SQL_RANGES_IN_LEAGUE("(?2, ?3)", EVERY_ENTRANT)
                                                   : SQL_RANGES_OF_SCORES("player IN (?2, ?3)"));
    struct rows *rows = sql_query(db, sql, batch->id, players[0], players[1], batch->history_until);
    double unit = batch->is_refereed ? SCORE_UNIT : 1;
    while (rows_next(rows)) {
        int a = (int)rows_int(rows, 0), b = (int)rows_int(rows, 1);
        bool is_a = a == players[0] || a == players[1];
        int player = is_a ? a : b, opponent = is_a ? b : a;
        const int *id = bsearch(&opponent, comparison->entrants, comparison->count, sizeof opponent,
                                compare_ids);
        if (!id)
            continue;
        double own = rows_real(rows, is_a ? 2 : 3) / unit,
               other = rows_real(rows, is_a ? 3 : 2) / unit;
        int64_t winner = rows_int(rows, 4);
        double points = winner == SIDE_NONE ? 0.5 : winner == (is_a ? SIDE_A : SIDE_B);
        sample_add(
            &comparison->contrasts[id - comparison->entrants].of[player == players[1]],
            (double[]){
                [MEASURE_POINTS] = points, [MEASURE_MARGIN] = own - other, [MEASURE_SCORE] = own});
    }
}

bool compare_load(struct db *db, const struct batch *batch, const char *one, const char *other,
                  bool with_history, struct comparison *comparison, struct error *error)
{
    *comparison = (struct comparison){.titles = {one, other}};
    if (!kind_has_matches(batch->kind))
        return error_refuse(error, "'%s' is not a tournament; try 'tourney stats'", batch->name);
    struct version versions[2];
    if (!versions_find(db, batch, one, &versions[0], error) ||
        !versions_find(db, batch, other, &versions[1], error))
        return false;
    for (int side = 0; side < 2; side++)
        comparison->players[side] = versions[side].entrant;
    if (versions[0].entrant == versions[1].entrant)
        return error_refuse(error, "'%s' and '%s' are the same; name two to compare", one, other);

    bool is_scored =
        sql_number(db, "SELECT unit FROM _batch WHERE id = ?", batch->id) != NUMBER_NONE;
    comparison->measures = !is_scored ? 1U : batch->is_refereed ? 3U : 2U;
    comparison->is_refereed = batch->is_refereed;
    comparison->is_tuned =
        sql_number(db, "SELECT count(tuning) FROM _version WHERE batch = ? AND entrant IN (?, ?)",
                   batch->id, versions[0].entrant, versions[1].entrant) > 0;
    load_opponents(db, batch->id, with_history, comparison);
    if (comparison->count > 0) {
        comparison->contrasts = memory_zeroed(comparison->count, sizeof *comparison->contrasts);
        load_matches(db, batch, comparison);
    }
    return db_check(db, error);
}

struct rows *compare_choices(struct db *db, int64_t batch, const struct comparison *comparison)
{
    return sql_query(
        db,
        "SELECT name AS player, number AS version, state,"
        " CASE id WHEN ?2 THEN 'one' WHEN ?3 THEN 'other' END AS chosen"
        " FROM _entrant e LEFT JOIN _version v ON v.batch = ?1 AND entrant = id"
        " WHERE e.batch = ?1 AND (is_ranked OR id IN (?2, ?3) OR has_passed AND is_listed"
        "  AND name IN (SELECT name FROM _entrant WHERE batch = ?1 AND id IN (?2, ?3)))"
        " ORDER BY name, version DESC",
        batch, comparison->players[0], comparison->players[1]);
}

const char *const compare_columns[COMPARE_COLUMNS] = {
    "opponent",    "one_played",  "other_played", "one_points",   "other_points", "points_lead",
    "points_low",  "points_high", "one_margin",   "other_margin", "margin_lead",  "margin_low",
    "margin_high", "one_score",   "other_score",  "score_lead",   "score_low",    "score_high"};

void compare_row(const struct comparison *comparison, size_t row,
                 struct value values[COMPARE_COLUMNS])
{
    const struct value *end = values + COMPARE_COLUMNS;
    bool is_overall = row == comparison->count;
    const struct contrast *contrasts = comparison->contrasts + (is_overall ? 0 : row);
    size_t count = is_overall ? comparison->count : 1;
    *values++ = value_text(is_overall ? NULL : comparison->names[row]);
    for (int side = 0; side < 2; side++) {
        int64_t played = 0;
        for (size_t i = 0; i < count; i++)
            played += contrasts[i].of[side].count;
        *values++ = value_int(played);
    }

    for (enum measure measure = 0; measure < comparison->measures; measure++) {
        struct difference found = comparison_difference(contrasts, count, measure);
        *values++ = value_real(found.of[0]);
        *values++ = value_real(found.of[1]);
        *values++ = value_real(found.lead);
        *values++ = found.has_interval ? value_real(found.interval.low) : value_null();
        *values++ = found.has_interval ? value_real(found.interval.high) : value_null();
    }
    while (values < end)
        *values++ = value_null();
}

char *compare_heading(const struct comparison *comparison)
{
    const char *one = comparison->titles[0], *other = comparison->titles[1];
    if (comparison->count == 0)
        return memory_format("no %sopponent has met both '%s' and '%s'",
                             comparison->has_history ? "current " : "", one, other);
    return memory_format("The lead of %s over %s, against %s:", one, other,
                         number_counted((int64_t)comparison->count, "opponent", "opponents").text);
}

char *compare_caveat(const struct comparison *comparison)
{
    struct buffer text = {0};
    if (comparison->count > 0 && comparison->unmet > 0)
        buffer_format(&text, "Left out, for not having met both: %s in the standings.",
                      number_counted(comparison->unmet, "other player", "other players").text);
    if (comparison->count > 0 && comparison->is_tuned)
        buffer_format(
            &text,
            "%sA tuning kept or dropped its trials for how these matches went, so go by the lead that it gave.",
            text.size ? " " : "");
    return text.bytes;
}

char *compare_verdict(const struct comparison *comparison, enum measure measure)
{
    struct difference found =
        comparison_difference(comparison->contrasts, comparison->count, measure);
    const char *title = measure == MEASURE_POINTS  ? "Points a match"
                        : measure == MEASURE_SCORE ? "Mean score"
                        : comparison->is_refereed  ? "Score margin"
                                                   : "Round margin";
    int decimals = measure == MEASURE_POINTS ? 3 : 2;
    if (!found.has_interval)
        return memory_format(
            "%s: %+.*f. An interval needs two matches each against every opponent.", title,
            decimals, found.lead);
    const char *better = found.interval.low > 0    ? comparison->titles[0]
                         : found.interval.high < 0 ? comparison->titles[1]
                                                   : NULL;
    return memory_format("%s: %+.*f (95%%: %+.*f to %+.*f). %s%s.", title, decimals, found.lead,
                         decimals, found.interval.low, decimals, found.interval.high,
                         better ? better : "", better ? " does better" : "Too close to call");
}

void compare_destroy(struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->count; i++)
        free(comparison->names[i]);
    free(comparison->names);
    free(comparison->entrants);
    free(comparison->contrasts);
}
