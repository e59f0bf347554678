#include "schema/league/tunings.h"

#include "engine/tournament/tuning.h"
#include "schema/db/sql.h"
#include "schema/queue/programs.h"
#include "schema/results/cuts.h"

#include <math.h>
#include <stdio.h>

int64_t tunings_find(struct db *db, int64_t batch, const char *player, const char *key,
                     const char *protocol, const struct tuning_request *request)
{
    struct rows *rows = sql_query(
        db,
        "SELECT id, program FROM _tuning t CROSS JOIN _version v ON v.batch = ?1"
        " AND entrant = (SELECT min(entrant) FROM _version WHERE batch = ?1 AND tuning = t.id)"
        " WHERE t.batch = ?1 AND t.player = ?2 AND protocol = ?3 AND pattern = ?4"
        " AND budget = coalesce(?5, budget) AND iif(finished_at IS NULL,"
        "  EXISTS (SELECT 1 FROM _tuning_state WHERE batch = ?1 AND tuning = t.id AND playing > 0),"
        "  field = " SQL_FIELD ") ORDER BY id",
        batch, player, protocol, request->pattern, value_count(request->budget));
    int64_t id = NUMBER_NONE;
    while (rows_next(rows))
        if (programs_are_alike(key, rows_text(rows, 1)))
            id = rows_int(rows, 0);
    return id;
}

/* The engine counts in blocks, and users in matches. */
static int64_t choose_budget(struct db *db, int64_t batch, const char *player,
                             const struct tuning_request *request)
{
    int64_t budget = request->budget, trials = (int64_t)request->combinations.count;
    struct rows *row = sql_query(
        db,
        "SELECT repeat, referee IS NOT NULL, (SELECT count(DISTINCT player) FROM _version"
        " WHERE batch = ?1 AND state IN ('pending', 'current') AND asked >= 0 AND player <> ?2)"
        " FROM _batch WHERE id = ?1",
        batch, player);
    while (rows_next(row)) {
        int64_t opponents = rows_int(row, 2);
        int64_t least = tuning_least_budget(trials) * cuts_block_laps(rows_int(row, 1)) * opponents;
        int64_t usual = tuning_usual_budget(trials, opponents, sql_within(row, 0, 1, LIMIT_REPEAT));
        budget = budget == NUMBER_NONE ? MINIMUM(usual, LIMIT_BUDGET) : budget;
        if (opponents == 0)
            sql_raise(db, ERROR_REFUSED, "%s has no opponent in the league; submit one first",
                      player);
        else if (budget < least)
            sql_raise(db, ERROR_REFUSED, "--budget: at least %s for %s against %s",
                      number_grouped(least).text,
                      number_counted(trials, "combination", "combinations").text,
                      number_counted(opponents, "opponent", "opponents").text);
    }
    return budget;
}

int64_t tunings_latest(struct db *db, int64_t batch)
{
    return sql_number(db, "SELECT max(id) FROM _tuning WHERE batch = ?", batch);
}

int64_t tunings_open(struct db *db, int64_t batch, const char *player,
                     const struct tuning_request *request)
{
    return sql_number(db,
                      "INSERT INTO _tuning (batch, id, player, pattern, budget, started_at)"
                      " SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, ?4, " SQL_NOW
                      " FROM _tuning WHERE batch = ?1 RETURNING id",
                      batch, player, request->pattern, choose_budget(db, batch, player, request));
}

static double read_real(struct rows *row, int column)
{
    return rows_value(row, column).type == VALUE_NULL ? NAN : rows_real(row, column);
}

bool tunings_load(struct db *db, int64_t batch, int64_t id, struct tuning *tuning)
{
    static const char *const states[] = {"checking", "choosing", "confirming",
                                         "done",     "stopped",  NULL};
    struct rows *row = sql_query(
        db,
        "SELECT budget, matches, state, trials, playing, winner, rival, lead, lead_error,"
        " player, measure, points_lead, points_error, voids FROM _tuning_state WHERE batch = ? AND tuning = ?",
        batch, id);
    if (!rows_next(row))
        return false;
    *tuning = (struct tuning){.id = id,
                              .budget = rows_int(row, 0),
                              .matches = rows_int(row, 1),
                              .state = (enum tuning_state)sql_choice(db, row, 2, states),
                              .trials = rows_int(row, 3),
                              .playing = rows_int(row, 4),
                              .winner = rows_count(row, 5),
                              .rival = rows_count(row, 6),
                              .lead = {read_real(row, 7), read_real(row, 8)},
                              .points_lead = {read_real(row, 11), read_real(row, 12)},
                              .voids = rows_int(row, 13)};
    snprintf(tuning->player, sizeof tuning->player, "%s", rows_text(row, 9));
    snprintf(tuning->measure, sizeof tuning->measure, "%s", rows_text(row, 10));
    rows_close(row);
    return true;
}

int64_t tunings_find_other(struct db *db, int64_t batch, const struct tuning *tuning)
{
    return sql_number(
        db,
        "SELECT min(id) FROM _tuning WHERE batch = ? AND player = ? AND id <> ? AND finished_at IS NULL",
        batch, tuning->player, tuning->id);
}

bool tunings_will_have_rival(struct db *db, int64_t batch, const char *player)
{
    return sql_number(
               db,
               "SELECT 1 FROM _version WHERE batch = ? AND state IN ('pending', 'current') AND player = ? AND asked >= 0",
               batch, player) == 1;
}

bool tuning_is_close(const struct tuning *tuning)
{
    return !isnan(tuning->lead.mean) && tuning->lead.error != 0 &&
           !(fabs(tuning->lead.mean) > tuning->lead.error);
}

static void add_estimate(struct buffer *text, struct estimate lead, const char *measure)
{
    buffer_format(text, "%+.2f in %s", lead.mean, measure);
    if (!isnan(lead.error))
        buffer_format(text, " (95%%: %+.2f to %+.2f)", lead.mean - lead.error,
                      lead.mean + lead.error);
}

static char *describe_lead(const struct tuning *tuning)
{
    struct buffer text = {0};
    const char *player = tuning->player;
    int winner = (int)tuning->winner, rival = (int)tuning->rival;
    buffer_format(&text, "The lead of %s@%d over %s@%d, in fresh matches, is ", player, winner,
                  player, rival);
    add_estimate(&text, tuning->lead, tuning->measure);
    if (!isnan(tuning->points_lead.mean)) {
        buffer_add_text(&text, ", and ");
        add_estimate(&text, tuning->points_lead, "points a match");
    }
    if (tuning_is_close(tuning))
        buffer_format(&text, ". Too close to call%s.",
                      fabs(tuning->points_lead.mean) > tuning->points_lead.error ? " by the margin"
                                                                                 : "");
    else if (tuning_has_gain(tuning) || tuning->lead.mean < 0)
        buffer_format(&text, ". %s@%d does better.", player,
                      tuning->lead.mean > 0 ? winner : rival);
    else
        buffer_format(
            &text,
            ". %s@%d wins more rounds, but %s@%d more points, and the standings go by points.",
            player, winner, player, rival);
    return text.bytes;
}

char *tunings_describe(const struct tuning *tuning)
{
    const char *player = tuning->player;
    struct number_text trials = number_counted(tuning->trials, "trial", "trials");
    if (tuning->state == TUNING_CHECKING)
        return memory_format("Checking %s.", trials.text);
    if (tuning->state == TUNING_CHOOSING)
        return memory_format("Playing %s of %s.", number_grouped(tuning->playing).text,
                             trials.text);
    if (tuning->state == TUNING_CONFIRMING)
        return memory_format("Measuring the winner, %s@%d, against %s@%d.", player,
                             (int)tuning->winner, player, (int)tuning->rival);
    if (tuning->winner == NUMBER_NONE)
        return memory_format("There is no winner: its trials or its opponents are out of play.");
    if (tuning->state == TUNING_STOPPED)
        return memory_format("It was stopped before %s@%d, which did best, could be measured.",
                             player, (int)tuning->winner);
    if (tuning->lead.error == 0)
        return memory_format(
            "The current version wins: %s@%d has the files and arguments of %s@%d.", player,
            (int)tuning->winner, player, (int)tuning->rival);
    if (tuning->rival == NUMBER_NONE)
        return memory_format(
            "%s@%d did best, perhaps by luck: no current version of %s was played against it.",
            player, (int)tuning->winner, player);
    return isnan(tuning->lead.mean)
               ? memory_format(
                     "%s@%d did best, perhaps by luck: its matches beside %s@%d were void.", player,
                     (int)tuning->winner, player, (int)tuning->rival)
               : describe_lead(tuning);
}

struct rows *tunings_trials(struct db *db, int64_t batch, int64_t id)
{
    return sql_query(
        db,
        "SELECT args, version, matches, margin, margin_error, fate FROM _tuning_trial"
        " WHERE batch = ? AND tuning = ? ORDER BY fate <> 'winner', margin DESC, version",
        batch, id);
}

int64_t tunings_first_broken(struct db *db, int64_t batch, int64_t id)
{
    return sql_number(
        db, "SELECT min(entrant) FROM _version WHERE batch = ? AND tuning = ? AND state = 'broken'",
        batch, id);
}
