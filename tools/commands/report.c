#include "daemon/web/report.h"
#include "tools/command.h"
#include "tools/output/files.h"

#include <stdio.h>

static bool run(struct invocation *call, struct error *error)
{
    const char *path = command_option(call, OPT_OUT), *player = command_option(call, OPT_PLAYER);
    if (!path)
        return error_refuse(error, "--out FILE.html is required");
    if (file_is_database(path))
        return error_refuse(error, "--out: %s belongs to a database; it is left alone", path);
    if (player && call->options.operand_count == 0)
        return error_refuse(error, "--player needs a BATCH");
    if (!command_open_batches(call, DB_READ, error))
        return false;
    if (player && call->batches.count > 1)
        return error_refuse(error, "--player takes one BATCH, not %zu", call->batches.count);
    struct batch batch;
    if (player && !batch_load(call->db, call->batches.entries[0].id, &batch))
        return db_check(call->db, error);

    struct buffer page = {0};
    bool written = player ? report_write_player(call->db, &batch, player, time(NULL), &page, error)
                          : report_write(call->db, &call->batches, time(NULL), &page, error);
    if (written && strcmp(path, "-") == 0)
        fwrite(page.bytes, 1, page.size, stdout);
    else if (written && (written = file_write(path, page.bytes, 0666, error)))
        message("wrote %s (%s)", path, describe_bytes((double)page.size).text);
    buffer_destroy(&page);
    return written;
}

const struct command report_command = {
    "report", "[BATCH...]", "write the web page of batches, a --player or all as one --out file",
    0,        INT_MAX,      {TAKES(OUT), TAKES(PLAYER)},
    run,
};
