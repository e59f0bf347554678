#include "tools/league.h"

#include <stdlib.h>

static bool withdraw_trials(const struct invocation *call, const struct batch *batch,
                            const struct version *version, struct error *error)
{
    int64_t count;
    if (version->is_named)
        return error_refuse(error, "--trials takes a player, and no version");
    if (!changes_withdraw_trials(call->db, batch->id, version->player, &count, error))
        return false;
    char *left = league_describe_player(call, batch->id, version->player);
    message("%s out of '%s'; %s", number_counted(count, "trial is", "trials are").text, batch->name,
            left);
    free(left);
    return league_settle(call, batch->id, error);
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    struct version version;
    if (!league_open(call, &batch, error) ||
        !versions_find(call->db, &batch, command_operand(call, 1), &version, error))
        return false;
    if (command_option(call, OPT_TRIALS))
        return withdraw_trials(call, &batch, &version, error);
    struct asker asker = league_asker(call);
    if (!changes_withdraw(call->db, batch.id, &version, &asker, error))
        return league_refused(&asker, error);
    message("%s is out of '%s'; its matches are kept, and 'tourney promote' brings a version back",
            command_operand(call, 1), batch.name);
    if (version.is_named) {
        char *left = league_describe_player(call, batch.id, version.player);
        message("%s", left);
        free(left);
    }
    return league_settle(call, batch.id, error);
}

const struct command withdraw_command = {
    .name = "withdraw",
    .operands = "LEAGUE PLAYER",
    .description = "Take a player or a version out of a league. A version is written like 'ana@2'."
                   " Its matches are kept.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {TAKES(TRIALS),
                HELP(TRIALS, "take out only the player's trials, which stops its tunings"),
                TAKES(LATE)},
    .run = run,
};
