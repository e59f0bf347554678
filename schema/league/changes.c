#include "schema/league/changes.h"

#include "engine/game.h"
#include "engine/throws/strategy.h"
#include "schema/db/sql.h"
#include "schema/queue/load.h"

#include <stdlib.h>

bool changes_are_allowed(const struct batch *batch, struct error *error)
{
    if (!batch->takes_hand_ins)
        return error_refuse(
            error, "'%s' is not a league; 'tourney enqueue tournament --schedule league' makes one",
            batch->name);
    return !batch->is_part ||
           error_refuse(error, "'%s' is a part; change the league at home", batch->name);
}

static void begin(struct db *db, int64_t id)
{
    struct batch batch;
    db_begin_write(db);
    if (!batch_load(db, id, &batch))
        sql_raise(db, ERROR_FAILED, "the league has been deleted");
}

#define IN_PLAY                                                                                    \
    " FROM _version INDEXED BY _version_in_state WHERE batch = ?1 AND " VERSION_IN_PLAY            \
    " AND player = "

/* The field is every player who has a version in play, and each trial besides: a trial has made no
 * request to be current until it is promoted. */
static int64_t room_in_field(struct db *db, int64_t batch)
{
    return LIMIT_PLAYERS - sql_number(db,
                                      "SELECT coalesce(sum(EXISTS (SELECT 1" IN_PLAY
                                      "name AND asked >= 0)"
                                      " + (SELECT count(*)" IN_PLAY
                                      "name AND asked IS NULL)), 0) FROM _player WHERE batch = ?1",
                                      batch);
}

/* A player's next version takes no more room. */
static void expect_room(struct db *db, int64_t batch, const struct version *version)
{
    if (version->entrant > LIMIT_VERSIONS)
        sql_raise(db, ERROR_REFUSED, "a league holds at most %s versions",
                  number_grouped(LIMIT_VERSIONS).text);
    if (!version->is_trial &&
        sql_number(db, "SELECT 1" IN_PLAY "?2 AND asked >= 0 AND entrant <> ?3", batch,
                   version->player, version->entrant) == 1)
        return;
    if (room_in_field(db, batch) < 0)
        sql_raise(db, ERROR_REFUSED, "a league has at most %d players and trials; withdraw one",
                  LIMIT_PLAYERS);
}

/* Puts a version in play, and loads it. */
static void admit(struct db *db, int64_t batch, int entrant, bool has_passed,
                  struct version *version)
{
    field_set_state(db, batch, entrant, has_passed ? VERSION_CURRENT : VERSION_PENDING);
    if (versions_load(db, batch, entrant, version))
        expect_room(db, batch, version);
}

#define LATEST(condition)                                                                          \
    "(SELECT number FROM _version WHERE batch = ?1 AND player = ?2" condition                      \
    " ORDER BY number DESC)"

/* Trials in between, promoted or not, do not make an unchanged hand-in new again. Nor do the
 * entrant's own uploads, which the organiser's old copy would otherwise replace. */
static int64_t find_same(struct db *db, int64_t batch, const struct submission *submission,
                         const char *key)
{
    /* clang-format off */
    struct rows *rows = sql_query(db,
        "SELECT entrant, program FROM _version INDEXED BY _version_of_player"
        " WHERE batch = ?1 AND player = ?2 AND protocol = ?3 AND args IS ?4 AND tuning IS NULL"
        " AND number IN (" LATEST(" AND tuning IS NULL") ", iif(?5, NULL, " LATEST(" AND NOT is_trial") "),"
        "  iif(?5, NULL, " LATEST(" AND asked NOT NULL") "),"
        "  iif(?5 OR ?6, NULL, " LATEST(" AND NOT is_trial AND NOT is_upload") ")) ORDER BY number",
        batch, submission->player, submission->protocol,
        submission->args, submission->is_trial, submission->asker->is_entrant);
    /* clang-format on */
    int64_t entrant = NUMBER_NONE;
    while (rows_next(rows))
        if (programs_are_alike(key, rows_text(rows, 1)))
            entrant = rows_int(rows, 0);
    return entrant;
}

/* A built-in has no key, and takes no check. */
static void add_version(struct db *db, int64_t batch, const struct submission *submission,
                        const char *key, struct version *version)
{
    if (!submission->is_trial)
        contest_expect_open(db, batch, submission->asker);
    contest_expect_quota(db, batch, submission->player, submission->asker);
    programs_store(db, key, submission->program);
    int entrant = field_add_entrant(db, batch, submission->player);
    /* clang-format off */
    sql_run(db,
        "INSERT INTO _version (batch, player, entrant, number, state, submitted_at, program, protocol,"
        " args, is_trial, asked, has_passed, is_upload, tuning) VALUES (?1, ?2, ?3, coalesce(" LATEST("") ", 0) + 1,"
        " 'pending', ?9, ?4, ?5, ?6, ?7, iif(?7, NULL, ?8), ?4 IS NULL, ?10, nullif(?11, 0))",
        batch, submission->player, entrant, key,
        submission->protocol, submission->args,
        submission->is_trial, batch_revise(db, batch), submission->asker->at.text,
        submission->asker->is_entrant, submission->tuning);
    /* clang-format on */
    admit(db, batch, entrant, !key, version);
}

/* Most hand-ins have not changed since the last time, and those take no write lock. */
bool changes_submit(struct db *db, int64_t batch, const struct submission *submission,
                    struct version *version, bool *is_new, struct error *error)
{
    char *key = programs_key(submission->program);
    int64_t entrant = find_same(db, batch, submission, key);
    if (entrant == NUMBER_NONE) {
        begin(db, batch);
        entrant = find_same(db, batch, submission, key);
    } else {
        db_begin_read(db);
    }
    *is_new = entrant == NUMBER_NONE;
    if (*is_new)
        add_version(db, batch, submission, key, version);
    else
        versions_load(db, batch, (int)entrant, version);
    free(key);
    return db_commit(db, error);
}

bool changes_enter_built_in(struct db *db, int64_t batch, const char *name, struct asker *asker,
                            struct version *version, bool *is_new, struct error *error)
{
    begin(db, batch);
    struct rows *rows = sql_query(db, "SELECT game FROM _batch WHERE id = ?", batch);
    for (const struct game *game; rows_next(rows);)
        if (!game_find(rows_text(rows, 0), GAME_THROWS, &game, error) ||
            !strategy_check(name, game->signs, error))
            sql_fail_with(db, error);
    int64_t entrant =
        sql_number(db, "SELECT entrant FROM _version WHERE batch = ? AND player = ? AND number = 1",
                   batch, name);
    *is_new = entrant == NUMBER_NONE;
    if (*is_new)
        add_version(
            db, batch,
            &(struct submission){.player = name, .program = &(struct program){0}, .asker = asker},
            NULL, version);
    else
        versions_load(db, batch, (int)entrant, version);
    return db_commit(db, error);
}

bool changes_tune(struct db *db, int64_t batch, struct submission submission,
                  const struct tuning_request *request, int64_t *id, bool *is_new,
                  struct error *error)
{
    char *key = programs_key(submission.program);
    begin(db, batch);
    *id = tunings_find(db, batch, submission.player, key, submission.protocol, request);
    *is_new = *id == NUMBER_NONE;
    int64_t room = room_in_field(db, batch);
    if (*is_new && room < (int64_t)request->combinations.count)
        sql_raise(db, ERROR_REFUSED,
                  "a league has at most %d players and trials, which leaves room for %s",
                  LIMIT_PLAYERS, number_counted(room, "combination", "combinations").text);
    if (*is_new)
        *id = tunings_open(db, batch, submission.player, request);
    submission.is_trial = true;
    submission.tuning = *id;
    for (size_t i = 0; *is_new && i < request->combinations.count; i++) {
        submission.args = *request->combinations.all[i] ? request->combinations.all[i] : NULL;
        add_version(db, batch, &submission, key, &(struct version){0});
    }
    free(key);
    return db_commit(db, error);
}

bool changes_withdraw_trials(struct db *db, int64_t batch, const char *player, int64_t *count,
                             struct error *error)
{
    begin(db, batch);
    *count = sql_number(db, "SELECT count(*)" IN_PLAY "?2 AND asked IS NULL AND is_listed", batch,
                        player);
    for (int64_t entrant; (entrant = sql_number(db, "SELECT entrant" IN_PLAY "?2 AND asked IS NULL",
                                                batch, player)) != NUMBER_NONE;)
        field_withdraw(db, batch, (int)entrant);
    field_recount(db, batch);
    return db_commit(db, error);
}

bool changes_withdraw(struct db *db, int64_t batch, const struct version *version,
                      struct asker *asker, struct error *error)
{
    begin(db, batch);
    if (!version->is_named || !version->is_trial)
        contest_expect_open(db, batch, asker);
    for (int64_t entrant;
         (entrant = sql_number(db, "SELECT entrant" IN_PLAY "?2 AND (entrant = ?3 OR NOT ?4)",
                               batch, version->player, version->entrant, version->is_named)) !=
         NUMBER_NONE;)
        field_withdraw(db, batch, (int)entrant);
    field_recount(db, batch);
    return db_commit(db, error);
}

/* A broken version would take its check again, outside the quota. A withdrawn one, or a trial, is
 * the organiser's to bring in. */
static void expect_way_back(struct db *db, int64_t batch, struct version *version,
                            struct asker *asker)
{
    if (!asker->is_entrant || !versions_load(db, batch, version->entrant, version))
        return;
    if (version->state != VERSION_SUPERSEDED && version->state != VERSION_CURRENT)
        sql_raise(db, ERROR_REFUSED,
                  "you can go back only to a superseded version, and that one is %s",
                  version_state_names[version->state]);
    else if (versions_current(db, batch, version->player) == NUMBER_NONE)
        sql_raise(db, ERROR_REFUSED, "the organiser has withdrawn your bot; hand in a new version");
    if (db->failed)
        asker->barred = BARRED_BY_STATE;
}

/* A tuning's trial has played other laps on other seeds, and was picked for how those went. So the
 * table gets none of its matches. */
static void leave_tuning(struct db *db, int64_t batch, struct version *version)
{
    /* Another command may have promoted it since it was found. */
    versions_find_own(db, batch, version->player, version->number, version);
    if (sql_number(db, "SELECT tuning FROM _version WHERE batch = ? AND entrant = ?", batch,
                   version->entrant) == NUMBER_NONE)
        return;
    field_set_state(db, batch, version->entrant, VERSION_SUPERSEDED);
    version->entrant = field_copy_version(db, batch, version->entrant, 0);
}

bool changes_promote(struct db *db, int64_t batch, struct version *version, struct asker *asker,
                     struct error *error)
{
    begin(db, batch);
    contest_expect_open(db, batch, asker);
    expect_way_back(db, batch, version, asker);
    leave_tuning(db, batch, version);
    sql_run(db, "UPDATE _version SET error = NULL, asked = ? WHERE batch = ? AND entrant = ?",
            batch_revise(db, batch), batch, version->entrant);
    versions_load(db, batch, version->entrant, version);
    if (version->state != VERSION_PENDING)
        admit(db, batch, version->entrant, version->has_passed, version);
    return db_commit(db, error);
}

bool changes_set_referee(struct db *db, int64_t batch, const struct program *program,
                         struct referee *referee, bool *is_new, struct error *error)
{
    if (program->count > 0) {
        free(referee->program);
        referee->program = programs_key(program);
    }
    begin(db, batch);
    struct referee old;
    load_referee(db, batch, &old);
    *is_new = !referee_is_same(&old, referee);
    referee_destroy(&old);
    if (*is_new) {
        programs_store(db, referee->program, program);
        sql_run(
            db,
            "UPDATE batches SET referee = ?, referee_args = ?, seed_line = ?, referee_timeout = ? WHERE batch = (SELECT name FROM _batch WHERE id = ?)",
            referee->program, referee->args, referee->reads_seed, referee->timeout, batch);
    }
    return db_commit(db, error);
}

bool changes_extend(struct db *db, int64_t batch, int64_t repeat, struct error *error)
{
    begin(db, batch);
    if (!sql_run(db, "UPDATE _batch SET repeat = repeat + ?1 WHERE id = ?2 AND repeat + ?1 <= ?3",
                 repeat, batch, LIMIT_REPEAT))
        sql_raise(db, ERROR_REFUSED, "a pairing has at most %s matches",
                  number_grouped(LIMIT_REPEAT).text);
    sql_run(
        db,
        "UPDATE _batch SET state = 'queued', finished_at = NULL WHERE id = ? AND state = 'cancelled'",
        batch);
    field_recount(db, batch);
    return db_commit(db, error);
}
