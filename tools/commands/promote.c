#include "tools/league.h"

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    struct version version;
    if (!league_open(call, &batch, error) ||
        !versions_find(call->db, &batch, command_operand(call, 1), &version, error))
        return false;
    if (!version.is_named && !version.is_built_in)
        return error_refuse(error,
                            "name the version too, as in %s@%d; the view submissions lists them",
                            version.player, (int)version.number);
    struct asker asker = league_asker(call);
    if (!changes_promote(call->db, batch.id, &version, &asker, error))
        return league_refused(&asker, error);
    message("%s@%d is %s", version.player, (int)version.number,
            version.state == VERSION_CURRENT ? "current"
                                             : "to be current once it passes its entry check");
    return league_settle(call, batch.id, error);
}

const struct command promote_command = {
    .name = "promote",
    .operands = "LEAGUE VERSION",
    .description = "Make a trial or an older version current. VERSION is written like 'ana@2'.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {TAKES(LATE)},
    .run = run,
};
