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
