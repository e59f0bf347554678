#include "schema/query/user_query.h"
#include "tools/command.h"

static bool run(struct invocation *call, struct error *error)
{
    if (!command_open(call, DB_READ, error))
        return false;
    struct rows *rows = report_query(call->db, command_operand(call, 0), error);
    if (!rows)
        return false;
    struct output output;
    output_begin_query(&output, call->format, rows);
    output_add_rows(&output, rows);
    output_end(&output);
    return true;
}

const struct command sql_command = {
    .name = "sql",
    .operands = "QUERY",
    .description = "Run one read-only SQL query. See sql.md.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(FORMAT)},
    .run = run,
};
