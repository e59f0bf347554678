#include "schema/league/versions.h"

#include "engine/base/match.h"
#include "schema/db/sql.h"

#include <stdio.h>

bool versions_load(struct db *db, int64_t batch, int entrant, struct version *version)
{
    struct rows *rows = sql_query(
        db,
        "SELECT name, number, coalesce(state, 'current') AS state, program IS NULL, has_passed,"
        " is_trial AND asked IS NULL, hindrance IS NOT NULL"
        " FROM _entrant e LEFT JOIN _version v ON v.batch = ?1 AND entrant = ?2 WHERE e.batch = ?1 AND id = ?2",
        batch, entrant);
    if (!rows_next(rows))
        return false;
    *version =
        (struct version){.entrant = entrant,
                         .number = rows_int(rows, 1),
                         .state = (enum version_state)sql_choice(db, rows, 2, version_state_names),
                         .is_built_in = rows_int(rows, 3),
                         .has_passed = rows_int(rows, 4),
                         .is_trial = rows_int(rows, 5),
                         .is_hindered = rows_int(rows, 6)};
    snprintf(version->player, sizeof version->player, "%s", rows_text(rows, 0));
    rows_close(rows);
    return true;
}

char *versions_spell_player(struct db *db, int64_t batch, const char *name)
{
    char *stored = sql_copy_text(db, "SELECT " SQL_PLAYER_NAMED("?2"), batch, name);
    return stored ? stored : memory_copy_text(name);
}

#define IS_NAMED " WHERE batch = ?1 AND name = " SQL_PLAYER_NAMED("?2")
#define OF_PLAYER                                                                                  \
    " FROM _version WHERE batch = ?1 AND is_listed AND player = " SQL_PLAYER_NAMED("?2")

int64_t versions_find_numbered(struct db *db, int64_t batch, const char *text)
{
    const char *at = strrchr(text, '@');
    int64_t number;
    struct error error;
    if (!at || !number_parse(at + 1, 0, INT64_MAX, &number, &error) ||
        sql_number(db, "SELECT 1 FROM _player" IS_NAMED, batch, text) == 1)
        return NUMBER_NONE;
    struct value player = {.type = VALUE_TEXT, .bytes = text, .size = (size_t)(at - text)};
    int64_t entrant =
        sql_number(db, "SELECT entrant" OF_PLAYER " AND number = ?3", batch, player, number);
    int64_t latest = sql_number(db, "SELECT max(number)" OF_PLAYER, batch, player);
    if (entrant == NUMBER_NONE && latest != NUMBER_NONE)
        sql_raise(db, ERROR_REFUSED, "there is no %s; that player's latest version is %s", text,
                  number_grouped(latest).text);
    return entrant;
}

bool versions_find(struct db *db, const struct batch *batch, const char *text,
                   struct version *version, struct error *error)
{
    int64_t entrant = sql_number(
        db,
        "SELECT id FROM _entrant" IS_NAMED
        " AND (SELECT is_listed FROM _version WHERE batch = ?1 AND entrant = id) IS NOT 0"
        " ORDER BY is_ranked DESC, id DESC",
        batch->id, text);
    bool is_named = entrant == NUMBER_NONE;
    if (is_named)
        entrant = versions_find_numbered(db, batch->id, text);
    bool found = entrant != NUMBER_NONE && versions_load(db, batch->id, (int)entrant, version);
    if (found)
        version->is_named = is_named;
    return db_check(db, error) &&
           (found ||
            error_refuse(error, "'%s' has no player '%.200s'; 'tourney standings' lists them",
                         batch->name, text));
}

bool versions_find_own(struct db *db, int64_t batch, const char *player, int64_t number,
                       struct version *version)
{
    int64_t entrant = sql_number(
        db,
        "SELECT entrant FROM _version INDEXED BY _version_of_player WHERE batch = ?1 AND player = ?2 AND ?3 IN (0, number) AND is_listed ORDER BY state = 'current' DESC, number DESC",
        batch, player, number);
    return entrant != NUMBER_NONE && versions_load(db, batch, (int)entrant, version);
}

bool versions_find_in_match(struct db *db, int64_t batch, const char *player, int64_t match,
                            struct version *version)
{
    int64_t entrant = sql_number(
        db,
        "SELECT id FROM _match m CROSS JOIN _entrant e ON e.batch = ?1 AND id IN (player_a, player_b) WHERE m.batch = ?1 AND number = ?3 AND name = ?2",
        batch, player, match);
    return entrant != NUMBER_NONE && versions_load(db, batch, (int)entrant, version);
}

int64_t versions_current(struct db *db, int64_t batch, const char *player)
{
    return sql_number(db, "SELECT number" OF_PLAYER " AND state = 'current'", batch, player);
}

char *versions_program(struct db *db, int64_t batch, int entrant)
{
    return sql_copy_text(db, "SELECT program FROM _version WHERE batch = ? AND entrant = ?", batch,
                         entrant);
}

char *versions_latest_protocol(struct db *db, int64_t batch, const char *player)
{
    return sql_copy_text(db, "SELECT protocol" OF_PLAYER " ORDER BY number DESC", batch, player);
}

char *versions_find_namesake(struct db *db, int64_t batch, const char *player)
{
    return sql_copy_text(
        db,
        "SELECT name FROM _player WHERE batch = ?1 AND name <> ?2"
        " AND (lower(?2) = lower(name) OR ?2 GLOB '* ([0-9])'"
        "  AND lower(substr(?2, 1, length(?2) - 4)) = lower(name))"
        " AND EXISTS (SELECT 1 FROM _version WHERE batch = ?1 AND player = name AND " VERSION_IN_PLAY
        ")",
        batch, player);
}

char *versions_hindrance(struct db *db, int64_t batch)
{
    return sql_copy_text(db, "SELECT " SQL_HINDRANCE " FROM _batch WHERE id = ?", batch);
}

bool versions_use_program(struct db *db, const char *key)
{
    return sql_number(db,
                      "SELECT 1 FROM _version WHERE program = ?1 AND (" VERSION_IN_PLAY
                      " OR (SELECT part FROM _batch WHERE id = batch))"
                      " UNION ALL SELECT 1 FROM _batch WHERE referee = ?1 AND (" SQL_RUNNABLE
                      " OR schedule = 'league')",
                      key) == 1;
}

char *versions_void_check(struct db *db, int64_t batch, int entrant)
{
    return sql_copy_text(db,
                         "SELECT (SELECT cause || char(10) || stderr FROM _bot_log"
                         "  WHERE batch = ?1 AND number = c.number AND side = ?3)"
                         " FROM _check c WHERE batch = ?1 AND entrant = ?2 ORDER BY number DESC",
                         batch, entrant, SEAT_REFEREE);
}

struct rows *versions_twins(struct db *db, int64_t batch, int most)
{
    return sql_query(
        db,
        "SELECT player, version, other, other_version, how FROM _twin t WHERE batch = ? ORDER BY entrant DESC, other, other_version LIMIT ?",
        batch, most);
}

int64_t versions_count_pending(struct db *db, int64_t batch)
{
    return sql_number(db, "SELECT count(*) FROM _version WHERE batch = ? AND state = 'pending'",
                      batch);
}

#define IS_SAME_PLAYER "player = (SELECT name FROM _entrant WHERE batch = ?1 AND id = ?2)"
#define SOME_HINDRANCE                                                                             \
    "iif(hindrance IS NULL, NULL, 'the organiser''s machine cannot run it yet, through no fault of its own')"

/* Counting those ahead is quicker than ranking everyone, and every entrant keeps
 * asking. */
#define KEYS "key1, key2, key3, key4, key5"
#define RANK_OF(entrant)                                                                           \
    "(SELECT 1 + (SELECT count(*) FROM _entrant_keys WHERE batch = ?1 AND (" KEYS                  \
    ") > (own.key1, own.key2, own.key3, own.key4, own.key5)) FROM (SELECT " KEYS                   \
    " FROM _entrant_keys WHERE batch = ?1 AND id = " entrant " LIMIT 1) own)"

/* Entrants are numbered in order of arrival. */
struct rows *versions_report(struct db *db, int64_t batch, int entrant, enum version_scope scope,
                             int most)
{
    static const char *const choices[] = {
        [VERSIONS_ONE] = "entrant = ?2",
        [VERSIONS_OF_PLAYER] = "is_listed AND " IS_SAME_PLAYER,
        [VERSIONS_FOR_OWNER] = "is_listed AND (tuning IS NULL OR entrant = ?2) AND " IS_SAME_PLAYER,
        [VERSIONS_OF_LEAGUE] = "tuning IS NULL",
    };
    /* clang-format off */
    const char *sql = sql_text(db,
        "SELECT e.player, e.number AS version, e.state, e.args, e.submitted_at, %s AS error,"
        " sum(s.wins) AS wins, sum(s.draws) AS draws, sum(s.losses) AS losses,"
        " sum(s.forfeits) AS forfeits,"
        " " SQL_MARGIN_COLUMN("sum") ","
        " " RANK_OF("e.entrant") " AS rank,"
        " (SELECT count(*) FROM _entrant WHERE batch = ?1 AND is_ranked = 1) AS players, " SQL_REFEREED_COLUMNS("sum")
        " FROM (SELECT *, coalesce(error, %s) AS why FROM _version WHERE batch = ?1 AND %s"
        "  ORDER BY %s entrant DESC LIMIT ?3) e"
        " LEFT JOIN _score s ON s.batch = ?1 AND s.player = e.entrant"
        "  AND (SELECT is_ranked FROM _entrant WHERE batch = ?1 AND id = s.opponent)"
        " GROUP BY e.entrant ORDER BY e.entrant DESC",
        scope == VERSIONS_ONE ? "e.why" : SQL_SHORTENED("e.why"),
        scope == VERSIONS_FOR_OWNER ? SOME_HINDRANCE : "hindrance", choices[scope],
        scope == VERSIONS_OF_LEAGUE ? "" : "entrant = ?2 DESC, tuning IS NULL DESC,");
    /* clang-format on */
    return sql_query(db, sql, batch, entrant, most);
}
