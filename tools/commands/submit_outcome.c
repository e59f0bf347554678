/* What `tourney submit` says of its entries, and waiting for them to be played. */
#include "schema/db/clock.h"
#include "schema/league/roster.h"
#include "schema/results/advance.h"
#include "tools/bots.h"
#include "tools/commands/submit.h"
#include "tools/progress.h"
#include "tools/version.h"

#include <stdio.h>
#include <stdlib.h>

#define POLL_SECONDS 0.025
enum { POLLS_BEFORE_EXPLAINING = 8 }; /* a daemon started just before us needs a moment */

static const char *const result_names[] = {"", "new version", "unchanged", "refused", "left out"};

static const char *point_to_promote(const struct invocation *call, const struct version *version)
{
    if (version->state == VERSION_SUPERSEDED || version->state == VERSION_WITHDRAWN)
        return "; 'tourney promote' brings it back";
    return version->is_trial && !command_option(call, OPT_TRIAL)
               ? "; it came as a trial, and 'tourney promote' makes it current"
               : "";
}

void submit_tell_result(const struct submitting *submitting, const struct entry *entry)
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
        entry->version.number == 1 && !hand_in->student
            ? versions_find_namesake(submitting->call->db, submitting->batch.id, hand_in->player)
            : NULL;
    if (namesake)
        message("'%s' is a new player, beside '%s'; if they are one, withdraw either and use --as",
                hand_in->player, namesake);
    free(namesake);
    if (roster_lacks(submitting->call->db, submitting->batch.id, hand_in->player) &&
        !entry->version.is_trial)
        message(
            "'%s' is not on the roster, and so gets no grade; if it is a student's, withdraw it and use --as",
            hand_in->player);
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
            values[STATE] = rows_value_of(row, "state");
            values[RANK] = rows_value_of(row, "rank");
            values[REASON] = rows_value_of(row, "error");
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

bool submit_conclude(const struct submitting *submitting, struct error *error)
{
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
