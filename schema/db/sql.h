/* For schema/ only: the inside of a connection, and running statements on it. */
#ifndef SCHEMA_DB_SQL_H
#define SCHEMA_DB_SQL_H

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/memory.h"
#include "schema/db/rows.h"

#include <sqlite3.h>
#include <sys/stat.h>

enum { FORMAT_VERSION = 3 };

enum db_file { DB_FILE_MAIN, DB_FILE_WAL, DB_FILE_SHM, DB_FILES };

/* What a log takes for granted about its file. */
struct log_claim {
    char identity[IDENTITY_SIZE];
    int64_t commits; /* the file holds at least this many */
};

struct db {
    sqlite3 *handle;
    char *path;
    bool frozen;      /* opened as SQL_FROZEN */
    bool is_overlaid; /* an older format, seen in today's shape */
    bool only_reads;
    bool failed;
    struct error error;
    struct rows *statements;

    int patience; /* milliseconds, or 0 for no end */
    void (*on_long_wait)(void);
    double waiting_since;

    int lock_file; /* schema/db/locks.c; -1 until needed */
    bool has_lease;
    double lease_start, rest_until;
    int64_t stalled_lease; /* the last that we gave up waiting for */

    sqlite3 *lock_holder; /* schema/db/wal.c; NULL until needed */
    int wal_pages;        /* after our last commit */

    struct stat files[DB_FILES]; /* schema/db/guard.c; zeros for one that it does not use */
    struct log_claim claim;
    int64_t claim_version, checkpointed_version; /* values of db_data_version() */
    bool is_overwritten;

    struct bulletin *bulletin; /* schema/db/bulletin.c; NULL until needed */
    double bulletin_read;
};

/* Opens a bare connection, with SQLite's flags or SQL_FROZEN, which reads the main file alone and
 * takes no locks. Close the handle even if this fails. */
enum { SQL_FROZEN = 0 };
int sql_connect(const char *path, int flags, sqlite3 **handle);

/* Statements are prepared once, and found again by the address of `sql`, which must be a literal or
 * come from sql_text(). Values are not copied: keep them until the rows have been read. */
struct rows *sql_open(struct db *db, const char *sql, const struct value *values, size_t count);

/* Puts a statement together from our own names, never from a user's values. The text lasts as long
 * as the connection, and the same text always has the same address. */
__attribute__((format(printf, 2, 3))) const char *sql_text(struct db *db, const char *format, ...);

/* Inserts a row. `into` is "TABLE (COLUMNS)". */
void sql_insert(struct db *db, const char *into, const struct value *values, size_t count);

/* Inserts each of the rows, which may be another database's. */
void sql_copy(struct rows *rows, struct db *to, const char *into);

/* For a user's own query. Takes over a prepared statement, which may be NULL. */
struct rows *sql_adopt(struct db *db, sqlite3_stmt *statement);

#define SQL_VALUES(...)                                                                            \
    (const struct value[]){VALUES(__VA_ARGS__)},                                                   \
        COUNT_OF(((const struct value[]){VALUES(__VA_ARGS__)}))

#define sql_query(db, sql, ...) sql_open(db, sql, SQL_VALUES(__VA_ARGS__))

/* Runs a statement, and gives the number of rows that it changed. */
#define sql_run(db, sql, ...) sql_finish(sql_query(db, sql, __VA_ARGS__))
int64_t sql_finish(struct rows *rows);

/* The first value of a query, or NUMBER_NONE if that is NULL or there is no row. */
#define sql_number(db, sql, ...) sql_first(sql_query(db, sql, __VA_ARGS__))
int64_t sql_first(struct rows *rows);

/* A copy of the first value of a query, or NULL. The caller frees it. */
#define sql_copy_text(db, sql, ...) sql_first_text(sql_query(db, sql, __VA_ARGS__))
char *sql_first_text(struct rows *rows);

/* The index of a column's text among `names`, for a column that holds an enum; 0 for NULL. */
int sql_choice(struct db *db, struct rows *rows, int column, const char *const *names);

/* A stored number that must lie in a range. If it does not, the error sticks, and this gives
 * `lowest`. */
int64_t sql_within(struct rows *rows, int column, int64_t lowest, int64_t highest);

/* The same, but NULL is NUMBER_NONE. */
#define sql_optional(rows, column, lowest, highest)                                                \
    (rows_value(rows, column).type == VALUE_NULL ? NUMBER_NONE                                     \
                                                 : sql_within(rows, column, lowest, highest))

/* Raises ERROR_DAMAGED, naming `what`, unless the condition holds. Returns whether all is well. */
bool sql_expect(struct db *db, bool condition, const char *what);

/* Runs statements that take no values, without keeping them prepared. */
void sql_script(struct db *db, const char *sql);

/* Sets the result of an SQL function of ours to a copy of a whole number, text or NULL. */
void sql_give(sqlite3_context *context, struct value value);

/* These make an error stick, unless one already has: SQLite's latest, or one of our own. */
void sql_fail(struct db *db);
void sql_fail_with(struct db *db, const struct error *error);
__attribute__((format(printf, 3, 4))) void sql_raise(struct db *db, enum error_kind kind,
                                                     const char *format, ...);

void sql_reset_all(struct db *db);
void sql_forget_all(struct db *db);

/* The path of a file that lives beside the database, such as "-wal". The caller frees it. */
char *sql_sibling_path(const struct db *db, const char *suffix);

#define SQL_TIME "'%Y-%m-%dT%H:%M:%fZ'"
#define SQL_NOW "strftime(" SQL_TIME ")"

/* Ratings are given to hundredths, with no -0 and no margin of 0. */
#define SQL_ROUND_ELO(elo) "(round(" elo ", 2) + 0.0)"
#define SQL_ROUND_MARGIN(margin) "max(round(" margin ", 2), 0.01)"

/* Of engine/base/match.h. */
#define SQL_VOID "4"
#define SQL_SCORE_UNIT "1000"

/* The mean of a sum of leads or scores over some matches, in the batch ?1, to hundredths. */
#define SQL_MEAN(sum, matches)                                                                     \
    "round(1.0 * " sum " / (SELECT unit FROM _batch WHERE id = ?1) / (" matches "), 2) + 0.0"

/* Its argument, if the batch ?1 has a referee; else NULL. */
#define SQL_IF_REFEREED(value)                                                                     \
    "iif((SELECT referee IS NULL FROM _batch WHERE id = ?1), NULL, " value ")"

/* The columns round_margin; and mean_score and voids. They are of a row `s` of _score or, with
 * "sum" for `over`, of a group of those. */
#define SQL_PLAYED(over) over "(s.wins + s.draws + s.losses)"
#define SQL_MARGIN_COLUMN(over) SQL_MEAN(over "(s.lead)", SQL_PLAYED(over)) " AS round_margin"
#define SQL_MEAN_SCORE(over) SQL_IF_REFEREED(SQL_MEAN(over "(s.scored)", SQL_PLAYED(over)))
#define SQL_REFEREED_COLUMNS(over)                                                                 \
    SQL_MEAN_SCORE(over) " AS mean_score, " SQL_IF_REFEREED(over "(s.voids)") " AS voids"

/* The start and the end of a long text. */
#define SQL_SHORTENED(text)                                                                        \
    "iif(length(" text ") <= 4000, " text ", substr(" text ", 1, 2000)"                            \
    " || char(10) || '[...]' || char(10) || substr(" text ", -2000))"

/* The name that this text is stored under among some rows, or would be. Unicode can spell a letter
 * with its accent in two ways, and macOS's file names have the one that no keyboard types. */
#define SQL_NAMED(rows, text)                                                                      \
    "coalesce((SELECT name FROM " rows " name = " text "),"                                        \
    " (SELECT name FROM " rows " nfc(name) = nfc(" text ")), nfc(" text "))"
#define SQL_BATCH_NAMED(text) SQL_NAMED("_batch WHERE", text)
#define SQL_PLAYER_NAMED(text) SQL_NAMED("_player WHERE batch = ?1 AND", text)

/* A macro's number, as text. */
#define SQL_NUMBER(macro) SQL_SPELLED(macro)
#define SQL_SPELLED(number) #number

/* Of a row of _batch: whether it is a hunt with no limit on games, which has not stopped by itself;
 * and if it has a limit on time, the seconds that it has left. */
#define SQL_OPEN_ENDED "(for_games IS NOT NULL AND total = " SQL_NUMBER(LIMIT_GAMES) ")"
#define SQL_TIME_LEFT "max(timed_until - coalesce(seconds, 0), 0)"

/* Of a row of _batch. It matches the index _batch_runnable. */
#define SQL_RUNNABLE "state IN ('queued', 'running')"

#endif
