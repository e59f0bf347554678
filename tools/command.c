#include "tools/command.h"

#include "engine/base/text.h"
#include "schema/db/bulletin.h"
#include "schema/db/locks.h"
#include "tools/input/duration.h"

#include <stdlib.h>

const struct option_spec command_options[] = {
    /* clang-format off */
    SETTINGS(SPEC_OF_SETTING)
    [OPT_BATCH] = {"batch", "NAME", "the batch's name (default: KIND-1, KIND-2, ...)"},
    /* clang-format on */
    [OPT_BOTS] = {"bots", "DIR", "the folder of bots"},
    [OPT_NO_SEED_LINE] = {"no-seed-line", NULL, "send the referee no ###Seed from now on"},
    [OPT_WAIT] = {"wait", NULL, "wait until the batch is over, as 'tourney wait' does"},
    [OPT_PLAY] = {"play", NULL, "wait, and play it here while no daemon is running"},
    [OPT_TRACE] = {"trace", NULL, "show each move of a card game"},
    [OPT_PROTOCOL] = {"protocol", "P", "lines, kaggle or rpscontest (default: as detected)"},
    [OPT_ARGS] = {"args", "TEXT", "a bot's arguments, split at spaces"},
    [OPT_SANDBOX] = OPTION_SPEC_SANDBOX,
    [OPT_SANDBOX_ALLOW] = OPTION_SPEC_SANDBOX_ALLOW,
    [OPT_LOGS] = {"logs", "DIR", "write each match's moves and stderr there"},
    [OPT_AS] = {"as", "PLAYER", "the player's name (default: the path's, less its extension)"},
    [OPT_TRIAL] = {"trial", NULL, "play the field, but stay out of the standings"},
    [OPT_TRIALS] = {"trials", NULL, "the trials, beside their players' current versions"},
    [OPT_BUDGET] = {"budget", "MATCHES",
                    "the most to play (default: about a third of the full grid)"},
    [OPT_LMS] = {"lms", "KIND", "moodle or canvas (default: the paths are bots, not downloads)"},
    [OPT_LATE] = {"late", NULL, "change the field although the league has closed"},
    [OPT_CLOSES] = {"closes", "TIME", "a league's deadline: '2027-03-01 17:00', now or never"},
    [OPT_QUOTA] = {"quota", "N",
                   "new versions that an entrant may upload in 24 hours (default 50)"},
    [OPT_RULES] = {"rules", "FILE", "the text that entrants read on their site"},
    [OPT_URL] = {"url", "URL", "the address of the entrants' site"},
    [OPT_RENEW] = {"renew", NULL, "make new links, and end the old ones"},
    [OPT_PLAYER] = {"player", "P", "only this player's"},
    [OPT_OPPONENT] = {"opponent", "P", "only those against this player"},
    [OPT_STAGE] = {"stage", "N", "only those of this stage, or of this lap of a league"},
    [OPT_FORFEITS] = {"forfeits", NULL, "only matches that were forfeited, or are void"},
    [OPT_MARGINS] = {"margins", NULL, "show the crosstable as mean leads in rounds"},
    [OPT_CROSSTABLE] = {"crosstable", NULL, "show every player against every other"},
    [OPT_ROSTER] = {"roster", NULL,
                    "everyone on the roster, with or without a bot, and nobody else"},
    [OPT_HISTORY] = {"history", NULL, "count opponents' versions that are not current too"},
    [OPT_DIFFERENCE] = {"difference", NULL,
                        "only how the first of two batches differs from the second"},
    [OPT_SORT] = {"sort", "BY", "least first, by lead (the fairest), draws or length"},
    [OPT_TOTALS] = {"totals", NULL, "only a row for each folder of answers"},
    [OPT_PARTS] = {"parts", "N", "how many databases to make"},
    [OPT_WHERE] = {"where", "CONDITION",
                   "only the games that meet this SQL condition on card_games"},
    [OPT_LIMIT] = {"limit", "N", "at most this many games"},
    [OPT_OUT] = {"out", "PATH", "where to write"},
    [OPT_FORMAT] = {"format", "F", "table (default), csv or json"},
    [OPT_RAW] = {"raw", NULL, "CSV for programs: no ' before text that looks like a formula"},
    [OPT_DB] = OPTION_SPEC_DB,
    [OPT_HELP] = OPTION_SPEC_HELP,
    [OPT_VERSION] = OPTION_SPEC_VERSION,
};

bool command_setting(const struct invocation *call, enum setting_name setting, int64_t *value,
                     struct error *error)
{
    const char *time = setting == SETTING_FOR ? command_option(call, OPT_FOR) : NULL;
    if (time)
        return duration_parse(time, batch_settings[setting].highest, value, error) ||
               error_within(error, "--for");
    return options_number(&call->options, (int)setting, batch_settings[setting].lowest,
                          batch_settings[setting].highest, value, error);
}

static void note_long_wait(void)
{
    message("waiting for another program to end its transaction");
}

bool command_open(struct invocation *call, enum db_access access, struct error *error)
{
    call->db = db_open(db_choose_path(command_option(call, OPT_DB)), access, note_long_wait, error);
    return call->db;
}

bool command_open_batch(struct invocation *call, enum db_access access, struct batch *batch,
                        struct error *error)
{
    if (!command_open(call, access, error))
        return false;
    if (access == DB_READ)
        db_begin_read(call->db);
    *batch = (struct batch){0};
    return !command_operand(call, 0) ||
           batch_find_as_typed(call->db, command_operand(call, 0), batch, error);
}

bool command_open_batches(struct invocation *call, enum db_access access, struct error *error)
{
    if (!command_open(call, access, error))
        return false;
    if (db_only_reads(access))
        db_begin_read(call->db);
    else
        db_begin_write(call->db);
    if (batch_list_choose(&call->batches, call->db, call->options.operands,
                          call->options.operand_count, error))
        return true;
    db_rollback(call->db);
    return false;
}

const char command_stand_in_note[] =
    "another command's --play is running, and plays only its own batches; tourneyd would play them all";

bool command_check_submissions(const struct invocation *call)
{
    if (!bulletin_bars_submissions(call->db))
        return true;
    message("the daemon (pid %ld) will not run stored bots or referees; start it again with"
            " --run-submissions",
            lock_daemon_pid(call->db));
    return false;
}

bool command_check_daemon(const struct invocation *call, const struct batch *batch)
{
    if (lock_has_stand_in(call->db)) {
        message("%s", command_stand_in_note);
        return false;
    }
    if (lock_daemon_pid(call->db))
        return !batch->has_stored_code || command_check_submissions(call);
    struct buffer line = {0};
    static const enum option_name passed_on[] = {OPT_DB, OPT_BOTS};
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        if (!command_option(call, passed_on[i]))
            continue;
        char *word = shell_word(command_option(call, passed_on[i]));
        buffer_format(&line, " --%s %s", command_options[passed_on[i]].name, word);
        free(word);
    }
    message("no daemon is running; start one with: tourneyd%s%s", buffer_text(&line),
            batch->takes_hand_ins || batch->has_stored_code ? " --run-submissions" : "");
    buffer_destroy(&line);
    return false;
}
