#include "schema/query/remarks.h"

#include "schema/db/sql.h"

#include <stdlib.h>

/* An SPRT tests the lead of `player`, who is listed first. */
struct test {
    const char *player, *opponent, *verdict;
    struct sprt sprt;
    int64_t wins, losses;
};

/* Accepting one bound only rules out the other, and all that lies beyond it. So H1 shows a lead
 * above elo0, and H0 one below elo1, however far. */
static void say_accepted(const struct test *test, struct buffer *out)
{
    bool is_h1 = strcmp(test->verdict, "H1") == 0;
    const char *shown = is_h1 ? "stronger" : "weaker", *opposite = is_h1 ? "weaker" : "stronger";
    double least = is_h1 ? test->sprt.elo0 : -test->sprt.elo1;
    buffer_format(out, "%s accepted: %s is ", test->verdict, test->player);
    if (least > 0)
        buffer_format(out, "more than %g Elo %s", least, shown);
    else if (least < 0)
        buffer_format(out, "not %g Elo %s", -least, opposite);
    else
        buffer_add_text(out, shown);
    buffer_format(out, " than %s.", test->opponent);

    int64_t more = is_h1 ? test->wins : test->losses, fewer = is_h1 ? test->losses : test->wins;
    if (least < 0 && more > fewer)
        buffer_format(out, " That does not make them equal: %s has won %s, and %s %s.",
                      is_h1 ? test->player : test->opponent,
                      number_counted(more, "match", "matches").text,
                      is_h1 ? test->opponent : test->player, number_grouped(fewer).text);
}

static void say_undecided(const struct test *test, enum batch_state state, struct buffer *out)
{
    if (test->verdict)
        buffer_add_text(out, "inconclusive: --repeat ran out before it showed");
    else if (state == STATE_CANCELLED || state == STATE_FAILED)
        buffer_format(out, "no verdict: the batch %s before it showed",
                      state == STATE_FAILED ? "failed" : "was cancelled");
    else
        buffer_add_text(out, "no verdict yet on");
    buffer_format(out, " whether the lead of %s over %s is nearer %g Elo or %g.", test->player,
                  test->opponent, test->sprt.elo0, test->sprt.elo1);
}

static char *say_verdict(struct db *db, const struct batch *batch)
{
    struct buffer out = {0};
    struct rows *row = sql_query(
        db,
        "SELECT one.name, two.name, sprt_verdict, sprt_elo0, sprt_elo1, one.wins, one.losses"
        " FROM _batch b JOIN _entrant one ON one.batch = b.id AND one.id = 0"
        " JOIN _entrant two ON two.batch = b.id AND two.id = 1"
        " WHERE b.id = ? AND sprt_elo0 IS NOT NULL",
        batch->id);
    while (rows_next(row)) {
        struct test test = {.player = rows_text(row, 0),
                            .opponent = rows_text(row, 1),
                            .verdict = rows_text(row, 2),
                            .sprt = {rows_real(row, 3), rows_real(row, 4)},
                            .wins = rows_int(row, 5),
                            .losses = rows_int(row, 6)};
        if (test.verdict && *test.verdict == 'H')
            say_accepted(&test, &out);
        else
            say_undecided(&test, batch->state, &out);
    }
    return out.bytes;
}

/* What the rest depend on. */
struct format {
    const struct schedule *schedule;
    int64_t entrants, byes, repeat, draw_margin, voids;
    bool ranks_by_score, scores_forfeits;
};

static struct format load_format(struct db *db, int64_t batch)
{
    struct format format = {.schedule = schedule_at(0)};
    struct rows *row = sql_query(
        db,
        "SELECT schedule, (SELECT max(id) + 1 FROM _entrant WHERE batch = ?1),"
        " (SELECT sum(byes) FROM _entrant WHERE batch = ?1 AND is_ranked = 1), repeat, draw_margin,"
        " voids, rank_by IS 'score', rank_by IS 'score' AND (SELECT sum(forfeits) FROM _entrant WHERE batch = ?1 AND is_ranked = 1) FROM _batch WHERE id = ?1 AND schedule IS NOT NULL",
        batch);
    for (struct error error; rows_next(row);) {
        format =
            (struct format){format.schedule,  rows_int(row, 1), rows_int(row, 2), rows_int(row, 3),
                            rows_int(row, 4), rows_int(row, 5), rows_int(row, 6), rows_int(row, 7)};
        if (!schedule_find(rows_text(row, 0), &format.schedule, &error))
            sql_fail_with(db, &error);
    }
    return format;
}

static char *say_rules(const struct batch *batch, const struct format *format)
{
    struct buffer out = {0};
    bool is_knockout = format->schedule == &knockout_schedule;
    if (is_knockout && batch->is_refereed)
        buffer_format(
            &out,
            "Ranks go by the stage reached. A pairing goes to %s, and then to the player listed first.",
            format->ranks_by_score ? "the greater total score, then to more wins"
                                   : "more wins, then to the greater total score");
    else if (format->ranks_by_score)
        buffer_add_text(&out, "Ranks go by mean score. Elo comes from wins.");
    else if (format->schedule->note && (format->entrants > 2 || is_knockout))
        buffer_add_text(&out, format->schedule->note);
    if (format->scores_forfeits)
        buffer_add_text(&out, " A forfeited match counts with the scores that stood then.");
    if (format->byes && is_knockout)
        buffer_add_text(&out, " A bye scores nothing.");
    else if (format->byes && !format->ranks_by_score)
        buffer_format(&out, " Here that is %s.",
                      number_counted(format->repeat, "point", "points").text);
    if (format->draw_margin)
        buffer_format(&out, "%sA match is drawn unless one player leads by more than %s.",
                      out.size ? " " : "",
                      number_counted(format->draw_margin, "round", "rounds").text);
    if (format->schedule == &swiss_schedule && format->entrants > 2)
        buffer_add_text(
            &out,
            " A Swiss spreads Elo ratings too far, above all with few matches to a pairing, so go by its ranks.");
    return out.bytes;
}

static char *say_unfinished(const struct batch *batch, const struct format *format)
{
    const char *state = batch_state_names[batch->state];
    if (batch->state == STATE_DONE)
        return NULL;
    if (format->schedule->caveat)
        return memory_format("'%s' is %s: %s", batch->name, state, format->schedule->caveat);
    return memory_format("'%s' is %s: after %s of %s, %s", batch->name, state,
                         number_grouped(batch->done).text,
                         number_counted(batch->total, "match", "matches").text,
                         format->entrants <= 2 ? "this is not the whole result"
                         : format->schedule->draw == DRAW_BY_STAGE || format->ranks_by_score
                             ? "some may have played far more than others"
                             : "some may have played far more than others, so ranks go by share"
                               " of points");
}

static char *say_uncounted(const struct batch *batch, const struct format *format)
{
    struct buffer out = {0};
    if (format->voids)
        buffer_format(&out, "%s void, through the referee's fault, and %s for nothing.",
                      number_counted(format->voids, "match is", "matches are").text,
                      number_noun(format->voids, "counts", "count"));
    if (format->voids && format->schedule == &knockout_schedule)
        buffer_add_text(&out, " A pairing with only void matches goes to the player listed first.");
    if (batch->history_until)
        buffer_format(&out, "%sMatches before number %s had an earlier referee, and do not count.",
                      out.size ? " " : "", number_grouped(batch->history_until + 1).text);
    return out.bytes;
}

void remarks_load(struct db *db, const struct batch *batch, struct remarks *remarks)
{
    struct format format = load_format(db, batch->id);
    *remarks = (struct remarks){.verdict = say_verdict(db, batch),
                                .rules = say_rules(batch, &format),
                                .uncounted = say_uncounted(batch, &format),
                                .unfinished = say_unfinished(batch, &format)};
}

void remarks_destroy(struct remarks *remarks)
{
    free(remarks->verdict);
    free(remarks->rules);
    free(remarks->uncounted);
    free(remarks->unfinished);
}
