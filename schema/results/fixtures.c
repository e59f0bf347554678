#include "schema/results/fixtures.h"

#include "engine/tournament/league.h"
#include "schema/db/sql.h"
#include "schema/queue/batch.h"
#include "schema/queue/spans.h"

#include <stdlib.h>

struct drawer {
    struct db *db;
    int64_t batch;
    struct fixtures *fixtures;
    struct league league;
    int32_t skipped[LIMIT_PLAYERS]; /* the first laps, which a member is not to play */
    int entrants[LIMIT_PLAYERS];
    int32_t *met; /* like the league's laps: how many each pair has played or been drawn for */
};

static void add_members(void *context, struct pairing members, int64_t lap)
{
    struct drawer *draw = context;
    struct fixtures *fixtures = draw->fixtures;
    if (fixtures->count == fixtures->room) {
        fixtures->room = 2 * fixtures->room + 64;
        fixtures->list = memory_resize(fixtures->list, fixtures->room, sizeof *fixtures->list);
    }
    fixtures->list[fixtures->count++] =
        (struct fixture_row){{draw->entrants[members.first], draw->entrants[members.second]}, lap};
}

#define IN_FIELD "state IN ('current', 'trial')"
#define FIELD                                                                                                   \
    "field AS MATERIALIZED (SELECT entrant, state = 'trial' AS is_trial,"                                       \
    " dense_rank() OVER (ORDER BY player) AS owner, row_number() OVER (ORDER BY player, entrant) - 1 AS member" \
    " FROM _version INDEXED BY _version_in_state WHERE batch = ?1 AND " IN_FIELD                                \
    " AND (hindrance IS NULL OR is_waiting <> 1) ORDER BY member LIMIT ?2)"

static void load_field(struct drawer *draw, int64_t repeat)
{
    struct league *league = &draw->league;
    league->members = memory_zeroed(LIMIT_PLAYERS, sizeof *league->members);
    struct rows *rows = sql_query(
        draw->db,
        "WITH " FIELD " SELECT entrant, owner, is_trial,"
        " coalesce((SELECT laps FROM _trial_laps WHERE batch = ?1 AND entrant = field.entrant), ?3),"
        " coalesce((SELECT skipped FROM _trial_laps WHERE batch = ?1 AND entrant = field.entrant), 0)"
        " FROM field ORDER BY member",
        draw->batch, LIMIT_PLAYERS, repeat);
    for (; rows_next(rows); league->size++) {
        draw->entrants[league->size] = (int)sql_within(rows, 0, 1, LIMIT_VERSIONS);
        league->members[league->size] =
            (struct league_member){(int)rows_int(rows, 1), rows_int(rows, 2),
                                   (int32_t)sql_within(rows, 3, 0, LIMIT_REPEAT)};
        draw->skipped[league->size] =
            (int32_t)sql_within(rows, 4, 0, league->members[league->size].laps);
    }
    size_t cells = (size_t)league->size * (size_t)league->size;
    league->laps = memory_zeroed(cells, sizeof *league->laps);
    draw->met = memory_zeroed(cells, sizeof *draw->met);
}

static int32_t *met_at(const struct drawer *draw, int one, int other)
{
    return draw->met + (league_lap(&draw->league, one, other) - draw->league.laps);
}

static int32_t skipped_by(const struct drawer *draw, int one, int other)
{
    return MAXIMUM(draw->skipped[one], draw->skipped[other]);
}

static void load_meetings(struct drawer *draw)
{
    for (int one = 0; one < draw->league.size; one++)
        for (int other = 0; other < one; other++)
            *met_at(draw, one, other) = *league_lap(&draw->league, one, other) =
                skipped_by(draw, one, other);
    struct rows *rows = sql_query(
        draw->db,
        "WITH " FIELD " SELECT a.member, b.member, wins + draws + losses + voids, last_stage"
        " FROM field a CROSS JOIN field b CROSS JOIN _score"
        " ON batch = ?1 AND _score.player = a.entrant AND opponent = b.entrant WHERE a.member < b.member"
        " UNION ALL SELECT a.member, b.member, 1, stage FROM _fixture"
        " CROSS JOIN field a ON a.entrant = player_a CROSS JOIN field b ON b.entrant = player_b WHERE batch = ?1",
        draw->batch, LIMIT_PLAYERS);
    while (rows_next(rows)) {
        int one = (int)rows_int(rows, 0), other = (int)rows_int(rows, 1);
        int32_t laps = league_last_lap(&draw->league, one, other);
        if (laps == 0)
            continue;
        int32_t *lap = league_lap(&draw->league, one, other);
        *met_at(draw, one, other) += (int32_t)sql_within(rows, 2, 1, laps);
        int32_t last = (int32_t)sql_within(rows, 3, 1, laps);
        *lap = MAXIMUM(*lap, last);
    }
}

/* Matches end in any order, so a pair may have played a later lap and had an earlier one called
 * off. */
static void fill_gaps(struct drawer *draw, int one, int other)
{
#define OF_THE_PAIR " AND player_a IN (?2, ?3) AND player_b IN (?2, ?3)"
    struct rows *rows =
        sql_query(draw->db,
                  "SELECT stage FROM _score s CROSS JOIN _match m"
                  " ON m.batch = ?1 AND number BETWEEN first_match AND last_match"
                  " WHERE s.batch = ?1 AND player = ?2 AND opponent = ?3" OF_THE_PAIR
                  " UNION SELECT stage FROM _fixture WHERE batch = ?1" OF_THE_PAIR " ORDER BY 1",
                  draw->batch, draw->entrants[one], draw->entrants[other]);
    for (int64_t lap = skipped_by(draw, one, other) + 1; rows_next(rows); lap++)
        for (; lap < sql_within(rows, 0, 1, league_last_lap(&draw->league, one, other)); lap++)
            add_members(draw, league_pairing(one, other, lap), lap);
}

void fixtures_draw(struct db *db, int64_t batch, int64_t repeat, int64_t most,
                   struct fixtures *fixtures)
{
    struct drawer draw = {.db = db, .batch = batch, .fixtures = fixtures};
    load_field(&draw, repeat);
    load_meetings(&draw);
    for (int one = 0; one < draw.league.size; one++)
        for (int other = 0; other < one; other++)
            if (*met_at(&draw, one, other) < *league_lap(&draw.league, one, other))
                fill_gaps(&draw, one, other);
    int64_t ready = sql_number(
        db,
        "WITH " FIELD " SELECT count(*) FROM _fixture WHERE batch = ?1 AND stage <= ?3"
        " AND player_a IN (SELECT entrant FROM field) AND player_b IN (SELECT entrant FROM field)",
        batch, LIMIT_PLAYERS, league_next_lap(&draw.league));
    if (ready <= most / 2)
        league_draw(&draw.league, most - ready, add_members, &draw);
    free(draw.league.members);
    free(draw.league.laps);
    free(draw.met);
}

void fixtures_store(struct db *db, int64_t batch, const struct fixtures *fixtures)
{
    int64_t first = batch_last_drawn(db, batch) + 1, count = 0;
    for (const struct fixture_row *row = fixtures->list; row < fixtures->list + fixtures->count;
         row++)
        count += sql_run(
            db,
            "INSERT INTO _fixture (batch, number, stage, player_a, player_b) SELECT ?1, ?2, ?3, ?4, ?5"
            " WHERE (SELECT " IN_FIELD " FROM _version WHERE batch = ?1 AND entrant = ?4)"
            " AND (SELECT " IN_FIELD " FROM _version WHERE batch = ?1 AND entrant = ?5)",
            batch, first + count, row->lap, row->pairing.first, row->pairing.second);
    batch_add_numbers(db, batch, count);
}

/* The current versions owe what their totals lack, and each trial what its scores do. A part owes
 * only the fixtures that it was given. */
void fixtures_count(struct db *db, int64_t batch)
{
    sql_run(db, "INSERT INTO _count_fixtures VALUES (?)", batch);
}

static void take_numbers(struct db *db, int64_t batch, struct rows *rows)
{
    while (rows_next(rows))
        spans_take(db, batch, (struct span){rows_int(rows, 0), rows_int(rows, 0)});
}

/* What a part has not left in its spans, `merge` takes to be played. So a part calls off nothing.
 */
void fixtures_call_off(struct db *db, int64_t batch, int entrant)
{
#define AT_HOME " AND (SELECT part IS NULL FROM _batch WHERE id = ?1) RETURNING number"
    take_numbers(
        db, batch,
        sql_query(db,
                  "DELETE FROM _fixture WHERE batch = ?1 AND ?2 IN (player_a, player_b)" AT_HOME,
                  batch, entrant));
    take_numbers(
        db, batch,
        sql_query(
            db,
            "DELETE FROM _check WHERE batch = ?1 AND has_passed IS NULL AND entrant = ?2" AT_HOME,
            batch, entrant));
}
