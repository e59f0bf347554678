#include "daemon/bots/files/tree.h"
#include "schema/league/versions.h"
#include "schema/queue/programs.h"
#include "tools/command.h"

#include <stdlib.h>

static bool run(struct invocation *call, struct error *error)
{
    const char *folder = command_option(call, OPT_OUT);
    if (!folder || !*folder)
        return error_refuse(error, "--out DIR is required");
    struct batch batch;
    struct version version;
    if (!command_open_batch(call, DB_READ, &batch, error) ||
        !versions_find(call->db, &batch, command_operand(call, 1), &version, error))
        return false;
    if (version.is_built_in)
        return error_refuse(error,
                            "'%s' was not submitted to a league, so no files of it are stored",
                            version.player);
    char *key = versions_program(call->db, batch.id, version.entrant);
    struct program program;
    bool written = programs_load(call->db, key ? key : "", &program, error) &&
                   tree_write(&program, folder, false, error);
    int64_t files = 0;
    for (size_t i = 0; i < program.count; i++)
        files += !program_file_is_folder(&program.files[i]);
    if (written)
        message("wrote %s of %s@%d to %s", number_counted(files, "file", "files").text,
                version.player, (int)version.number, folder);
    program_destroy(&program);
    free(key);
    return written;
}

const struct command source_command = {
    .name = "source",
    .operands = "LEAGUE PLAYER",
    .description = "Write out a stored bot's files. PLAYER means the current version, or is one"
                   " like 'ana@2'.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {TAKES(OUT)},
    .run = run,
};
