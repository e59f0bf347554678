#include "tests/support/fixture.h"

#include "schema/db/sql.h"
#include "schema/queue/batch.h"
#include "schema/queue/load.h"
#include "schema/results/advance.h"
#include "schema/results/ledger.h"

#include <stdio.h>
#include <unistd.h>

const struct game *game_named(const char *name)
{
    const struct game *game = NULL;
    struct error error;
    assert_succeeds(game_find(name, GAME_ANY, &game, &error));
    return game;
}

int fixture_set_up(void **state)
{
    struct fixture *fixture = *state = memory_zeroed(1, sizeof *fixture);
    snprintf(fixture->folder, sizeof fixture->folder, "/tmp/tourney-test-XXXXXX");
    assert_non_null(mkdtemp(fixture->folder));
    snprintf(fixture->path, sizeof fixture->path, "%s/test.db", fixture->folder);
    struct error error;
    fixture->db = db_open(fixture->path, DB_CREATE, NULL, &error);
    assert_succeeds(fixture->db);
    return 0;
}

int fixture_tear_down(void **state)
{
    struct fixture *fixture = *state;
    db_close(fixture->db);
    char *lock = memory_format("%s-lock", fixture->path);
    unlink(lock);
    unlink(fixture->path);
    int status = rmdir(fixture->folder); /* fails if a WAL was left behind */
    free(lock);
    buffer_destroy(&fixture->answer);
    free(fixture);
    return status;
}

static int add_row(void *answer, int width, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < width; i++)
        buffer_format(answer, "%s%s",
                      i                                 ? "|"
                      : ((struct buffer *)answer)->size ? ";"
                                                        : "",
                      values[i] ? values[i] : "NULL");
    return 0;
}

const char *fixture_sql(struct fixture *fixture, const char *sql)
{
    buffer_cut(&fixture->answer, 0);
    if (sqlite3_exec(fixture->db->handle, sql, add_row, &fixture->answer, NULL) != SQLITE_OK)
        buffer_format(&fixture->answer, "error: %s", sqlite3_errmsg(fixture->db->handle));
    return buffer_text(&fixture->answer);
}

bool fixture_play(struct fixture *fixture, int64_t batch, struct span span, struct error *error)
{
    struct plan plan;
    struct chunk chunk;
    load_plan(fixture->db, batch, &plan);
    check(db_check(fixture->db, error), "%s\n", error->text);
    load_chunk(fixture->db, batch, &plan, span, &chunk);
    plan.kind->play(&chunk, &plan, kernel_best(), NULL);
    struct ledger ledger = ledger_begin(fixture->db);
    ledger_add(&ledger, batch, &plan, &chunk);
    bool stored = ledger_commit(&ledger, error);
    chunk_destroy(&chunk);
    plan_destroy(&plan);
    return stored;
}

void fixture_finish(struct fixture *fixture, int64_t batch, int64_t size)
{
    struct error error;
    for (struct batch now; batch_load(fixture->db, batch, &now) && now.state != STATE_DONE;) {
        for (struct span span; spans_next(fixture->db, batch, SPAN_TODO, 0, &span);) {
            span.last = span.first + MINIMUM(span_size(span), size) - 1;
            assert_succeeds(fixture_play(fixture, batch, span, &error));
        }
        assert_succeeds(advance_batch(fixture->db, batch, &error));
    }
}
