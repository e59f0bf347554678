#include "schema/queue/audit.h"

#include "schema/db/sql.h"

#define SPANS(role)                                                                                \
    "(SELECT coalesce(sum(last - first + 1), 0) FROM _span WHERE batch = ?1 AND role = '" role "')"
#define VERSIONS(state) "(SELECT count(*) FROM _version WHERE batch = ?1 AND state = '" state "')"
#define CHECKSUM "(moves % 1000003 * 4 + verdict)" /* small enough to add up exactly */
#define COUNT(table) "(SELECT count(*) FROM " table " WHERE batch = ?1)"
#define GAMES(verdicts)                                                                            \
    "(SELECT total(games) FROM _length WHERE batch = ?1 AND verdict IN (" verdicts "))"

/* The condition is on the batch's row, and ?1 is its id. */
#define EXPECT(condition, fault)                                                                   \
    sql_expect(db, sql_number(db, "SELECT " condition " FROM _batch b WHERE id = ?1", batch) != 0, \
               fault)

/* clang-format off */
static void audit_lots(struct db *db, int64_t batch)
{
    EXPECT("part IS NOT NULL OR NOT EXISTS (SELECT 1 FROM (SELECT id, origin,"
           "  lead(base, 1, b.total) OVER (ORDER BY base, id) AS last FROM _lot WHERE batch = ?1) l"
           " WHERE last + origin <> (SELECT max(id) FROM _deal WHERE id > l.id << 32"
           "  AND id < (l.id + 1) << 32))",
           "its deals are not numbered as they were enqueued");
}

static void audit_pairings(struct db *db, int64_t batch)
{
#define LATEST "(SELECT max(stage) FROM _pairing WHERE batch = ?1)"
    EXPECT("NOT EXISTS (SELECT 1 FROM (SELECT *, dense_rank() OVER (ORDER BY stage) AS nth_stage,"
           "  row_number() OVER (PARTITION BY stage ORDER BY slot) AS nth_slot,"
           "  count(number) OVER (ORDER BY stage, slot) AS nth FROM _pairing WHERE batch = ?1)"
           " WHERE (stage, slot + 1, number) <> (nth_stage, nth_slot, (nth - 1) * b.repeat + 1))",
           "its pairings are out of order");
    EXPECT("(SELECT count(*) + count(second), total(first) + total(second) FROM _pairing"
           " WHERE batch = ?1 AND stage = " LATEST ")"
           " = (SELECT count(*), total(id) FROM _entrant WHERE batch = ?1 AND reached = " LATEST ")",
           "its latest pairings are not between those who reached that stage");
    EXPECT("(SELECT count(*) - count(second), count(*) + count(second) FROM _pairing WHERE batch = ?1)"
           " = (SELECT total(byes), total(reached) FROM _entrant WHERE batch = ?1)",
           "its players' byes and stages are not those of its pairings");
}

/* In a final, each has a version. */
static void audit_players(struct db *db, int64_t batch)
{
    EXPECT(COUNT("_player") " = " COUNT("_entrant"), "a player is missing");
    EXPECT(COUNT("_version") " = 0 OR NOT EXISTS (SELECT 1 FROM _entrant e WHERE batch = ?1"
           " AND name IS NOT (SELECT player FROM _version WHERE batch = ?1 AND entrant = e.id))",
           "a player's version is missing");
}

/* A part has its trials, and not their tunings. */
static void audit_tunings(struct db *db, int64_t batch)
{
#define SCORE(one, other) "(SELECT wins + draws + losses + voids FROM _score WHERE batch = ?1 AND player = " one " AND opponent = " other ")"
    EXPECT("part IS NOT NULL OR NOT EXISTS (SELECT 1 FROM _version v WHERE batch = ?1"
           " AND state IN ('pending', 'trial') AND tuning IS NOT NULL AND NOT EXISTS (SELECT 1 FROM _tuning"
           "  WHERE batch = ?1 AND id = v.tuning AND laps BETWEEN 0 AND 2 * budget))",
           "a trial's tuning is missing, or is far past its budget");
    EXPECT("NOT EXISTS (SELECT 1 FROM _trial_laps t CROSS JOIN _version o ON o.batch = ?1 AND o.state = 'current'"
           " WHERE t.batch = ?1 AND t.tuning IS NOT NULL AND laps > 0"
           " AND " SCORE("t.entrant", "o.entrant") " IS NOT " SCORE("o.entrant", "t.entrant") ")",
           "the two sides of a trial's score differ");
}

/* Only a split draws more fixtures than this looks at. */
static void audit_league(struct db *db, int64_t batch)
{
    audit_tunings(db, batch);
    EXPECT("NOT EXISTS (SELECT 1 FROM _version v LEFT JOIN _entrant e ON e.batch = ?1 AND id = entrant"
           " WHERE v.batch = ?1 AND state IN ('pending', 'current', 'trial')"
           " AND (is_ranked IS NOT (state = 'current') OR name <> player OR number < 1 OR asked < 0))",
           "a version and its totals do not belong together");
    EXPECT("(SELECT count(*) FROM _entrant WHERE batch = ?1 AND is_ranked = 1)"
           " = " VERSIONS("current") " AND (part IS NOT NULL OR " VERSIONS("pending") " = (SELECT count(DISTINCT entrant)"
           "  FROM _check WHERE batch = ?1 AND has_passed IS NULL AND number > 0))",
           "a version, or its entry check, is missing");
    EXPECT("NOT EXISTS (SELECT 1 FROM (SELECT * FROM _fixture WHERE batch = ?1 LIMIT 100000) f"
           " GROUP BY stage, player_a, player_b HAVING count(*) > 1 OR stage < 1"
           " OR stage > (SELECT iif(count(v.tuning), max(t.laps), b.repeat) FROM _version v"
           "  LEFT JOIN _tuning t ON t.batch = ?1 AND t.id = v.tuning"
           "  WHERE v.batch = ?1 AND entrant IN (player_a, player_b))"
           " OR EXISTS (SELECT 1 FROM _score s CROSS JOIN _match m ON m.in_league AND m.batch = ?1"
           "  AND (m.player_a, m.player_b) = (s.player, s.opponent) AND +m.stage = f.stage"
           "  WHERE (s.batch, s.player, s.opponent) = (?1, f.player_a, f.player_b)"
           "  AND s.last_stage >= f.stage AND m.number > b.history_until))",
           "a fixture is not one that its pair owes");
}

void audit_progress(struct db *db, int64_t batch, const struct plan *plan)
{
    if (db->failed)
        return;
    EXPECT("min(wins_a, wins_b, draws - endless, endless, total - done) >= 0"
           " AND done - wins_a - wins_b - draws BETWEEN 0 AND iif(kind = 'deals' OR referee NOT NULL, done, 0)"
           " AND NOT EXISTS (SELECT 1 FROM _span WHERE batch = ?1 AND first NOT BETWEEN 1 AND last)",
           "its totals, or its ranges of numbers, are impossible");
    EXPECT("iif(referee IS NULL, (unit, voids, history_until) IS (1, 0, 0),"
           " history_until BETWEEN 0 AND last_number AND (unit IS NULL OR unit = " SQL_SCORE_UNIT ")"
           " AND voids = (SELECT total(voids) / 2 FROM _score WHERE batch = ?1)"
           " AND done - wins_a - wins_b - draws BETWEEN voids AND voids + history_until)",
           "its void matches, or the unit of its scores, are impossible");
    /* Deals that were cancelled, before more were added, leave a gap. */
    EXPECT("CASE WHEN schedule = 'league' THEN true"
           " WHEN schedule IN ('knockout', 'swiss') THEN done + " SPANS("todo")
           "  = repeat * (SELECT count(number) FROM _pairing WHERE batch = ?1)"
           " WHEN kind = 'deals' THEN done + " SPANS("todo") " <= total"
           " ELSE done + " SPANS("todo") " = total END",
           "what it has played and has left to play are not its total");
    if (plan->kind->setups == SETUPS_GIVEN)
        audit_lots(db, batch);
    if (plan->schedule)
        audit_pairings(db, batch);
    if (plan_draw(plan) == DRAW_BY_LAP)
        audit_league(db, batch);
    else if (plan->schedule)
        audit_players(db, batch);
}

void audit_part(struct db *db, int64_t batch, const struct plan *plan)
{
    audit_progress(db, batch, plan);
    EXPECT(SPANS("share") " - " SPANS("todo")
           " = done + (SELECT count(has_passed) FROM _check WHERE batch = ?1)",
           "what it has played and has left to play are not its share");
    EXPECT("keep IS NULL OR (wins_a, wins_b, draws, endless)"
           " = (" GAMES("0") ", " GAMES("1") ", " GAMES("2, 3") ", " GAMES("3") ")",
           "its games' lengths do not add up to its totals");
    if (plan_is_refereed(plan))
        EXPECT("(SELECT sum(wins_a + wins_b) FROM _match WHERE batch = ?1)"
               " IS (SELECT sum(scored) FROM _score WHERE batch = ?1)",
               "its matches' scores do not add up to its totals");
    if (plan->keep == KEEP_SUMMARY)
        EXPECT(COUNT("_notable") " = (SELECT count(*) FROM _outcome CROSS JOIN _length"
               " USING (batch, moves, verdict) WHERE batch = ?1)",
               "its notable games are not among those that it counted");
    else
        EXPECT("(SELECT count(*), total(" CHECKSUM ") FROM _outcome WHERE batch = ?1)"
               " = (SELECT total(games), total(games * " CHECKSUM ") FROM _length"
               "  WHERE batch = ?1)",
               "its games are not those that it counted");
}
/* clang-format on */
