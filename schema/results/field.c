#include "schema/results/field.h"

#include "schema/db/sql.h"
#include "schema/queue/batch.h"
#include "schema/queue/spans.h"
#include "schema/results/fixtures.h"

#include <stdlib.h>

const char *const version_state_names[] = {"pending",   "current", "trial", "superseded",
                                           "withdrawn", "broken",  NULL};

/* Adds a version's matches to the totals of the current ones, or with a sign of -1 takes them off,
 * and sets its own. */
static void count_matches(struct db *db, int64_t batch, int entrant, int sign)
{
    sql_run(
        db,
        "UPDATE _entrant AS e SET (wins, draws, losses, lead, forfeits, scored, voids) ="
        " (SELECT e.wins + ?3 * s.wins, e.draws + ?3 * s.draws, e.losses + ?3 * s.losses,"
        "  e.lead + ?3 * s.lead, e.forfeits + ?3 * s.forfeits,"
        "  e.scored + ?3 * s.scored, e.voids + ?3 * s.voids"
        "  FROM _score s WHERE s.batch = ?1 AND s.player = e.id AND s.opponent = ?2)"
        " WHERE batch = ?1 AND is_ranked = 1"
        " AND EXISTS (SELECT 1 FROM _score WHERE batch = ?1 AND player = e.id AND opponent = ?2)",
        batch, entrant, sign);
    sql_run(db,
            "UPDATE _entrant SET elo = NULL, elo_margin = NULL, worst = NULL,"
            " (wins, draws, losses, lead, forfeits, scored, voids) = (SELECT total(s.wins),"
            "  total(s.draws), total(s.losses),"
            "  coalesce(sum(s.lead), 0), total(s.forfeits),"
            "  coalesce(sum(s.scored), 0), total(s.voids) FROM _score s"
            "  CROSS JOIN _entrant o ON o.batch = ?1 AND o.id = s.opponent"
            "  WHERE s.batch = ?1 AND s.player = ?2 AND o.is_ranked AND ?3 > 0)"
            " WHERE batch = ?1 AND id = ?2",
            batch, entrant, sign);
}

#define OF_VERSION " WHERE batch = ?1 AND entrant = ?2"

int field_add_entrant(struct db *db, int64_t batch, const char *player)
{
    return (int)sql_number(
        db,
        "INSERT INTO _entrant (batch, id, name, seeding, is_ranked)"
        " SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?2, 0 FROM _entrant WHERE batch = ?1 RETURNING id",
        batch, player);
}

static void move_to(struct db *db, int64_t batch, int entrant, enum version_state state)
{
    bool is_ranked = state == VERSION_CURRENT;
    sql_run(db, "UPDATE _version SET state = ?3, hindrance = NULL, is_waiting = 0" OF_VERSION,
            batch, entrant, version_state_names[state]);
    if (sql_run(
            db,
            "UPDATE _entrant SET is_ranked = ?3 WHERE batch = ?1 AND id = ?2 AND is_ranked <> ?3",
            batch, entrant, is_ranked))
        count_matches(db, batch, entrant, is_ranked ? 1 : -1);
    if (state == VERSION_PENDING)
        sql_run(db, "INSERT INTO _check (batch, entrant, number) VALUES (?, ?, ?)", batch, entrant,
                batch_add_numbers(db, batch, 1));
    else if (!is_ranked && state != VERSION_TRIAL)
        fixtures_call_off(db, batch, entrant);
}

#define CURRENT_OF_SAME_PLAYER                                                                     \
    " FROM _version WHERE batch = ?1 AND state = 'current' AND entrant <> ?2"                      \
    " AND player = (SELECT player FROM _version" OF_VERSION ")"

/* A version that waits for its check need not, once a later one of its player is current. But
 * a part calls off nothing, so there it goes on waiting. */
static void give_up_overtaken(struct db *db, int64_t batch)
{
    for (
        int64_t entrant;
        (entrant = sql_number(
             db,
             "SELECT entrant FROM _version v INDEXED BY _version_hindered WHERE batch = ?1 AND hindrance IS NOT NULL AND state = 'pending'"
             " AND asked < (SELECT asked FROM _version WHERE batch = ?1 AND state = 'current' AND player = v.player)"
             " AND (SELECT part IS NULL FROM _batch WHERE id = ?1)",
             batch)) != NUMBER_NONE;)
        move_to(db, batch, (int)entrant, VERSION_SUPERSEDED);
}

void field_set_state(struct db *db, int64_t batch, int entrant, enum version_state state)
{
    int64_t old = sql_number(db, "SELECT entrant" CURRENT_OF_SAME_PLAYER, batch, entrant);
    if (state == VERSION_CURRENT && old != NUMBER_NONE)
        move_to(db, batch, (int)old, VERSION_SUPERSEDED);
    move_to(db, batch, entrant, state);
    give_up_overtaken(db, batch);
    if (state != VERSION_PENDING)
        fixtures_count(db, batch);
    batch_revise(db, batch);
}

void field_withdraw(struct db *db, int64_t batch, int entrant)
{
    move_to(db, batch, entrant, VERSION_WITHDRAWN);
}

void field_recount(struct db *db, int64_t batch)
{
    fixtures_count(db, batch);
    batch_revise(db, batch);
}

int field_copy_version(struct db *db, int64_t batch, int entrant, int64_t tuning)
{
#define COPIED "batch, player, number, program, protocol, args, submitted_at, has_passed"
    char *player = sql_copy_text(db, "SELECT player FROM _version" OF_VERSION, batch, entrant);
    int copy = field_add_entrant(db, batch, player);
    free(player);
    sql_run(db,
            "INSERT INTO _version (" COPIED ", entrant, state, is_trial, tuning, is_listed)"
            " SELECT " COPIED
            ", ?3, 'withdrawn', 1, nullif(?4, 0), ?4 = 0 FROM _version" OF_VERSION,
            batch, entrant, copy, tuning);
    if (!tuning)
        sql_run(db, "UPDATE _version SET is_listed = 0" OF_VERSION, batch, entrant);
    return copy;
}

/* Checks end in any order, so the version that was asked for last is the one to stay. */
static enum version_state state_on_passing(struct db *db, int64_t batch, int entrant)
{
    int64_t asked = sql_number(db, "SELECT asked FROM _version" OF_VERSION, batch, entrant);
    if (asked == NUMBER_NONE)
        return VERSION_TRIAL;
    int64_t rival = sql_number(db, "SELECT asked" CURRENT_OF_SAME_PLAYER, batch, entrant);
    return rival > asked ? VERSION_SUPERSEDED : VERSION_CURRENT;
}

bool field_end_check(struct db *db, int64_t batch, int64_t number, const char *flaw)
{
    int64_t entrant = sql_number(db,
                                 "UPDATE _check SET has_passed = ? WHERE batch = ? AND number = ?"
                                 " AND has_passed IS NULL RETURNING entrant",
                                 !flaw, batch, number);
    if (entrant == NUMBER_NONE)
        return false;
    spans_take(db, batch, (struct span){number, number});
    sql_expect(db,
               sql_run(db,
                       "UPDATE _version SET has_passed = ?3, error = ?4" OF_VERSION
                       " AND state = 'pending'",
                       batch, entrant, !flaw, flaw),
               "an entry check is not that of a pending version");
    field_set_state(db, batch, (int)entrant,
                    flaw ? VERSION_BROKEN : state_on_passing(db, batch, (int)entrant));
    return true;
}

bool field_hinder(struct db *db, int64_t batch, int entrant, const char *reason)
{
    bool is_news = sql_number(db, "SELECT hindrance IS NOT ?3 FROM _version" OF_VERSION, batch,
                              entrant, reason) == 1;
    sql_run(db,
            "UPDATE _version SET hindrance = ?3, is_waiting = 1" OF_VERSION " AND " VERSION_IN_PLAY,
            batch, entrant, reason);
    give_up_overtaken(db, batch);
    batch_revise(db, batch);
    return is_news;
}
