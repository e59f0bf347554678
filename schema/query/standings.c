#include "schema/query/standings.h"

#include "schema/db/sql.h"
#include "schema/results/scores.h"

#include <stdio.h>
#include <stdlib.h>

struct rows *report_head_to_head(struct db *db, int64_t batch, int most)
{
    /* clang-format off */
    return sql_query(db,
        "WITH best AS MATERIALIZED (SELECT id, name, rank, seeding FROM _standing"
        "  WHERE batch = ?1 ORDER BY rank, seeding LIMIT ?2)"
        " SELECT p.name AS player, o.name AS opponent, wins, draws, losses,"
        " " SQL_MARGIN_COLUMN("") ", first_match, " SQL_REFEREED_COLUMNS("")
        " FROM best p CROSS JOIN best o CROSS JOIN _score s"
        " ON s.batch = ?1 AND s.player = p.id AND s.opponent = o.id"
        " ORDER BY p.rank, p.seeding, o.rank, o.seeding",
        batch, most);
    /* clang-format on */
}

struct rows *report_pairings(struct db *db, int64_t batch)
{
    return sql_query(db,
                     "SELECT p.stage, p.slot + 1 AS slot, one.name AS player, two.name AS opponent,"
                     " s.wins, s.draws, s.losses, p.number AS first_match,"
                     " CASE WHEN b.schedule <> 'knockout' THEN NULL"
                     "      WHEN one.reached > p.stage THEN one.name"
                     "      WHEN two.reached > p.stage THEN two.name END AS advanced,"
                     " iif(b.unit = 1, s.lead, 1.0 * s.lead / b.unit) AS lead"
                     " FROM _batch b CROSS JOIN _pairing p ON p.batch = b.id"
                     " CROSS JOIN _entrant one ON one.batch = b.id AND one.id = p.first"
                     " LEFT JOIN _entrant two ON two.batch = b.id AND two.id = p.second"
                     " LEFT JOIN _score s"
                     " ON s.batch = b.id AND s.player = p.first AND s.opponent = p.second"
                     " WHERE b.id = ? ORDER BY p.stage, p.slot",
                     batch);
}

struct rows *report_duel(struct db *db, int64_t batch)
{
    struct score score = scores_duel(db, batch);
    struct duel duel;
    bool finite = statistics_duel(score, &duel);
    return sql_query(db,
                     "SELECT one.name AS player, two.name AS opponent, one.wins, one.draws,"
                     " one.losses, round(?2, 2) + 0.0 AS elo_difference,"
                     " round(?3, 2) AS elo_difference_margin, ?4 AS superiority, sprt_elo0,"
                     " sprt_elo1, sprt_ratio(sprt_elo0, sprt_elo1, one.wins, one.draws, one.losses)"
                     " AS sprt_ratio, iif(sprt_elo0 IS NULL, NULL, ?5) AS sprt_bound, sprt_verdict"
                     " FROM _batch b JOIN _entrant one ON one.batch = b.id AND one.id = 0"
                     " JOIN _entrant two ON two.batch = b.id AND two.id = 1"
                     " WHERE b.id = ?1 AND b.done > b.voids"
                     " AND NOT EXISTS (SELECT 1 FROM _entrant WHERE batch = ?1 AND id = 2)",
                     batch, finite ? value_real(duel.elo) : value_null(),
                     finite ? value_real(duel.margin) : value_null(), statistics_superiority(score),
                     SPRT_BOUND);
}

struct rows *report_trials(struct db *db, int64_t batch)
{
    return sql_query(
        db,
        "WITH records AS MATERIALIZED (SELECT * FROM _record WHERE batch = ?1),"
        " shown AS (SELECT * FROM records r WHERE is_trial AND (state IN ('pending', 'trial')"
        "  OR tuning = (SELECT max(id) FROM _tuning WHERE batch = ?1 AND player = r.player)))"
        " SELECT player, version, args, state, played, wins, draws, losses, forfeits,"
        " round(share, 4) AS share, round(round_margin, 2) + 0.0 AS round_margin,"
        " round(mean_score, 2) + 0.0 AS mean_score, to_come, tuning, fate"
        " FROM (SELECT * FROM shown UNION ALL SELECT * FROM records"
        "  WHERE state = 'current' AND player IN (SELECT player FROM shown)) r"
        " ORDER BY iif(fate = 'dropped', played, NULL) DESC NULLS FIRST,"
        " iif(rank_by = 'score', r.mean_score, 0) DESC, r.share DESC, r.round_margin DESC, player, version",
        batch);
}

const char report_trials_note[] =
    "Each is measured against the other players' current versions, and its share is of the points"
    " that it could have won. The best of many trials has probably been lucky; tune allows for that.";

/* The public view may be missing: a user's own of that name survives an upgrade. */
struct rows *report_tunings(struct db *db, int64_t batch, int most)
{
    return sql_query(
        db,
        "SELECT batch_name AS batch, tuning, player, pattern, state, measure, budget, matches, trials,"
        " playing, winner, rival, lead, lead_error, points_lead, points_error, voids,"
        " started_at, finished_at FROM _tuning_state s WHERE s.batch = ?1"
        " AND tuning IN (SELECT id FROM _tuning WHERE batch = ?1"
        "  ORDER BY finished_at IS NOT NULL, id DESC LIMIT ?2)"
        " ORDER BY finished_at IS NOT NULL, tuning DESC",
        batch, most);
}

bool report_has_forfeits(struct db *db, int64_t batch)
{
    return sql_number(db, "SELECT sum(forfeits) FROM _entrant WHERE batch = ? AND is_ranked = 1",
                      batch) > 0;
}

bool report_has_voids(struct db *db, int64_t batch)
{
    return sql_number(db, "SELECT voids FROM _batch WHERE id = ?", batch) > 0;
}

/* Writes the ratings as a JSON object: [Elo, margin] by id. */
static void rate_now(struct db *db, int64_t batch, struct standings *standings)
{
    struct scores scores;
    struct ratings ratings;
    scores_load(db, batch, &scores);
    rating_fit(&scores.table, RATING_MEAN, NULL, &ratings);
    buffer_add_text(&standings->ratings, "{");
    for (int player = 0; player < scores.table.players; player++)
        if (ratings.of[player].known)
            buffer_format(&standings->ratings, "\"%d\":[%.17g,%.17g],", scores.entrants[player],
                          ratings.of[player].elo, ratings.of[player].margin);
    buffer_add_text(&standings->ratings, "\"\":0}");
    snprintf(standings->note, sizeof standings->note, "%s", ratings.note ? ratings.note : "");
    scores_destroy(&scores);
}

static void read_rating_note(struct db *db, int64_t batch, struct standings *standings)
{
    struct rows *note =
        sql_query(db, "SELECT coalesce(rating_note, '') FROM _batch WHERE id = ?", batch);
    while (rows_next(note))
        snprintf(standings->note, sizeof standings->note, "%s", rows_text(note, 0));
}

#define RATED_NOW(part) "json_extract(?2, '$.\"' || id || '\"[" #part "]')"

/* Of a row with an entrant's `id`, where ?2 is the ratings from choose_ratings(). */
/* clang-format off */
#define ELO_COLUMNS \
    " iif(?2 IS NULL, elo, " SQL_ROUND_ELO(RATED_NOW(0)) ") AS elo," \
    " iif(?2 IS NULL, elo_margin, " SQL_ROUND_MARGIN(RATED_NOW(1)) ") AS elo_margin"
/* clang-format on */

/* Returns whether it is a large league, which goes by what the daemon worked out at its last draw.
 */
static bool choose_ratings(struct db *db, const struct batch *batch, int most_to_rate,
                           struct standings *standings)
{
    enum { LARGE_LEAGUE = 128 };
    int players = scores_players(db, batch->id);
    bool is_large_league = players > LARGE_LEAGUE && batch_last_drawn(db, batch->id) > 0;
    *standings = (struct standings){0};
    if (batch->state != STATE_DONE && players <= most_to_rate && !is_large_league)
        rate_now(db, batch->id, standings);
    else
        read_rating_note(db, batch->id, standings);
    return is_large_league;
}

/* Of a row `own` of a standing. ?3 is whether to give it only as a place. */
#define RANK_COLUMN "iif(?3 AND played = 0, NULL, rank) AS rank"

static void load_standings(struct db *db, const struct batch *batch, const char *player,
                           int most_to_rate, enum ranks ranks, struct standings *standings)
{
    bool is_large_league = choose_ratings(db, batch, most_to_rate, standings);
    /* clang-format off */
    const char *sql = sql_text(db,
        "SELECT " RANK_COLUMN ", name AS player, played, wins, draws, losses, forfeits, points, buchholz,"
        ELO_COLUMNS ","
        " round(round_margin, 2) + 0.0 AS round_margin,"
        " (SELECT name FROM _entrant WHERE batch = ?1"
        "  AND id = iif(?5, own.worst, " SQL_WORST_OPPONENT("own.id") ")) AS worst_opponent,"
        " iif(schedule = 'swiss', byes, NULL) AS byes,"
        " iif(schedule = 'knockout', reached, NULL) AS stage_reached, version, to_come,"
        " round(mean_score, 2) + 0.0 AS mean_score, " SQL_IF_REFEREED("voids") " AS voids"
        " FROM _standing own WHERE batch = ?1 AND (?4 IS NULL OR name = ?4)"
        " ORDER BY own.rank, seeding", scores_with_opponents(db, batch->id));
    /* clang-format on */
    standings->rows = sql_query(db, sql, batch->id, standings->ratings.bytes,
                                ranks == RANKS_AS_PLACES, player, is_large_league);
}

void report_standing_of(struct db *db, const struct batch *batch, const char *player,
                        int most_to_rate, struct standings *standings)
{
    load_standings(db, batch, player, most_to_rate, RANKS_FOR_ALL, standings);
}

void report_standings(struct db *db, const struct batch *batch, int most_to_rate, enum ranks ranks,
                      struct standings *standings)
{
    load_standings(db, batch, NULL, most_to_rate, ranks, standings);
}

void report_roster(struct db *db, const struct batch *batch, int most_to_rate, enum ranks ranks,
                   struct standings *standings)
{
    choose_ratings(db, batch, most_to_rate, standings);
    /* clang-format off */
    standings->rows = sql_query(db,
        "SELECT player, name, roster_id AS id, " RANK_COLUMN ", points, played, wins, draws, losses, forfeits,"
        ELO_COLUMNS ", round(round_margin, 2) + 0.0 AS round_margin,"
        " round(mean_score, 2) + 0.0 AS mean_score, version, state"
        " FROM _roster_standing own WHERE batch = ?1 ORDER BY own.rank NULLS LAST, position, player",
        batch->id, standings->ratings.bytes, ranks == RANKS_AS_PLACES);
    /* clang-format on */
}

void standings_destroy(struct standings *standings)
{
    rows_close(standings->rows);
    buffer_destroy(&standings->ratings);
}
