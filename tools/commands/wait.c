#include "tools/league.h"
#include "tools/progress.h"
#include "tools/stand_in.h"

static bool run(struct invocation *call, struct error *error)
{
    bool plays = command_option(call, OPT_PLAY);
    if (plays && !command_operand(call, 0))
        return error_refuse(error,
                            "--play needs a BATCH; 'tourneyd --drain' plays the whole queue");
    if (!plays && command_option(call, OPT_BOTS))
        return error_refuse(error, "--bots is for --play");
    if (!command_open_batches(call, DB_READ, error) || !db_commit(call->db, error))
        return false;
    for (size_t i = 0; i < call->batches.count; i++)
        league_await_uploads(call, call->batches.entries[i].id);
    if (plays)
        return stand_in_play(call, error);
    return command_operand(call, 0) ? progress_wait_for_list(call, &call->batches, error)
                                    : progress_wait_for_all(call, error);
}

const struct command wait_command = {
    .name = "wait",
    .operands = "[BATCH...]",
    .description = "Wait until batches, or the whole queue, are over. It prints what a hunt has"
                   " found. With no daemon, it says so and keeps waiting. The exit status is 1 if a"
                   " batch is failed, paused or cancelled (with no BATCH: cancelled meanwhile), or"
                   " if all that is left of a league needs something that the machine lacks.",
    .most_operands = INT_MAX,
    .options = {TAKES(PLAY), TAKES(BOTS), HELP(BOTS, "the folder of bots, for --play")},
    .run = run,
};
