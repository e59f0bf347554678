#include "tools/command.h"

static bool run(struct invocation *call, struct error *error)
{
    if (!command_open(call, DB_CREATE, error))
        return false;
    message("%s is ready", db_path(call->db));
    return true;
}

const struct command init_command = {
    .name = "init",
    .operands = "",
    .description = "Create the database, if it is not there.",
    .run = run,
};
