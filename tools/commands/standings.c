#include "schema/query/standings.h"
#include "schema/db/locks.h"
#include "schema/league/roster.h"
#include "schema/query/remarks.h"
#include "tools/command.h"

#include <stdio.h>
#include <stdlib.h>

static void print_duel(struct rows *row, const char *verdict)
{
    enum { PLAYER, OPPONENT, WINS, DRAWS, LOSSES, ELO, MARGIN, SUPERIORITY };
    putchar('\n');
    print_line("%s against %s: %s, %s, %s", rows_text(row, PLAYER), rows_text(row, OPPONENT),
               number_counted(rows_int(row, WINS), "win", "wins").text,
               number_counted(rows_int(row, DRAWS), "draw", "draws").text,
               number_counted(rows_int(row, LOSSES), "loss", "losses").text);
    if (rows_text(row, ELO))
        printf("Elo difference %.2f ± %.2f (95%%)", rows_real(row, ELO), rows_real(row, MARGIN));
    else
        printf("The score is too short or too uniform to bound the Elo difference");
    printf("; likelihood of superiority %.2f%%\n", 100 * rows_real(row, SUPERIORITY));
    if (verdict)
        print_line("SPRT: log-likelihood ratio %.2f (stops at ±%.2f): %s",
                   rows_real_of(row, "sprt_ratio"), SPRT_BOUND, verdict);
}

static char *spell_meeting(struct rows *row, bool as_margin)
{
    int margin = rows_column(row, "round_margin");
    if (as_margin)
        return rows_text(row, margin) ? memory_format("%+.1f", rows_real(row, margin)) : NULL;
    return memory_format("%s-%s-%s", rows_text(row, 2), rows_text(row, 3), rows_text(row, 4));
}

/* A row and a column for each player, in order of rank. The meetings come in that order too. */
static void print_crosstable(struct db *db, const struct batch *batch, bool as_margins)
{
    char *names[1 + LIMIT_PLAYERS] = {
        memory_copy_text(as_margins ? "round margin" : "wins-draws-losses")};
    size_t width = 1;
    struct standings standings;
    report_standings(db, batch, 0, RANKS_FOR_ALL, &standings);
    while (width < COUNT_OF(names) && rows_next(standings.rows))
        names[width++] = memory_copy_text(rows_text(standings.rows, 1));
    standings_destroy(&standings);

    struct output output;
    output_begin(&output, FORMAT_TABLE, (const char *const *)names, width);
    struct rows *meetings = report_head_to_head(db, batch->id, LIMIT_PLAYERS);
    bool has_more = rows_next(meetings);
    for (size_t row = 1; row < width; row++) {
        char *cells[COUNT_OF(names)] = {0};
        struct value values[COUNT_OF(names)] = {value_text(names[row])};
        for (size_t column = 1; column < width; column++) {
            if (has_more && strcmp(rows_text(meetings, 0), names[row]) == 0 &&
                strcmp(rows_text(meetings, 1), names[column]) == 0) {
                cells[column] = spell_meeting(meetings, as_margins);
                has_more = rows_next(meetings);
            }
            values[column] = value_text(cells[column] ? cells[column] : ".");
        }
        output_row(&output, values);
        for (size_t column = 1; column < width; column++)
            free(cells[column]);
    }
    output_end(&output);
    for (size_t i = 0; i < width; i++)
        free(names[i]);
}

static void print_notes(struct db *db, const struct batch *batch, const struct remarks *remarks,
                        const char *rating_note)
{
    for (struct rows *row = report_duel(db, batch->id); rows_next(row);)
        print_duel(row, remarks->verdict);
    const char *notes[] = {
        remarks->rules, remarks->uncounted, *rating_note ? rating_note : NULL,
        report_has_voids(db, batch->id)
            ? "'tourney matches --forfeits' gives the cause of each void match and forfeit."
        : report_has_forfeits(db, batch->id)
            ? "The cause of each forfeit is in the detail column of the view matches."
            : NULL};
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (notes[i])
            printf("\n%s\n", notes[i]);
}

static void tell_left_out(struct db *db, const struct batch *batch)
{
    struct buffer players = {0};
    for (struct rows *rows = roster_left_out(db, batch->id); rows_next(rows);)
        buffer_format(&players, "%s'%s'", players.size ? ", " : "", rows_text(rows, 0));
    if (players.size)
        message("left out, as not on the roster: %s", players.bytes);
    buffer_destroy(&players);
}

static bool print_trials(const struct invocation *call, const struct batch *batch,
                         struct error *error)
{
    if (!batch->takes_hand_ins)
        return error_refuse(error, "'%s' is not a league, and so has no trials", batch->name);
    if (output_report(report_trials(call->db, batch->id), call->format) == 0)
        message("'%s' has no trials; 'tourney submit --trial' and 'tourney tune' make them",
                batch->name);
    else if (call->format == FORMAT_TABLE)
        printf("\n%s\n", report_trials_note);
    return true;
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    if (!command_open_batch(call, DB_READ, &batch, error))
        return false;
    if (!kind_has_matches(batch.kind))
        return error_refuse(error, "'%s' is not a tournament; try 'tourney stats'", batch.name);
    bool crosstable = command_option(call, OPT_CROSSTABLE) || command_option(call, OPT_MARGINS);
    bool of_roster = command_option(call, OPT_ROSTER);
    if (command_option(call, OPT_TRIALS))
        return crosstable || of_roster
                   ? error_refuse(error, "--trials takes no --crosstable, --margins or --roster")
                   : print_trials(call, &batch, error);
    if (crosstable && of_roster)
        return error_refuse(error, "--roster takes no --crosstable or --margins");
    if (crosstable && call->format != FORMAT_TABLE) {
        output_report(report_head_to_head(call->db, batch.id, LIMIT_PLAYERS), call->format);
        return true;
    }

    struct standings standings;
    enum ranks ranks = call->format == FORMAT_TABLE ? RANKS_AS_PLACES : RANKS_FOR_ALL;
    (of_roster ? report_roster : report_standings)(call->db, &batch, LIMIT_PLAYERS, ranks,
                                                   &standings);
    output_report(standings.rows, call->format);
    standings_destroy(&standings);
    struct remarks remarks;
    remarks_load(call->db, &batch, &remarks);
    if (of_roster)
        tell_left_out(call->db, &batch);
    else if (call->format == FORMAT_TABLE)
        print_notes(call->db, &batch, &remarks, standings.note);
    if (crosstable) {
        putchar('\n');
        print_crosstable(call->db, &batch, command_option(call, OPT_MARGINS));
    }
    if (of_roster && lock_has_uploads(call->db, batch.id))
        message("the site has yet to store an upload; 'tourney wait' waits for it");
    if (remarks.unfinished)
        message("%s", remarks.unfinished);
    remarks_destroy(&remarks);
    return true;
}

const struct command standings_command = {
    .name = "standings",
    .operands = "BATCH",
    .description = "Show a tournament's ranking, with Elo ratings. See tournaments.md.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(TRIALS), TAKES(CROSSTABLE), TAKES(MARGINS), TAKES(ROSTER), TAKES(FORMAT)},
    .run = run,
};
