#include "schema/queue/import.h"
#include "tools/commands/enqueue.h"
#include "tools/estimate.h"
#include "tools/input/deals.h"

struct intake {
    struct import *import;
    double bytes; /* that the results will take */
};

static bool take_deal(void *context, const struct deal *deal, const char *label,
                      struct error *error)
{
    struct intake *intake = context;
    intake->bytes += estimate_deal(deal, label);
    return import_add(intake->import, deal, label, error);
}

static bool run(struct invocation *call, struct error *error)
{
    struct request request = {.kind = &deals_kind};
    struct intake intake = {0};
    struct deal_reader reader = {.take = take_deal, .context = &intake};
    if (!enqueue_read_options(call, GAME_CARDS, &request, &reader.game, error) ||
        !command_open(call, DB_CREATE, error))
        return false;
    reader.max_moves = command_option(call, OPT_MAX_MOVES)
                           ? request.settings[SETTING_MAX_MOVES].integer
                           : NUMBER_NONE;
    intake.import = import_new(call->db);

    bool sound = true;
    for (int index = 0; sound && command_operand(call, index); index++)
        sound = deals_read_path(&reader, command_operand(call, index), error);
    struct batch batch;
    sound =
        sound && (import_publish(intake.import, &request, &batch, error) || enqueue_refused(error));
    import_free(intake.import);
    return sound && enqueue_announce(call, &batch, reader.count, intake.bytes, error);
}

const struct command enqueue_deals_command = {
    .name = "enqueue deals",
    .operands = "FILE...",
    .description = "Queue the deals in files. FILE may be a folder of .in files, or '-' for stdin."
                   " To add deals to a batch, give its name again. See deal-files.md.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {ENQUEUE_OPTIONS(DEALS)},
    .run = run,
};
