#include "tools/output/batch_table.h"

#include "schema/query/difference.h"
#include "schema/query/stats.h"
#include "tools/output/message.h"
#include "tools/output/output.h"

#include <math.h>
#include <stdlib.h>

static struct value percent_in(struct rows *row, const char *column)
{
    struct value share = rows_value_of(row, column);
    return share.type == VALUE_NULL ? share : value_real(100 * share.real);
}

/* A column of nothing but NULLs is left out. */
static struct value unless_zero(struct value count)
{
    return count.type == VALUE_TEXT || count.integer ? count : value_null();
}

/* The furthest that the interval of any of these figures reaches from it, rounded up to what the
 * table shows. Each one's column is followed by its low and its high. */
static struct value margin_in(struct rows *row, const char *const *figures)
{
    double margin = 0;
    for (; *figures; figures++) {
        int at = rows_column(row, *figures);
        if (rows_value(row, at + 1).type == VALUE_NULL)
            return value_null();
        margin = fmax(margin, fmax(rows_real(row, at) - rows_real(row, at + 1),
                                   rows_real(row, at + 2) - rows_real(row, at)));
    }
    return value_real(ceil(10000 * margin) / 100);
}

/* Adds a line, unless it is there already. */
static void add_note(struct buffer *notes, const char *subject, const char *note)
{
    if (note && !strstr(buffer_text(notes), note))
        buffer_format(notes, "%s%s%s\n", subject, *subject ? ": " : "", note);
}

static const char *const columns[] = {"batch",  "game",     "deck",        "max_moves", "state",
                                      "games",  "failures", "A%",          "B%",        "draw%",
                                      "margin", "lead",     "lead_margin", "basis",     "endless",
                                      "mean",   "median",   "p99",         "longest"};

static void add_row(struct output *output, struct rows *row, struct buffer *notes)
{
    const char *basis_note = rows_text_of(row, "basis_note");
    struct value margin =
        margin_in(row, (const char *[]){"share_a", "share_b", "share_draw", NULL});
    struct value basis = rows_value_of(row, "basis");
    bool by_classes = rows_value_of(row, "class_size").type != VALUE_NULL;
    const struct value values[COUNT_OF(columns)] = {
        rows_value_of(row, "batch"),
        rows_value_of(row, "game"),
        rows_value_of(row, "deck"),
        rows_value_of(row, "max_moves"),
        rows_value_of(row, "state"),
        rows_value_of(row, by_classes ? "deals" : "games"),
        unless_zero(rows_value_of(row, "failures")),
        percent_in(row, "share_a"),
        percent_in(row, "share_b"),
        percent_in(row, "share_draw"),
        margin,
        percent_in(row, "lead"),
        margin_in(row, (const char *[]){"lead", NULL}),
        basis_note ? basis : value_null(),
        unless_zero(rows_value_of(row, by_classes ? "deals_endless" : "endless")),
        rows_value_of(row, "mean_moves"),
        rows_value_of(row, "median"),
        rows_value_of(row, "p99"),
        rows_value_of(row, "longest")};
    output_row(output, values);
    if (margin.type != VALUE_NULL) {
        add_note(notes, "margin", "Each share's 95% interval lies within this many points of it.");
        add_note(notes, "lead",
                 "A% less B%. Where it is within lead_margin of 0, it may be only chance.");
    }
    add_note(notes, basis.bytes, basis_note);
    add_note(notes, "classes",
             by_classes ? "Each game counts for all the deals of its class." : NULL);
    add_note(notes, "tournaments", rows_text_of(row, "seat_note"));
    add_note(notes, "", rows_text_of(row, "longest_note"));
}

void batch_table_print(struct db *db, const struct batch_list *list)
{
    struct output output;
    struct buffer notes = {0};
    output_begin(&output, FORMAT_TABLE, columns, COUNT_OF(columns));
    output_tidy_table(&output, 2);
    for (size_t i = 0; i < list->count; i++)
        for (struct rows *row = report_stats(db, list->entries[i].id); rows_next(row);)
            add_row(&output, row, &notes);
    output_end(&output);
    printf("%s%s", notes.size ? "\n" : "", buffer_text(&notes));
    buffer_destroy(&notes);
}

static void print_gap(struct rows *row)
{
    static const struct {
        const char *measure, *label, *unit;
        double scale;
    } figures[] = {{"share_a", "A wins", "points", 100},
                   {"share_b", "B wins", "points", 100},
                   {"share_draw", "Draws", "points", 100},
                   {"mean_moves", "Mean length", "moves", 1}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (strcmp(figures[i].measure, rows_text_of(row, "measure")) != 0)
            continue;
        double scale = figures[i].scale;
        printf("  %-11s %+10.3f %s", figures[i].label, scale * rows_real_of(row, "difference"),
               figures[i].unit);
        if (rows_value_of(row, "low").type != VALUE_NULL)
            printf("%*s95%% interval %+.3f to %+.3f", 8 - (int)strlen(figures[i].unit), "",
                   scale * rows_real_of(row, "low"), scale * rows_real_of(row, "high"));
        putchar('\n');
    }
}

void batch_table_print_difference(struct db *db, int64_t one, int64_t other)
{
    struct batch first, second;
    if (!batch_load(db, one, &first) || !batch_load(db, other, &second))
        return;
    print_line("%s minus %s:", first.name, second.name);
    char *note = NULL;
    for (struct rows *row = report_difference(db, one, other); rows_next(row);) {
        print_gap(row);
        note = note ? note : memory_copy_text(rows_text_of(row, "note"));
    }
    printf("  %s\n", note ? note : "There is nothing to compare until both have results.");
    free(note);
}
