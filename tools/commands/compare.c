#include "schema/query/compare.h"
#include "tools/command.h"

#include <stdlib.h>

/* A table leaves the intervals, and the overall row, to the sentences under it. */
static bool is_shown(size_t column, enum format format)
{
    const char *name = compare_columns[column];
    return format != FORMAT_TABLE || !(strstr(name, "_low") || strstr(name, "_high"));
}

static void print_rows(const struct comparison *comparison, enum format format)
{
    const char *headings[COMPARE_COLUMNS];
    size_t width = 0;
    for (size_t column = 0; column < COMPARE_COLUMNS; column++)
        if (is_shown(column, format))
            headings[width++] = compare_columns[column];
    struct output output;
    output_begin(&output, format, headings, width);
    output_tidy_table(&output, 2);
    for (size_t row = 0; row < comparison->count + (format != FORMAT_TABLE); row++) {
        struct value values[COMPARE_COLUMNS];
        compare_row(comparison, row, values);
        for (size_t column = 0, kept = 0; column < COMPARE_COLUMNS; column++)
            if (is_shown(column, format))
                values[kept++] = values[column];
        output_row(&output, values);
    }
    output_end(&output);
}

static void print_verdicts(const struct comparison *comparison, const char *heading)
{
    putchar('\n');
    print_line("%s", heading);
    for (enum measure measure = 0; measure < comparison->measures; measure++) {
        char *verdict = compare_verdict(comparison, measure);
        print_line("%s", verdict);
        free(verdict);
    }
    char *caveat = compare_caveat(comparison);
    if (caveat)
        print_line("%s", caveat);
    free(caveat);
}

static bool print_comparison(const struct comparison *comparison, enum format format,
                             struct error *error)
{
    char *heading = compare_heading(comparison);
    bool ok =
        comparison->count > 0 ||
        error_refuse(error, "%s%s", heading,
                     comparison->has_history ? "; --history counts earlier versions too" : "");
    if (ok)
        print_rows(comparison, format);
    if (ok && format == FORMAT_TABLE)
        print_verdicts(comparison, heading);
    free(heading);
    return ok;
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    if (!command_open_batch(call, DB_READ, &batch, error))
        return false;
    struct comparison comparison;
    bool ok = compare_load(call->db, &batch, command_operand(call, 1), command_operand(call, 2),
                           command_option(call, OPT_HISTORY), &comparison, error) &&
              print_comparison(&comparison, call->format, error);
    compare_destroy(&comparison);
    return ok;
}

const struct command compare_command = {
    .name = "compare",
    .operands = "BATCH ONE OTHER",
    .description = "Set two players or versions side by side. It uses the opponents that both have"
                   " met, and gives 95% intervals and a verdict. See tournaments.md.",
    .least_operands = 3,
    .most_operands = 3,
    .options = {TAKES(HISTORY), TAKES(FORMAT)},
    .run = run,
};
