#include "schema/db/sql.h"

#include "engine/base/text.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct rows {
    struct db *db;
    const char *sql;
    char *text; /* what `sql` points to, if sql_text() made it */
    sqlite3_stmt *statement;
    struct rows *next;
};

/* Always by URI, so that no file name (":memory:", "file:x") means something else. */
int sql_connect(const char *path, int flags, sqlite3 **handle)
{
    struct buffer uri = {0};
    buffer_add_text(&uri, *path == '/' ? "file://" : "file:./");
    for (; *path; path++)
        buffer_format(&uri, strchr("%?#", *path) ? "%%%02X" : "%c", *path);
    if (flags == SQL_FROZEN) {
        buffer_add_text(&uri, "?immutable=1");
        flags = SQLITE_OPEN_READONLY;
    }
    int status =
        sqlite3_open_v2(uri.bytes, handle, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL);
    buffer_destroy(&uri);
    return status;
}

void sql_fail_with(struct db *db, const struct error *error)
{
    if (!db->failed)
        db->error = *error;
    db->failed = true;
}

void sql_raise(struct db *db, enum error_kind kind, const char *format, ...)
{
    struct error error = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    sql_fail_with(db, &error);
}

/* SQLite forgets the system's error when a commit fails, but the file remembers. */
static int system_error(const struct db *db)
{
    int number = sqlite3_system_errno(db->handle);
    sqlite3_file *wal = NULL;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&wal);
    if (number == 0 && wal && wal->pMethods)
        wal->pMethods->xFileControl(wal, SQLITE_FCNTL_LAST_ERRNO, &number);
    return number;
}

static enum error_kind classify(int code, int system_number)
{
    if (code == SQLITE_CONSTRAINT_TRIGGER)
        return ERROR_REFUSED;
    switch (code & 0xFF) {
    case SQLITE_BUSY:
        return ERROR_BUSY;
    case SQLITE_FULL:
        return ERROR_FULL;
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG:
        return ERROR_DAMAGED;
    default:
        return system_number == ENOSPC || system_number == EDQUOT ? ERROR_FULL : ERROR_FAILED;
    }
}

void sql_fail(struct db *db)
{
    int code = sqlite3_extended_errcode(db->handle), family = code & 0xFF;
    int number = family == SQLITE_IOERR || family == SQLITE_CANTOPEN ? system_error(db) : 0;
    struct error error;
    error_set(&error, classify(code, number), "%s", sqlite3_errmsg(db->handle));
    if (number != 0)
        error_append(&error, " (%s)", strerror(number));
    /* A writer keeps its temporary tables in memory, and a reader writes nothing else. */
    if (error.kind == ERROR_FULL && db->only_reads)
        error_set(&error, ERROR_FULL,
                  "there is no room for a temporary file in %s; free some, or set TMPDIR",
                  getenv("TMPDIR") ? getenv("TMPDIR") : "/var/tmp");
    else if (error.kind == ERROR_FULL)
        error_append(&error,
                     ". Nothing stored is lost. Free some room on the disk that holds %s; "
                     "'tourney delete' then makes room inside the file",
                     db->path);
    sql_fail_with(db, &error);
}

struct rows *sql_adopt(struct db *db, sqlite3_stmt *statement)
{
    struct rows *rows = memory_zeroed(1, sizeof *rows);
    *rows = (struct rows){.db = db, .statement = statement, .next = db->statements};
    return db->statements = rows;
}

/* Moves the statement to the front, where a loop finds it at once. */
static struct rows *find_statement(struct db *db, const char *sql)
{
    for (struct rows **link = &db->statements; *link; link = &(*link)->next) {
        struct rows *rows = *link;
        if (rows->sql == sql) {
            *link = rows->next;
            rows->next = db->statements;
            return db->statements = rows;
        }
    }
    struct rows *rows = sql_adopt(db, NULL);
    rows->sql = sql;
    return rows;
}

const char *sql_text(struct db *db, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_format_list(format, arguments);
    va_end(arguments);
    struct rows *rows = db->statements;
    while (rows && !(rows->text && strcmp(rows->text, text) == 0))
        rows = rows->next;
    if (rows) {
        free(text);
    } else {
        rows = sql_adopt(db, NULL);
        rows->sql = rows->text = text;
    }
    return rows->text;
}

static int bind(sqlite3_stmt *statement, int index, const struct value *value)
{
    switch (value->type) {
    case VALUE_INT:
        return sqlite3_bind_int64(statement, index, value->integer);
    case VALUE_REAL:
        return sqlite3_bind_double(statement, index, value->real);
    case VALUE_TEXT:
        return sqlite3_bind_text64(statement, index, value->bytes, value->size, SQLITE_STATIC,
                                   SQLITE_UTF8);
    case VALUE_BLOB:
        return sqlite3_bind_blob64(statement, index, value->bytes, value->size, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

struct rows *sql_open(struct db *db, const char *sql, const struct value *values, size_t count)
{
    struct rows *rows = find_statement(db, sql);
    if (!db->failed && !rows->statement &&
        sqlite3_prepare_v3(db->handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &rows->statement,
                           NULL) != SQLITE_OK)
        sql_fail(db);
    sqlite3_reset(rows->statement);
    for (size_t i = 0; i < count && !db->failed; i++)
        if (bind(rows->statement, (int)i + 1, &values[i]) != SQLITE_OK)
            sql_fail(db);
    return rows;
}

bool rows_next(struct rows *rows)
{
    int status = rows->db->failed ? SQLITE_DONE : sqlite3_step(rows->statement);
    if (status == SQLITE_ROW)
        return true;
    if (status != SQLITE_DONE)
        sql_fail(rows->db);
    rows_close(rows);
    return false;
}

void rows_close(struct rows *rows)
{
    sqlite3_reset(rows->statement);
}

int64_t sql_finish(struct rows *rows)
{
    while (rows_next(rows))
        continue;
    return rows->db->failed ? 0 : sqlite3_changes64(rows->db->handle);
}

static const char *insert_text(struct db *db, const char *into, size_t count)
{
    struct buffer marks = {0};
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&marks, i ? ", ?" : "?");
    const char *sql = sql_text(db, "INSERT INTO %s VALUES (%s)", into, buffer_text(&marks));
    buffer_destroy(&marks);
    return sql;
}

void sql_insert(struct db *db, const char *into, const struct value *values, size_t count)
{
    sql_finish(sql_open(db, insert_text(db, into, count), values, count));
}

void sql_copy(struct rows *rows, struct db *to, const char *into)
{
    size_t width = (size_t)rows_width(rows);
    struct value *values = memory_zeroed(width, sizeof *values);
    const char *sql = insert_text(to, into, width);
    while (rows_next(rows)) {
        for (size_t column = 0; column < width; column++)
            values[column] = rows_value(rows, (int)column);
        sql_finish(sql_open(to, sql, values, width));
    }
    free(values);
}

int64_t sql_first(struct rows *rows)
{
    int64_t number = rows_next(rows) ? rows_count(rows, 0) : NUMBER_NONE;
    rows_close(rows);
    return number;
}

char *sql_first_text(struct rows *rows)
{
    char *text = rows_next(rows) ? memory_copy_text(rows_text(rows, 0)) : NULL;
    rows_close(rows);
    return text;
}

int64_t sql_within(struct rows *rows, int column, int64_t lowest, int64_t highest)
{
    int64_t number = rows_count(rows, column);
    if (number >= lowest && number <= highest)
        return number;
    sql_raise(rows->db, ERROR_DAMAGED, "what is stored is damaged: %s cannot be %s",
              rows_name(rows, column), rows_text(rows, column) ? rows_text(rows, column) : "NULL");
    return lowest;
}

bool sql_expect(struct db *db, bool condition, const char *what)
{
    if (!condition)
        sql_raise(db, ERROR_DAMAGED, "what is stored is damaged: %s", what);
    return condition && !db->failed;
}

int sql_choice(struct db *db, struct rows *rows, int column, const char *const *names)
{
    const char *text = rows_text(rows, column);
    struct error error;
    int choice = 0;
    if (text && !text_choose(text, names, rows_name(rows, column), &choice, &error))
        sql_fail_with(db, &error);
    return choice;
}

void sql_script(struct db *db, const char *sql)
{
    if (!db->failed && sqlite3_exec(db->handle, sql, NULL, NULL, NULL) != SQLITE_OK)
        sql_fail(db);
}

void sql_give(sqlite3_context *context, struct value value)
{
    if (value.type == VALUE_INT)
        sqlite3_result_int64(context, value.integer);
    else if (value.type == VALUE_TEXT)
        sqlite3_result_text(context, value.bytes, (int)value.size,
                            SQLITE_TRANSIENT); /* NOLINT(performance-no-int-to-ptr) */
}

void sql_reset_all(struct db *db)
{
    for (struct rows *rows = db->statements; rows; rows = rows->next)
        rows_close(rows);
}

void sql_forget_all(struct db *db)
{
    while (db->statements) {
        struct rows *rows = db->statements;
        db->statements = rows->next;
        sqlite3_finalize(rows->statement);
        free(rows->text);
        free(rows);
    }
}

char *sql_sibling_path(const struct db *db, const char *suffix)
{
    return memory_format("%s%s", db->path, suffix);
}

int rows_width(struct rows *rows)
{
    return sqlite3_column_count(rows->statement);
}

const char *rows_name(struct rows *rows, int column)
{
    return sqlite3_column_name(rows->statement, column);
}

int rows_column(struct rows *rows, const char *name)
{
    int column = 0;
    while (column < rows_width(rows) && strcmp(rows_name(rows, column), name) != 0)
        column++;
    assert(column < rows_width(rows));
    return column;
}

struct value rows_value(struct rows *rows, int column)
{
    int type = sqlite3_column_type(rows->statement, column);
    if (type == SQLITE_NULL)
        return value_null();
    if (type == SQLITE_INTEGER)
        return value_int(rows_int(rows, column));
    if (type == SQLITE_FLOAT)
        return value_real(rows_real(rows, column));
    const char *bytes = rows_text(rows, column);
    return (struct value){.type = type == SQLITE_TEXT ? VALUE_TEXT : VALUE_BLOB,
                          .bytes = bytes ? bytes : "",
                          .size = (size_t)sqlite3_column_bytes(rows->statement, column)};
}

int64_t rows_int(struct rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

int64_t rows_count(struct rows *rows, int column)
{
    bool null = sqlite3_column_type(rows->statement, column) == SQLITE_NULL;
    return null ? NUMBER_NONE : rows_int(rows, column);
}

double rows_real(struct rows *rows, int column)
{
    return sqlite3_column_double(rows->statement, column);
}

const char *rows_text(struct rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows->statement, column);
}
