/* A league's setups: its fixtures and entry checks, their versions, and those versions' programs.
 */
#include "schema/db/sql.h"
#include "schema/queue/entrants.h"
#include "schema/queue/programs.h"
#include "schema/queue/seeds.h"

#define CHECKS_OPPONENT "cycle"

/* Seeds come from who is playing, and not from the match's number: so a table does not depend on
 * the order of arrival, and a new version meets new dice. An even lap has the referee's seed of the
 * lap before, in which the seats were the other way. */
static void set_seeds(const struct plan *plan, const struct entrant two[2], struct match *match)
{
    static const struct entrant anyone[2];
    if (plan_is_refereed(plan) && match->stage == 0) /* so that checks show who plays alike */
        two = anyone;
    match->has_seeds = true;
    seeds_draw(plan, match->stage, &two[SIDE_A], &two[SIDE_B], match->seeds);
    if (!plan_is_refereed(plan))
        return;
    int64_t seeds[2] = {match->seeds[SIDE_A]};
    if (match->stage % 2 == 0)
        seeds_draw(plan, match->stage - 1, &two[SIDE_B], &two[SIDE_A], seeds);
    match->referee_seed = match_referee_seed(seeds[SIDE_A], 0);
}

/* A tuning's trials are all one to the dice, and are no version that the league has. */
static struct entrant as_seeded(const struct entrant *entrant, char *tuning)
{
    return tuning ? (struct entrant){.name = entrant->name, .args = tuning} : *entrant;
}

#define WAITING                                                                                    \
    "(SELECT entrant FROM _version WHERE batch = ?1 AND is_waiting = 1 AND hindrance IS NOT NULL)"
#define VERSION(name) name ".player, NULL, " name ".program, " name ".protocol, " name ".args"

static bool find_next(struct db *db, int64_t batch, const struct cursor *cursor, struct span *span)
{
    struct rows *rows = sql_query(
        db,
        "SELECT number FROM _fixture WHERE batch = ?1 AND (stage, number) > (?2, ?3)"
        " AND player_a NOT IN " WAITING " AND player_b NOT IN " WAITING " ORDER BY stage, number",
        batch, cursor->stage, cursor->number);
    *span = (struct span){1, 0};
    while (span_size(*span) < cursor->most && rows_next(rows)) {
        int64_t number = sql_within(rows, 0, 1, LIMIT_GAMES);
        bool is_free = !cursor->is_taken(cursor->context, number);
        if (span_size(*span) > 0 && (!is_free || number != span->last + 1))
            break;
        if (is_free)
            *span = (struct span){span_size(*span) > 0 ? span->first : number, number};
    }
    rows_close(rows);
    struct span due; /* each draw has its own span */
    if (span_size(*span) == 0 ||
        !sql_expect(
            db, spans_next(db, batch, SPAN_TODO, span->first - 1, &due) && due.first == span->first,
            "a fixture is not among the matches to play"))
        return false;
    span->last = MINIMUM(span->last, due.last);
    return true;
}

/* From a row of stage, the two ids, the columns of each entrant, and the tuning of each. */
static void read_match(struct db *db, const struct plan *plan, struct rows *rows,
                       struct chunk *chunk)
{
    enum { FIRST_ENTRANT = 3, ENTRANT_COLUMNS = 5, TUNINGS = FIRST_ENTRANT + 2 * ENTRANT_COLUMNS };
    if (!chunk->entrants)
        chunk->entrants = memory_zeroed(2 * chunk->count, sizeof *chunk->entrants);
    struct match *match = &chunk->matches[chunk->entrant_count / 2];
    match->stage = (int)rows_int(rows, 0);
    for (int side = SIDE_A; side <= SIDE_B; side++) {
        match->player[side] = (int)sql_within(rows, 1 + side, 0, LIMIT_VERSIONS);
        chunk->entrants[chunk->entrant_count++] =
            entrants_read(db, plan, rows, FIRST_ENTRANT + side * ENTRANT_COLUMNS);
    }
    const struct entrant *two = chunk->entrants + chunk->entrant_count - 2;
    struct entrant seeded[2];
    struct number_text tunings[2];
    for (int side = SIDE_A; side <= SIDE_B; side++) {
        sql_expect(db, !two[side].is_bot || two[side].program, "a version has no program");
        int64_t tuning = rows_int(rows, TUNINGS + side);
        tunings[side] = number_grouped(tuning);
        seeded[side] = as_seeded(&two[side], tuning ? tunings[side].text : NULL);
    }
    set_seeds(plan, seeded, match);
}

static size_t load(struct db *db, int64_t batch, const struct plan *plan, struct chunk *chunk)
{
    /* clang-format off */
    struct rows *rows = sql_query(db,
        "SELECT stage, player_a, player_b, " VERSION("a") ", " VERSION("b") ", a.tuning, b.tuning, f.number FROM _fixture f"
        " CROSS JOIN _version a ON a.batch = ?1 AND a.entrant = player_a"
        " CROSS JOIN _version b ON b.batch = ?1 AND b.entrant = player_b"
        " WHERE f.batch = ?1 AND f.number >= ?2 AND stage > 0 AND a.player <> b.player"
        " AND (a.player < b.player) = stage % 2 ORDER BY f.number",
        batch, chunk->first);
    /* clang-format on */
    size_t count = 0;
    for (; count < chunk->count && rows_next(rows) &&
           rows_int(rows, rows_width(rows) - 1) == chunk->first + (int64_t)count;
         count++)
        read_match(db, plan, rows, chunk);
    rows_close(rows);
    return count;
}

static bool load_check(struct db *db, int64_t batch, const struct plan *plan,
                       const struct cursor *cursor, struct chunk *chunk)
{
    /* clang-format off */
    struct rows *rows = sql_query(db, sql_text(db,
        "SELECT 0, v.entrant, %s, " VERSION("v") ", %s, NULL, NULL, c.number"
        " FROM _check c INDEXED BY _check_due CROSS JOIN _version v USING (batch, entrant)"
        " WHERE batch = ?1 AND c.has_passed IS NULL AND c.number > ?2 AND entrant NOT IN " WAITING
        " ORDER BY c.number",
        plan_is_refereed(plan) ? "v.entrant" : "0",
        plan_is_refereed(plan) ? VERSION("v") : "'" CHECKS_OPPONENT "', NULL, NULL, NULL, NULL"),
        batch, cursor->number);
    /* clang-format on */
    while (!chunk->count && rows_next(rows)) {
        int64_t number = rows_int(rows, rows_width(rows) - 1);
        if (cursor->is_taken && cursor->is_taken(cursor->context, number))
            continue;
        chunk_init(chunk, plan, number, 1);
        read_match(db, plan, rows, chunk);
        sql_expect(db,
                   spans_hold(db, batch, (struct span){number, number}) && chunk->entrants->program,
                   "an entry check");
    }
    rows_close(rows);
    return chunk->count > 0 && !db->failed;
}

#define IN_SPAN " WHERE batch = ?1 AND number BETWEEN ?2 AND ?3"
#define SPAN_VALUES(batch, span) batch, (span).first, (span).last

/* A part gets the programs of only those versions that it plays. */
static void copy_span(const struct batch_copy *copy, struct span span)
{
    sql_copy(sql_query(copy->home,
                       "SELECT ?4, number, stage, player_a, player_b FROM _fixture" IN_SPAN,
                       SPAN_VALUES(copy->home_id, span), copy->part_id),
             copy->part, "_fixture (batch, number, stage, player_a, player_b)");
    sql_copy(sql_query(copy->home, "SELECT ?4, number, entrant FROM _check" IN_SPAN,
                       SPAN_VALUES(copy->home_id, span), copy->part_id),
             copy->part, "_check (batch, number, entrant)");
    struct rows *programs = sql_query(
        copy->home,
        "SELECT DISTINCT program FROM _version WHERE batch = ?1 AND entrant IN"
        " (SELECT player_a FROM _fixture" IN_SPAN " UNION SELECT player_b FROM _fixture" IN_SPAN
        "  UNION SELECT entrant FROM _check" IN_SPAN ")",
        SPAN_VALUES(copy->home_id, span));
    while (rows_next(programs))
        programs_copy(copy->home, copy->part, rows_text(programs, 0));
}

/* Each number of the span that is played or drawn, with all that says which match or check it is.
 */
static struct rows *describe_span(struct db *db, int64_t batch, struct span span)
{
#define WHO                                                                                        \
    "(SELECT json_array(entrant, player, program, protocol, args) FROM _version WHERE batch = ?1 AND entrant = "
    return sql_query(
        db,
        "SELECT number, stage || " WHO "player_a) || " WHO "player_b)"
        " FROM (SELECT number, stage, player_a, player_b FROM _fixture" IN_SPAN " UNION ALL"
        " SELECT number, stage, player_a, player_b FROM _match" IN_SPAN " UNION ALL"
        " SELECT number, 'check', entrant, entrant FROM _check" IN_SPAN ") ORDER BY number",
        SPAN_VALUES(batch, span));
}

/* Numbers that home has called off are no difference: nothing is stored for them. */
static int64_t find_difference(const struct batch_copy *copy, struct span span)
{
    struct rows *home = describe_span(copy->home, copy->home_id, span);
    struct rows *part = describe_span(copy->part, copy->part_id, span);
    int64_t number = 0;
    while (!number && rows_next(home)) {
        bool found;
        while ((found = rows_next(part)) && rows_int(part, 0) < rows_int(home, 0))
            continue;
        const char *ours = rows_text(home, 1), *theirs = found ? rows_text(part, 1) : NULL;
        if (!ours || !theirs || rows_int(part, 0) != rows_int(home, 0) || strcmp(ours, theirs) != 0)
            number = rows_int(home, 0);
    }
    rows_close(home);
    rows_close(part);
    return number;
}

const struct setups fixture_setups = {
    .complete_plan = entrants_load_game,
    .find_next = find_next,
    .load = load,
    .load_check = load_check,
    .copy_common = entrants_copy,
    .copy_span = copy_span,
    .find_difference = find_difference,
};
