/* For schema/ only: inserts many rows a statement, which more than doubles the rate. */
#ifndef SCHEMA_DB_INSERTER_H
#define SCHEMA_DB_INSERTER_H

#include "schema/db/sql.h"

#include <assert.h>

enum { INSERTER_ROWS = 4 * 4 * 4 /* see TIMES_4 */, INSERTER_MOST_COLUMNS = 7 };

struct inserter {
    struct db *db;
    const char *one_row, *many_rows;
    size_t width, count; /* of a row, and of the rows waiting */
    struct value values[1 + INSERTER_ROWS * INSERTER_MOST_COLUMNS]; /* the shared one first */
};

/* `into` is "TABLE (COLUMNS)", and `row` is "(?1,?,?)" or the like, where ?1 is the number that all
 * rows share. OR FAIL spares SQLite a journal for the statement: after any error, the whole
 * transaction is rolled back. */
#define INSERTER(database, into, row, shared) INSERTER_WITH(database, into, row, shared, "")
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are literals, to be joined */
#define INSERTER_WITH(database, into, row, shared, upsert)                                         \
    {                                                                                              \
        .db = (database), .one_row = "INSERT OR FAIL INTO " into " VALUES " row upsert,            \
        .many_rows = "INSERT OR FAIL INTO " into " VALUES " TIMES_4(TIMES_4(TIMES_4(row))) upsert, \
        .values = {value_int(shared)},                                                             \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define TIMES_4(row) row "," row "," row "," row

/* Inserts the rows that are waiting. Call it after the last. */
static inline void inserter_flush(struct inserter *inserter)
{
    struct value *first = inserter->values + 1;
    size_t width = inserter->width, count = inserter->count;
    inserter->count = 0;
    if (count == INSERTER_ROWS) {
        sql_finish(
            sql_open(inserter->db, inserter->many_rows, inserter->values, 1 + count * width));
        return;
    }
    for (size_t row = 0; row < count; row++) {
        memmove(first, first + row * width, width * sizeof *first);
        sql_finish(sql_open(inserter->db, inserter->one_row, inserter->values, 1 + width));
    }
}

/* Gives the place for the `width` values of the next row. Text is not copied: keep it until
 * inserter_flush(). */
static inline struct value *inserter_next(struct inserter *inserter, size_t width)
{
    assert(width <= INSERTER_MOST_COLUMNS);
    if (inserter->count == INSERTER_ROWS)
        inserter_flush(inserter);
    inserter->width = width;
    return inserter->values + 1 + inserter->count++ * width;
}

/* A table's highest id, counted from the first of an owner's 2^32. */
#define inserter_last_id(db, table, owner)                                                         \
    sql_number(db, "SELECT max(id) - (? << 32) FROM " table, owner)

/* The value for a row's id, where `*last` begins as inserter_last_id(). NULL becomes the next one,
 * and spares SQLite a search. */
static inline struct value inserter_id(int64_t id, int64_t *last)
{
    bool is_next = id == *last + 1;
    *last = MAXIMUM(*last, id);
    return is_next ? value_null() : value_int(id);
}

#define inserter_add(inserter, ...) inserter_add_values(inserter, SQL_VALUES(__VA_ARGS__))

static inline void inserter_add_values(struct inserter *inserter, const struct value *row,
                                       size_t width)
{
    memcpy(inserter_next(inserter, width), row, width * sizeof *row);
}

#endif
