#include "schema/query/stats.h"
#include "engine/base/text.h"
#include "schema/query/difference.h"
#include "schema/query/histogram.h"
#include "schema/query/replay.h"
#include "schema/query/status.h"
#include "tools/command.h"
#include "tools/output/batch_table.h"
#include "tools/output/hunt.h"
#include "tools/output/uncounted.h"

#include <stdio.h>
#include <stdlib.h>

enum { BINS = 14, BAR_WIDTH = 40, LISTED = 5 };

static void print_heading(struct db *db, const struct batch *batch)
{
    static const char *const settings[] = {"deck",      "schedule",    "rounds",     "seed",
                                           "max_moves", "until_moves", "for_seconds"};
    struct buffer line = {0};
    for (struct rows *row = report_settings(db, batch->id); rows_next(row);) {
        buffer_format(&line, "%s: %s, %s", batch->name, batch->kind->name,
                      rows_text_of(row, "game"));
        for (size_t i = 0; i < COUNT_OF(settings); i++)
            if (rows_text_of(row, settings[i]))
                buffer_format(&line, ", %s %s", settings[i], rows_text_of(row, settings[i]));
        buffer_add_text(&line, rows_text_of(row, "until_endless") ? ", until_endless" : "");
    }
    print_line("%s; %s played (%s)", buffer_text(&line), batch_describe_done(batch).text,
               batch_state_names[batch->state]);
    buffer_destroy(&line);
    uncounted_tell(db, batch);
}

/* A count with its digits grouped: of deals where the row has those, as for classes, and else of
 * games. The caller frees it. */
static char *count_in(struct rows *row, const char *deals, const char *games)
{
    return number_digits_grouped(rows_text_of(row, rows_text_of(row, deals) ? deals : games));
}

static void print_count(const char *before, char *count, const char *after)
{
    printf("%s%s%s", before, count, after);
    free(count);
}

/* Of a percentage: enough for one game in all of them to show. */
static int decimals_for(struct rows *row)
{
    return MAXIMUM(3, (int)strlen(rows_text_of(row, "games")) - 3);
}

/* The share's column is followed by those of its interval and its fraction. */
static void print_share(struct rows *row, const char *label, const char *deals, const char *games,
                        const char *share)
{
    int at = rows_column(row, share);
    int decimals = decimals_for(row);
    char *count = count_in(row, deals, games), *all = count_in(row, "deals", "games");
    printf("  %-7s %*s  %*.*f%%", label, (int)strlen(all), count, decimals + 4, decimals,
           100 * rows_real(row, at));
    free(count);
    free(all);
    if (rows_text(row, at + 3))
        printf("  = %s", rows_text(row, at + 3));
    else if (rows_text(row, at + 1))
        printf("  95%% interval %.*f%% to %.*f%%", decimals, 100 * rows_real(row, at + 1), decimals,
               100 * rows_real(row, at + 2));
    putchar('\n');
}

static void print_lead(struct rows *row)
{
    int decimals = decimals_for(row);
    printf("  A's lead over B: %+.*f points", decimals, 100 * rows_real_of(row, "lead"));
    if (rows_text_of(row, "low_lead"))
        printf(", 95%% interval %+.*f to %+.*f", decimals, 100 * rows_real_of(row, "low_lead"),
               decimals, 100 * rows_real_of(row, "high_lead"));
    putchar('\n');
}

static void print_note(struct rows *row, const char *column)
{
    if (rows_text_of(row, column))
        printf("  %s\n", rows_text_of(row, column));
}

static void print_totals(struct rows *row)
{
    if (rows_text_of(row, "class_size"))
        print_count("The counts are of deals: each game stands for ",
                    number_digits_grouped(rows_text_of(row, "class_size")), ".\n");
    putchar('\n');
    print_share(row, "A wins", "deals_a", "wins_a", "share_a");
    print_share(row, "B wins", "deals_b", "wins_b", "share_b");
    print_share(row, "Draws", "deals_draw", "draws", "share_draw");
    if (rows_int_of(row, "endless"))
        print_count("  Endless games among the draws: ", count_in(row, "deals_endless", "endless"),
                    "\n");
    print_lead(row);
    print_note(row, "basis_note");
    print_note(row, "seat_note");
    if (!rows_text_of(row, "median"))
        return;
    printf("\nLength in moves: mean %.1f, shortest %s, quartiles %s and %s, median %s,\n"
           "90th percentile %s, 99th percentile %s\n\n",
           rows_real_of(row, "mean_moves"), rows_text_of(row, "shortest"), rows_text_of(row, "p25"),
           rows_text_of(row, "p75"), rows_text_of(row, "median"), rows_text_of(row, "p90"),
           rows_text_of(row, "p99"));
}

static void print_histogram(struct rows *rows)
{
    struct bin {
        int64_t from, to, games, at_limit;
        char *count, *count_at_limit;
    } bins[BINS + HISTOGRAM_EXTRA_BINS];
    int count = 0;
    int64_t tallest = 1;
    for (; count < (int)COUNT_OF(bins) && rows_next(rows); count++) {
        bins[count] = (struct bin){rows_int(rows, 0),
                                   rows_count(rows, 1),
                                   rows_int(rows, 2),
                                   rows_int(rows, 3),
                                   count_in(rows, "deals", "games"),
                                   count_in(rows, "deals_at_limit", "at_limit")};
        tallest = MAXIMUM(tallest, bins[count].games);
    }
    rows_close(rows);
    for (const struct bin *bin = bins; bin < bins + count; bin++) {
        int width =
            (int)strlen(number_grouped(MAXIMUM(bins[count - 1].from, bins[count - 1].to)).text);
        int length = (int)((double)bin->games / (double)tallest * BAR_WIDTH + 0.5);
        printf("  %*s to %*s  %-*.*s  %s", width, number_grouped(bin->from).text, width,
               bin->to == NUMBER_NONE ? "..." : number_grouped(bin->to).text, BAR_WIDTH, length,
               "########################################", bin->count);
        if (bin->at_limit)
            printf(" (%s at the move limit)",
                   bin->at_limit == bin->games ? "all" : bin->count_at_limit);
        putchar('\n');
        free(bin->count);
        free(bin->count_at_limit);
    }
}

static void print_list(const char *title, int64_t how_many, struct rows *rows)
{
    if (how_many == 0)
        return;
    printf("\n%s:\n", title);
    output_report(rows, FORMAT_TABLE);
}

static void print_batch(struct db *db, const struct batch *batch)
{
    int64_t won = 0, endless = 0, failures = 0;
    print_heading(db, batch);
    hunt_tell(db, batch, stdout);
    for (struct rows *row = report_stats(db, batch->id); rows_next(row);) {
        won = rows_int_of(row, "wins_a") + rows_int_of(row, "wins_b");
        endless = rows_int_of(row, "endless");
        failures = rows_int_of(row, "failures");
        if (rows_int_of(row, "games"))
            print_totals(row);
    }
    if (!replay_is_cards(db, batch))
        return;
    print_histogram(report_histogram(db, batch->id, BINS));
    print_list("Longest won games ('tourney show' replays one)", won,
               report_notable(db, batch->id, false, LISTED));
    print_list("First endless games", endless, report_notable(db, batch->id, true, LISTED));
    print_list("First deals that could not be played", failures,
               report_failures(db, batch->id, LISTED));
}

static void print_rows(struct db *db, const struct batch_list *list, enum format format)
{
    struct output output;
    output_begin_query(&output, format, report_stats(db, 0));
    for (size_t i = 0; i < list->count; i++)
        output_add_rows(&output, report_stats(db, list->entries[i].id));
    output_end(&output);
}

static void print_in_full(struct db *db, const struct batch_list *list)
{
    struct batch batch;
    for (size_t i = 0; i < list->count && batch_load(db, list->entries[i].id, &batch); i++) {
        fputs(i ? "\n" : "", stdout);
        print_batch(db, &batch);
    }
}

static void print_difference(struct db *db, const struct batch_list *pair, enum format format)
{
    int64_t one = pair->entries[0].id, other = pair->entries[1].id;
    if (format == FORMAT_TABLE)
        batch_table_print_difference(db, one, other);
    else
        output_report(report_difference(db, one, other), format);
}

static void print_side_by_side(struct db *db, const struct batch_list *list)
{
    batch_table_print(db, list);
    if (list->count == 2) {
        putchar('\n');
        print_difference(db, list, FORMAT_TABLE);
    }
}

static bool run(struct invocation *call, struct error *error)
{
    const char *sort = command_option(call, OPT_SORT);
    int order = 0;
    if ((sort && !text_choose(sort, stats_order_names, "order", &order, error)) ||
        !command_open_batches(call, DB_READ, error))
        return false;
    const struct batch_list *list = &call->batches;
    bool wants_difference = command_option(call, OPT_DIFFERENCE);
    if (wants_difference && list->count != 2)
        return error_refuse(error, "--difference takes two batches, not %zu", list->count);
    if (wants_difference && sort)
        return error_refuse(error,
                            "--difference takes its batches in the order given, with no --sort");
    if (sort)
        stats_sort(call->db, &call->batches, (enum stats_order)order);

    if (wants_difference)
        print_difference(call->db, list, call->format);
    else if (call->format != FORMAT_TABLE)
        print_rows(call->db, list, call->format);
    else if (list->count > 1 && (sort || command_operand(call, 0)))
        print_side_by_side(call->db, list);
    else
        print_in_full(call->db, list);
    if (list->count == 0)
        message("there are no batches yet; 'tourney enqueue' adds one");
    return true;
}

const struct command stats_command = {
    .name = "stats",
    .operands = "[BATCH...]",
    .description = "Show wins, draws and lengths, with 95% intervals. It also lists the longest"
                   " won games. Several batches get a row each, and two also get their differences."
                   " See cards.md.",
    .most_operands = INT_MAX,
    .options = {TAKES(FORMAT), TAKES(DIFFERENCE), TAKES(SORT)},
    .run = run,
};
