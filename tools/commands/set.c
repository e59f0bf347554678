#include "schema/league/changes.h"
#include "schema/queue/load.h"
#include "tools/league.h"
#include "tools/output/message.h"
#include "tools/referee.h"

static bool set_referee(const struct invocation *call, const struct batch *batch,
                        struct error *error)
{
    if (!batch->is_refereed)
        return error_refuse(error, "'%s' plays a built-in game, and takes no referee", batch->name);
    struct program program = {0};
    struct referee referee;
    bool is_new = false;
    load_referee(call->db, batch->id, &referee);
    bool is_set = db_check(call->db, error) &&
                  referee_read_options(call, &program, &referee, error) &&
                  changes_set_referee(call->db, batch->id, &program, &referee, &is_new, error);
    program_destroy(&program);
    referee_destroy(&referee);
    if (is_set)
        message(
            is_new
                ? "'%s' has a new referee: the field plays again, and earlier matches stay as history"
                : "nothing has changed: '%s' has that referee, with those options",
            batch->name);
    return is_set && (!is_new || league_settle(call, batch->id, error));
}

static bool run(struct invocation *call, struct error *error)
{
    struct batch batch;
    return league_open(call, &batch, error) && set_referee(call, &batch, error);
}

const struct command set_command = {
    .name = "set",
    .operands = "LEAGUE",
    .summary = "give a league a mended --referee, and play it again",
    .least_operands = 1,
    .most_operands = 1,
    .options = {REFEREE_OPTIONS, TAKES(NO_SEED_LINE)},
    .run = run,
};
