#include "engine/base/embed.h"
#include "engine/base/text.h"
#include "schema/league/versions.h"
#include "schema/parts/parts.h"
#include "tools/command.h"
#include "tools/output/files.h"

#include <stdlib.h>
#include <unistd.h>

EMBED_TEXT(array_script, "tools/commands/split_array.sh");

enum { MOST_TASKS = 1000 }; /* the highest index that Slurm allows an array by default */

static bool prepare_folder(const char *folder, struct error *error)
{
    if (!file_make_folder(folder, error)) {
        error->kind = ERROR_REFUSED;
        return error_within(error, "--out");
    }
    char *first = memory_format("%s/part-0001.db", folder);
    bool used = access(first, F_OK) == 0;
    free(first);
    return !used || error_refuse(error, "--out: %s already holds parts; choose another", folder);
}

/* Fills in the script's blanks, in order. */
static bool write_script(const char *folder, const char *batch, int parts, struct error *error)
{
    char *absolute = realpath(folder, NULL), *programs = file_program_folder();
    const struct {
        const char *name;
        char *value;
    } blanks[] = {{"@TASKS@", memory_format("%d", MINIMUM(parts, MOST_TASKS))},
                  {"@TASKS@", memory_format("%d", MINIMUM(parts, MOST_TASKS))},
                  {"@PARTS@", memory_format("%d", parts)},
                  {"@FOLDER@", shell_word(absolute ? absolute : folder)},
                  {"@BATCH@", shell_word(batch)},
                  {"@PROGRAMS@", shell_word(programs)}};
    struct buffer script = {0};
    const char *rest = array_script;
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        const char *blank = strstr(rest, blanks[i].name);
        buffer_format(&script, "%.*s%s", (int)(blank - rest), rest, blanks[i].value);
        rest = blank + strlen(blanks[i].name);
        free(blanks[i].value);
    }
    buffer_add_text(&script, rest);

    char *path = memory_format("%s/run.sbatch", folder);
    bool written = file_write(path, script.bytes, 0777, error);
    free(path);
    free(programs);
    free(absolute);
    buffer_destroy(&script);
    return written;
}

static bool write_part(struct splitter *splitter, const char *folder, int part, struct error *error)
{
    /* Under its real name only when it is whole. */
    char *path = memory_format("%s/part-%04d.db", folder, part);
    char *draft = memory_format("%s/.draft-%ld.db", folder, (long)getpid());
    bool written = split_next_part(splitter, draft, error) && file_rename(draft, path, error);
    unlink(draft);
    free(draft);
    free(path);
    return written;
}

/* A league's entry checks are among its games, and its new matches can be drawn only after them. */
static void tell_what_is_next(const struct batch *batch, const struct splitter *splitter,
                              const char *folder)
{
    int64_t checks = versions_count_pending(splitter->home, batch->id);
    bool are_matches = kind_has_matches(batch->kind), are_checks = checks >= splitter->games;
    message("the %s left of '%s' %s in %s, and paused here",
            (are_checks    ? number_counted(splitter->games, "entry check", "entry checks")
             : checks      ? number_counted(splitter->games, "match or entry check",
                                            "matches and entry checks")
             : are_matches ? number_counted(splitter->games, "match", "matches")
                           : number_counted(splitter->games, "game", "games"))
                .text,
            batch->name, number_noun(splitter->games, "is", "are"),
            number_counted(splitter->parts, "part", "parts").text);
    char *word = shell_word(folder);
    const char *option =
        batch->takes_hand_ins || batch->has_stored_code ? " --run-submissions" : "";
    message("play them with: sbatch %s/run.sbatch%s, or each with: tourneyd --drain%s --db PART",
            word, option, option);
    message("bring them home with: tourney merge %s/part-*.db", word);
    free(word);
    if (checks > 0)
        message("a version's matches are drawn once it has passed its entry check, so split again "
                "after the merge");
}

static bool run(struct invocation *call, struct error *error)
{
    const char *folder = command_option(call, OPT_OUT);
    int64_t parts = 0;
    if (!folder || !command_option(call, OPT_PARTS))
        return error_refuse(error, "--parts N and --out DIR are required");
    struct batch batch;
    struct splitter splitter;
    if (!command_number(call, OPT_PARTS, &parts, error) ||
        !command_open_batch(call, DB_WRITE, &batch, error) ||
        !split_check(call->db, &batch, error) || !prepare_folder(folder, error) ||
        !split_begin(&splitter, call->db, batch.id, (int)parts, error))
        return false;

    bool written = true;
    for (int part = 1; written && part <= splitter.parts; part++)
        written = write_part(&splitter, folder, part, error);
    if (!written || !write_script(folder, batch.name, splitter.parts, error))
        return error_within(error, "'%s' is paused, and nothing of it is lost", batch.name);
    tell_what_is_next(&batch, &splitter, folder);
    return true;
}

const struct command split_command = {
    .name = "split",
    .operands = "BATCH",
    .description = "Share out the rest of a batch, for a cluster. It pauses the batch, and writes"
                   " the parts with 'run.sbatch', which plays them as a Slurm array. See"
                   " cluster.md.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TAKES(PARTS), TAKES(OUT)},
    .run = run,
};
