/* `pause`, `resume` and `cancel`: one change of state each. */
#include "tools/progress.h"

/* A pattern stands for those of its batches that allow the change, so that a sweep can be paused
 * when half of it is done. A batch that was named and does not allow it is an error, which holds
 * none of the others up. A league that is over is changed only by name. */
static bool change(struct invocation *call, enum batch_change wanted, struct error *error)
{
    if (!command_open_batches(call, DB_WRITE, error))
        return false;
    const struct batch_list *list = &call->batches;
    size_t refused = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct batch batch;
        struct error refusal;
        if (!batch_load(call->db, list->entries[i].id, &batch))
            break;
        if ((batch.state == STATE_CANCELLED || batch.state == STATE_DONE) &&
            !list->entries[i].is_named)
            continue;
        if (batch_allows(&batch, wanted, &refusal)) {
            batch_change(call->db, batch.id, wanted);
        } else if (list->entries[i].is_named) {
            if (refused++)
                message("%s", error->text);
            *error = refusal;
        }
    }
    struct progress progress = progress_survey(call->db, list);
    if (!db_commit(call->db, error))
        return false;
    if (refused < list->count)
        progress_tell(call, &progress);
    return !refused;
}

static bool run_pause(struct invocation *call, struct error *error)
{
    return change(call, CHANGE_PAUSE, error);
}

static bool run_resume(struct invocation *call, struct error *error)
{
    return change(call, CHANGE_RESUME, error);
}

static bool run_cancel(struct invocation *call, struct error *error)
{
    return change(call, CHANGE_CANCEL, error);
}

const struct command pause_command = {
    .name = "pause",
    .operands = "BATCH...",
    .description = "Stop playing batches for now.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run_pause,
};

const struct command resume_command = {
    .name = "resume",
    .operands = "BATCH...",
    .description = "Go on with paused or failed batches. It also reopens a cancelled league that"
                   " you name.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run_resume,
};

const struct command cancel_command = {
    .name = "cancel",
    .operands = "BATCH...",
    .description = "Give up the rest of batches, and keep their results. That is for good, except"
                   " in a league.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run_cancel,
};
