#include "tools/progress.h"

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    if (!command_open_batch(call, DB_READ, &batch, error) || !db_commit(call->db, error))
        return false;
    return batch.id ? progress_wait(call, batch.id, error) : progress_wait_for_all(call, error);
}

const struct command wait_command = {
    "wait", "[BATCH]", "wait until a batch, or the whole queue, is over", 0, 1, 0, run,
};
