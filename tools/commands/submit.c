#include "daemon/bots/forms/python.h"
#include "daemon/bots/forms/start.h"
#include "engine/base/text.h"
#include "schema/db/clock.h"
#include "schema/results/advance.h"
#include "tools/bots.h"
#include "tools/hand_in.h"
#include "tools/league.h"
#include "tools/progress.h"
#include "tools/version.h"

#include <stdio.h>
#include <stdlib.h>

#define POLL_SECONDS 0.025
enum { POLLS_BEFORE_EXPLAINING = 8 }; /* a daemon started just before us needs a moment */

#define AT(name) row, rows_column(row, name)

enum result { UNDECIDED, NEW_VERSION, UNCHANGED, REFUSED, LEFT_OUT };
static const char *const result_names[] = {"", "new version", "unchanged", "refused", "left out"};

struct entry {
    const char *operand;
    struct hand_in hand_in;
    enum result result;
    char *reason;
    char *start;                /* the file that it starts at, if that had to be chosen */
    enum bot_protocol detected; /* BOT_LINES if none was */
    struct version version;
};

struct submitting {
    struct invocation *call;
    struct batch batch;
    struct asker asker;
    bool talks; /* in lines for people, as it goes; else in rows at the end */
    struct entry *entries, *end;
};

static void refuse(struct entry *entry, const char *reason)
{
    entry->result = REFUSED;
    entry->reason = memory_copy_text(reason);
}

/* A path that is no bot does not count as a second one for its player. */
static void look_over(const struct submitting *submitting, enum bot_protocol protocol)
{
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        struct error error;
        entry->hand_in.is_refereed = submitting->batch.is_refereed;
        if (hand_in_open(&entry->hand_in, entry->operand, command_option(submitting->call, OPT_AS),
                         protocol, &error)) {
            char *given = entry->hand_in.player;
            entry->hand_in.player =
                versions_spell_player(submitting->call->db, submitting->batch.id, given);
            free(given);
            continue;
        }
        refuse(entry, error.text);
        free(entry->hand_in.player);
        entry->hand_in.player = NULL;
        if (entry->hand_in.is_litter)
            entry->result = LEFT_OUT;
    }
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        const char *player = entry->hand_in.player;
        for (const struct entry *other = submitting->entries;
             player && !entry->result && other < submitting->end; other++) {
            if (other == entry || !other->hand_in.player ||
                strcmp(player, other->hand_in.player) != 0)
                continue;
            entry->result = REFUSED;
            entry->reason = memory_format("%s is also for '%s'; submit only one of them",
                                          other->operand, player);
        }
    }
}

/* So that one command can go on submitting a class in which some play by another protocol. */
static void choose_protocol(const struct submitting *submitting, struct entry *entry,
                            const struct program *program)
{
    struct hand_in *hand_in = &entry->hand_in;
    if (hand_in->is_refereed || hand_in->names_protocol ||
        command_option(submitting->call, OPT_PROTOCOL))
        return;
    char *name =
        versions_latest_protocol(submitting->call->db, submitting->batch.id, hand_in->player);
    bool is_news;
    hand_in->protocol = python_choose_protocol(program, name, &is_news);
    if (is_news)
        entry->detected = hand_in->protocol;
    free(name);
}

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
        choose_protocol(submitting, entry, &program);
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
        refuse(entry, error->text);
    }
    return stored || error->kind == ERROR_REFUSED;
}

static const char *point_to_promote(const struct invocation *call, const struct version *version)
{
    if (version->state == VERSION_SUPERSEDED || version->state == VERSION_WITHDRAWN)
        return "; 'tourney promote' brings it back";
    return version->is_trial && !command_option(call, OPT_TRIAL)
               ? "; it came as a trial, and 'tourney promote' makes it current"
               : "";
}

static void tell_result(const struct submitting *submitting, const struct entry *entry)
{
    const struct version *version = &entry->version;
    if (entry->result == REFUSED)
        print_line("%s: refused: %s", entry->operand, entry->reason);
    else if (entry->result == NEW_VERSION)
        print_line("%s: new version: %s@%d", entry->operand, version->player, (int)version->number);
    else if (entry->result == UNCHANGED)
        print_line("%s: unchanged: %s@%d (%s)%s", entry->operand, version->player,
                   (int)version->number, version_state_names[version->state],
                   point_to_promote(submitting->call, version));
}

/* Points out what was guessed about a new version, and what is probably a slip. */
static void warn(const struct submitting *submitting, const struct entry *entry)
{
    const struct hand_in *hand_in = &entry->hand_in;
    if (entry->start)
        message("%s starts at %s", entry->operand, entry->start);
    bots_tell_detected(entry->operand, entry->detected);
    char *namesake =
        entry->version.number == 1
            ? versions_find_namesake(submitting->call->db, submitting->batch.id, hand_in->player)
            : NULL;
    if (namesake)
        message("'%s' is a new player, beside '%s'; if they are one, withdraw either and use --as",
                hand_in->player, namesake);
    free(namesake);
}

/* Ends early if the league stops being played; waiting for the league then says why. The league is
 * read first, since it may pass the version and finish between the two reads. */
static void wait_for_check(const struct submitting *submitting, struct version *version,
                           bool *has_explained)
{
    struct db *db = submitting->call->db;
    struct batch batch;
    for (int polls = 1;
         batch_load(db, submitting->batch.id, &batch) &&
         versions_load(db, batch.id, version->entrant, version) &&
         version->state == VERSION_PENDING && !version->is_hindered && batch_is_runnable(&batch);
         polls++) {
        if (!*has_explained && polls % POLLS_BEFORE_EXPLAINING == 0)
            *has_explained = league_explain_wait(submitting->call, batch.id);
        clock_sleep(POLL_SECONDS);
        db_catch_up(db);
    }
}

static bool wait_for_places(const struct submitting *submitting, struct error *error)
{
    bool has_explained = false;
    fflush(stdout);
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        if (entry->result != NEW_VERSION || entry->version.is_built_in)
            continue;
        wait_for_check(submitting, &entry->version, &has_explained);
        if (submitting->talks)
            version_tell_check(submitting->call, &submitting->batch, &entry->version);
    }
    if (!has_explained)
        league_explain_wait(submitting->call, submitting->batch.id);
    /* If only others' versions are left waiting for the machine, ours have their places. */
    struct batch batch;
    if (!progress_wait(submitting->call, submitting->batch.id, error) &&
        !(batch_load(submitting->call->db, submitting->batch.id, &batch) &&
          batch_is_runnable(&batch)))
        return false;
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        struct version *version = &entry->version;
        if (entry->result != NEW_VERSION || !version->has_passed)
            continue;
        versions_load(submitting->call->db, submitting->batch.id, version->entrant, version);
        if (submitting->talks)
            (version->is_hindered ? version_tell_check : version_tell_place)(
                submitting->call, &submitting->batch, version);
    }
    return true;
}

static void print_rows(const struct submitting *submitting)
{
    enum { PATH, RESULT, PLAYER, VERSION, STATE, RANK, REASON };
    static const char *const columns[] = {"path",  "result", "player", "version",
                                          "state", "rank",   "reason"};
    struct output output;
    output_begin(&output, submitting->call->format, columns, COUNT_OF(columns));
    for (const struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        struct value values[COUNT_OF(columns)] = {[PATH] = value_text(entry->operand),
                                                  [RESULT] =
                                                      value_text(result_names[entry->result]),
                                                  [PLAYER] = value_text(entry->hand_in.player),
                                                  [REASON] = value_text(entry->reason)};
        struct rows *row = versions_report(submitting->call->db, submitting->batch.id,
                                           entry->version.entrant, VERSIONS_ONE, 1);
        if (!entry->reason && rows_next(row)) {
            values[VERSION] = value_int(entry->version.number);
            values[STATE] = rows_value(AT("state"));
            values[RANK] = rows_value(AT("rank"));
            values[REASON] = rows_value(AT("error"));
        }
        output_row(&output, values);
        rows_close(row);
    }
    output_end(&output);
}

static bool sum_up(const struct submitting *submitting, struct error *error)
{
    int refused = 0, broken = 0, waiting = 0;
    for (const struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        refused += entry->result == REFUSED;
        broken += entry->result == NEW_VERSION && entry->version.state == VERSION_BROKEN;
        waiting += entry->result == NEW_VERSION && entry->version.is_hindered;
    }
    if (refused)
        return error_refuse(
            error, "refused: %d of %s", refused,
            number_counted(submitting->end - submitting->entries, "path", "paths").text);
    if (waiting && !broken)
        return error_fail(error, "%s waiting",
                          number_counted(waiting, "new version is", "new versions are").text);
    return !broken || error_fail(error, "%s broken",
                                 number_counted(broken, "new version is", "new versions are").text);
}

static bool submit_all(const struct submitting *submitting, struct error *error)
{
    for (struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        if (!entry->result && !store(submitting, entry, error))
            return error_within(error, "%s", entry->operand);
        if (submitting->talks)
            tell_result(submitting, entry);
    }
    fflush(stdout);
    bool has_joined = false;
    for (const struct entry *entry = submitting->entries; entry < submitting->end; entry++) {
        has_joined |= entry->result == NEW_VERSION && entry->hand_in.is_built_in;
        if (entry->result == NEW_VERSION && !entry->hand_in.is_built_in)
            warn(submitting, entry);
    }
    bool sound = true;
    if (has_joined) /* at once, so the league may have nothing to play */
        sound = advance_batch(submitting->call->db, submitting->batch.id, error);
    if (command_option(submitting->call, OPT_WAIT))
        sound = sound && wait_for_places(submitting, error);
    else
        league_explain_wait(submitting->call, submitting->batch.id);
    if (!submitting->talks)
        print_rows(submitting);
    return sound && sum_up(submitting, error);
}

static bool run(struct invocation *call, struct error *error)
{
    size_t count = (size_t)call->options.operand_count - 1;
    const char *name = command_option(call, OPT_PROTOCOL), *args = command_option(call, OPT_ARGS);
    int protocol = BOT_LINES;
    struct submitting submitting = {
        .call = call, .asker = league_asker(call), .talks = call->format == FORMAT_TABLE};
    if (command_option(call, OPT_AS) && count > 1)
        return error_refuse(error, "--as names one player, so it takes one path");
    if (args && (strlen(args) > LIMIT_ARGS || !text_is_utf8(args, strlen(args))))
        return error_refuse(error, "--args: at most %d bytes of UTF-8", LIMIT_ARGS);
    if ((name && !text_choose(name, bot_protocol_names, "protocol", &protocol, error)) ||
        !league_open(call, &submitting.batch, error))
        return false;

    submitting.entries = memory_zeroed(count, sizeof *submitting.entries);
    submitting.end = submitting.entries + count;
    for (size_t i = 0; i < count; i++)
        submitting.entries[i].operand = command_operand(call, (int)i + 1);
    look_over(&submitting, (enum bot_protocol)protocol);
    bool sound = submit_all(&submitting, error);
    for (struct entry *entry = submitting.entries; entry < submitting.end; entry++) {
        hand_in_destroy(&entry->hand_in);
        free(entry->reason);
        free(entry->start);
    }
    free(submitting.entries);
    return sound;
}

const struct command submit_command = {
    "submit",
    "LEAGUE PATH...",
    "store bots as new versions of a league's players",
    2,
    INT_MAX,
    {TAKES(AS), TAKES(PROTOCOL), TAKES(ARGS), TAKES(TRIAL), TAKES(LATE), TAKES(WAIT),
     TAKES(FORMAT)},
    run,
};
