#include "tools/commands/submit.h"

#include "daemon/bots/forms/start.h"
#include "engine/base/text.h"
#include "tools/bots.h"

#include <stdlib.h>

static bool store_built_in(const struct submitting *submitting, struct entry *entry,
                           struct asker *asker, bool *is_new, struct error *error)
{
    const struct invocation *call = submitting->call;
    if (command_option(call, OPT_AS) || command_option(call, OPT_TRIAL) ||
        command_option(call, OPT_ARGS) || command_option(call, OPT_PROTOCOL))
        return error_refuse(error, "a built-in takes no --as, --trial, --args or --protocol");
    return changes_enter_built_in(call->db, submitting->batch.id, entry->hand_in.player, asker,
                                  &entry->version, is_new, error);
}

static bool store_files(const struct submitting *submitting, struct entry *entry,
                        struct asker *asker, bool *is_new, struct error *error)
{
    struct hand_in *hand_in = &entry->hand_in;
    const char *args = command_option(submitting->call, OPT_ARGS);
    struct program program;
    bool stored = hand_in_read(hand_in, &program, error);
    if (stored)
        entry->detected =
            league_choose_protocol(submitting->call, submitting->batch.id, hand_in, &program);
    struct start start;
    stored = stored && start_find(&program, hand_in->protocol, &start, error);
    if (stored && start.had_rivals)
        entry->start = memory_copy_text(start.file->path);
    struct submission submission = {
        .player = hand_in->player,
        .protocol = bot_protocol_names[hand_in->protocol],
        .args = args && *args ? args : NULL,
        .is_trial = command_option(submitting->call, OPT_TRIAL),
        .program = &program,
        .asker = asker,
    };
    stored = stored && changes_submit(submitting->call->db, submitting->batch.id, &submission,
                                      &entry->version, is_new, error);
    program_destroy(&program);
    return stored;
}

/* Fails only if the database does. */
static bool store(const struct submitting *submitting, struct entry *entry, struct error *error)
{
    bool is_new = false;
    struct asker asker = submitting->asker;
    bool stored = entry->hand_in.is_built_in
                      ? store_built_in(submitting, entry, &asker, &is_new, error)
                      : store_files(submitting, entry, &asker, &is_new, error);
    entry->result = is_new ? NEW_VERSION : UNCHANGED;
    if (!stored) {
        league_refused(&asker, error);
        entry_refuse(entry, error->text);
    }
    return stored || error->kind == ERROR_REFUSED;
}

static bool submit_all(const struct submitting *submitting, struct error *error)
{
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        if (!entry->result && !store(submitting, entry, error))
            return error_within(error, "%s", entry->operand);
        if (submitting->talks)
            submit_tell_result(submitting, entry);
    }
    return submit_conclude(submitting, error);
}

static bool run(struct invocation *call, struct error *error)
{
    size_t count = (size_t)call->options.operand_count - 1;
    const char *args = command_option(call, OPT_ARGS);
    enum bot_protocol protocol;
    struct submitting submitting = {
        .call = call, .asker = league_asker(call), .talks = call->format == FORMAT_TABLE};
    if (command_option(call, OPT_AS) && count > 1)
        return error_refuse(error, "--as names one player, so it takes one path");
    if (args && (strlen(args) > LIMIT_ARGS || !text_is_utf8(args, strlen(args))))
        return error_refuse(error, "--args: at most %d bytes of UTF-8", LIMIT_ARGS);
    if (!bots_read_protocol(call, &protocol, error) || !league_open(call, &submitting.batch, error))
        return false;

    bool sound = submit_gather(&submitting, protocol, error) && submit_all(&submitting, error);
    for (struct entry *entry = submitting.entries; entry < submitting.end; entry++) {
        hand_in_destroy(&entry->hand_in);
        free(entry->reason);
        free(entry->start);
    }
    free(submitting.entries);
    students_destroy(&submitting.students);
    return sound;
}

const struct command submit_command = {
    .name = "submit",
    .operands = "LEAGUE PATH...",
    .description = "Store bots as new versions of a league's players. PATH is a file, a folder, an"
                   " archive or a built-in's name, and an unchanged one makes no version. The exit"
                   " status is 2 if any is refused. See leagues.md.",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .options = {TAKES(AS), TAKES(PROTOCOL), TAKES(ARGS), TAKES(TRIAL), TAKES(LMS), TAKES(LATE),
                TAKES(WAIT),
                HELP(WAIT, "wait for each entry check and place; exit with 1 if a version is broken"
                           " or cannot be run"),
                TAKES(FORMAT)},
    .run = run,
};
