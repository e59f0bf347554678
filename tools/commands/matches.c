#include "schema/query/matches.h"
#include "tools/command.h"
#include "tools/output/uncounted.h"

static bool run(struct invocation *call, struct error *error)
{
    struct match_filter filter = {.player = command_option(call, OPT_PLAYER),
                                  .opponent = command_option(call, OPT_OPPONENT),
                                  .forfeits = command_option(call, OPT_FORFEITS)};
    struct batch batch;
    if (!command_number(call, OPT_STAGE, &filter.stage, error) ||
        !command_open_batch(call, DB_READ, &batch, error) ||
        !matches_check_filter(call->db, &batch, &filter, error))
        return false;
    output_report(matches_list(call->db, batch.id, &filter, 0, EVERY_MATCH), call->format);
    uncounted_tell(call->db, &batch);
    return true;
}

const struct command matches_command = {
    .name = "matches",
    .operands = "BATCH",
    .description = "List a tournament's matches.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(PLAYER), TAKES(OPPONENT), TAKES(STAGE), TAKES(FORFEITS), TAKES(FORMAT)},
    .run = run,
};
