#include "schema/query/status.h"
#include "schema/db/locks.h"
#include "tools/command.h"

#include <stdio.h>

/* clang-format off */
#define COLUMNS(EACH) \
    EACH(batch) EACH(kind) EACH(game) EACH(state) EACH(priority) EACH(done) EACH(total) \
    EACH(percent) EACH(rate) EACH(seconds_left) EACH(failures) EACH(error) EACH(daemon_pid) \
    EACH(waiting_for) EACH(playing) EACH(seconds) EACH(voids)
/* clang-format on */
#define NAME(column) #column,
#define INDEX(column) AT_##column,

static const char *const columns[] = {COLUMNS(NAME)};
enum { COLUMNS(INDEX) };

static void add_row(struct output *output, struct rows *rows, long daemon)
{
    struct value values[COUNT_OF(columns)];
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        values[i] = i == AT_daemon_pid ? value_null() : rows_value_of(rows, columns[i]);
    struct short_text left = describe_seconds(values[AT_seconds_left].real);
    if (output->format == FORMAT_TABLE) {
        if (values[AT_seconds_left].type != VALUE_NULL)
            values[AT_seconds_left] = value_text(left.text);
        if (values[AT_rate].real >= 100)
            values[AT_rate] = value_int((int64_t)values[AT_rate].real);
        if (values[AT_failures].integer == 0)
            values[AT_failures] = value_null();
        if (values[AT_voids].integer == 0)
            values[AT_voids] = value_null();
        if (rows_int_of(rows, "is_open_ended"))
            values[AT_total] = value_null();
        values[AT_seconds] = value_null();
    } else if (daemon) {
        values[AT_daemon_pid] = value_int(daemon);
    }
    output_row(output, values);
}

static bool run(struct invocation *call, struct error *error)
{
    if (!command_open_batches(call, DB_READ, error))
        return false;
    const char *headings[COUNT_OF(columns)];
    memcpy(headings, columns, sizeof columns);
    if (call->format == FORMAT_TABLE) {
        headings[AT_rate] = "per_second";
        headings[AT_seconds_left] = "time_left";
    }
    long daemon = lock_daemon_pid(call->db);
    struct output output;
    output_begin(&output, call->format, headings, COUNT_OF(headings));
    output_tidy_table(&output, 1);
    for (size_t i = 0; i < call->batches.count; i++)
        for (struct rows *rows = report_status(call->db, call->batches.entries[i].id);
             rows_next(rows);)
            add_row(&output, rows, daemon);
    output_end(&output);

    if (call->format != FORMAT_TABLE)
        return true;
    puts(output.rows ? "" : "There are no batches yet; 'tourney enqueue' adds one.");
    if (daemon && lock_has_stand_in(call->db))
        printf("A command's --play is running, with pid %ld, and plays only its own batches.\n",
               daemon);
    else if (daemon)
        printf("A daemon is running, with pid %ld.\n", daemon);
    else
        puts("No daemon is running; 'tourneyd' starts one.");
    return true;
}

const struct command status_command = {
    .name = "status",
    .operands = "[BATCH...]",
    .description = "Show progress, rate and time left. It also says what each batch is playing or"
                   " waiting for, and whether a daemon is running.",
    .most_operands = INT_MAX,
    .options = {TAKES(FORMAT)},
    .run = run,
};
