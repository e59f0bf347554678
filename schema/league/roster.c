#include "schema/league/roster.h"

#include "schema/db/sql.h"

#include <errno.h>
#include <sha2.h>
#include <stdio.h>
#include <unistd.h>

struct digest {
    char text[SHA256_DIGEST_STRING_LENGTH];
};

static struct digest digest_of(const char *key)
{
    struct digest digest;
    SHA256Data((const uint8_t *)key, strlen(key), digest.text);
    return digest;
}

struct rows *roster_people(struct db *db, int64_t batch)
{
    return sql_query(
        db,
        "SELECT player, name, id, account, key_digest IS NOT NULL, 1 AS is_listed,"
        " position FROM _roster WHERE batch = ?1"
        " UNION SELECT player, NULL, NULL, NULL, 0, 0, 0 FROM _handed_in WHERE batch = ?1"
        " AND player NOT IN (SELECT player FROM _roster WHERE batch = ?1)"
        " ORDER BY is_listed DESC, position, player",
        batch);
}

struct rows *roster_left_out(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT player FROM _handed_in WHERE batch = ?1"
                     " EXCEPT SELECT player FROM _graded WHERE batch = ?1",
                     batch);
}

bool roster_lacks(struct db *db, int64_t batch, const char *player)
{
    return sql_number(db, "SELECT max(player = ?2) FROM _roster WHERE batch = ?1", batch, player) ==
           0;
}

void roster_put(struct db *db, int64_t batch, const char *player, const char *name, const char *id,
                const char *account)
{
    sql_run(
        db,
        "INSERT INTO _roster (batch, player, name, id, account, position) VALUES (?1, ?, ?, ?, ?,"
        " (SELECT coalesce(max(position), 0) + 1 FROM _roster WHERE batch = ?1))"
        " ON CONFLICT (batch, player) DO UPDATE"
        " SET name = excluded.name, id = excluded.id, account = excluded.account",
        batch, player, name, id, account);
}

void roster_make_key(struct db *db, int64_t batch, const char *player, char key[KEY_SIZE])
{
    uint8_t bytes[KEY_BYTES] = {0};
    if (getentropy(bytes, sizeof bytes) != 0)
        sql_raise(db, ERROR_FAILED, "cannot draw a key: %s", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(key + 2 * i, 3, "%02x", bytes[i]);
    struct digest digest = digest_of(key);
    sql_run(db, "UPDATE _roster SET key_digest = ? WHERE batch = ? AND player = ?", digest.text,
            batch, player);
}

bool roster_find_holder(struct db *db, const char *key, struct holder *holder)
{
    struct digest digest = digest_of(key);
    struct rows *rows = sql_query(db,
                                  "SELECT batch, player FROM _roster r CROSS JOIN _batch b"
                                  " ON b.id = r.batch WHERE key_digest = ? AND b.name IS NOT NULL",
                                  digest.text);
    if (!rows_next(rows))
        return false;
    holder->batch = rows_int(rows, 0);
    snprintf(holder->player, sizeof holder->player, "%s", rows_text(rows, 1));
    rows_close(rows);
    return true;
}
