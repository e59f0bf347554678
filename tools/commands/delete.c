#include "schema/queue/sweep.h"
#include "tools/command.h"

#include <stdlib.h>

static bool run(struct invocation *call, struct error *error)
{
    if (!command_open_batches(call, DB_WRITE, error))
        return false;
    const struct batch_list *list = &call->batches;
    struct batch first = {0};
    batch_load(call->db, list->entries[0].id, &first);
    for (size_t i = 0; i < list->count; i++)
        batch_hide(call->db, list->entries[i].id);
    if (!db_commit(call->db, error))
        return false;

    char *what = list->count == 1
                     ? memory_format("'%s' is", first.name)
                     : memory_format("%s batches are", number_grouped((int64_t)list->count).text);
    bool swept = sweep_all(call->db, error) ||
                 error_within(error, "%s deleted, but a daemon must free the room", what);
    if (swept)
        message("%s deleted", what);
    free(what);
    return swept;
}

const struct command delete_command = {
    .name = "delete",
    .operands = "BATCH...",
    .description = "Remove batches and their results, running or not. Their names, and their room"
                   " in the file, can be used again.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run,
};
