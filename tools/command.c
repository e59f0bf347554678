#include "tools/command.h"

#include "engine/base/text.h"
#include "schema/db/bulletin.h"
#include "schema/db/locks.h"
#include "tools/input/duration.h"

#include <stdlib.h>

/* clang-format off */
const struct option_spec command_options[] = {
    SETTINGS(SPEC_OF_SETTING)
    [OPT_BATCH] = {"batch", "NAME", .help =
        "the batch's name, of up to 200 characters (default: its kind and a number)"},
    [OPT_BOTS] = {"bots", "DIR", .help = "list the bots in this folder too"},
    [OPT_NO_SEED_LINE] = {"no-seed-line", NULL, .help = "stop sending the referee '###Seed N'"},
    [OPT_WAIT] = {"wait", NULL, .help = "wait until the batch is over, as 'tourney wait' does"},
    [OPT_PLAY] = {"play", NULL, .help = "wait, and play the batch here while no daemon is running"},
    [OPT_TRACE] = {"trace", NULL, .help = "show each move of a card game"},
    [OPT_PROTOCOL] = {"protocol", "P", .help =
        "lines, kaggle or rpscontest (default: lines, unless the code shows another)"},
    [OPT_ARGS] = {"args", "TEXT", .help =
        "the bot's arguments, split at spaces; up to 1,000 bytes in a league"},
    [OPT_SANDBOX] = OPTION_SPEC_SANDBOX,
    [OPT_SANDBOX_ALLOW] = OPTION_SPEC_SANDBOX_ALLOW,
    [OPT_LOGS] = {"logs", "DIR", .help =
        "write each match's moves and stderr in this folder, which is made if need be"},
    [OPT_AS] = {"as", "PLAYER", .help =
        "the player's name (default: the file's, without its extension)"},
    [OPT_TRIAL] = {"trial", NULL, .help =
        "play the field, but stay out of the standings until promoted"},
    [OPT_TRIALS] = {"trials", NULL, .help =
        "list a league's trials beside their players' current versions"},
    [OPT_BUDGET] = {"budget", "MATCHES", 1, LIMIT_BUDGET,
        "the most to play (default: about a third of what plain trials would play)"},
    [OPT_LMS] = {"lms", "KIND", .help =
        "moodle or canvas: each PATH is a download of hand-ins from that site"},
    [OPT_LATE] = {"late", NULL, .help = "change the field although the league has closed"},
    [OPT_CLOSES] = {"closes", "TIME", .help =
        "the deadline: now, never, or a time such as '2027-03-01 17:00', which is local unless"
        " it ends in Z or an offset"},
    [OPT_QUOTA] = {"quota", "N", 0, LIMIT_VERSIONS,
        "new versions that an entrant may upload in 24 hours (default 50)"},
    [OPT_RULES] = {"rules", "FILE", .help =
        "plain text for entrants to read on their site; up to 256 KB"},
    [OPT_URL] = {"url", "URL", .help = "required: the address at which entrants reach their site"},
    [OPT_RENEW] = {"renew", NULL, .help = "make new links, and end the old ones"},
    [OPT_PLAYER] = {"player", "P", .help =
        "show only this player's, or one version's, such as 'ana@2'"},
    [OPT_OPPONENT] = {"opponent", "P", .help = "take only the matches against this player"},
    [OPT_STAGE] = {"stage", "N", 1, INT64_MAX, "show only this stage, or this lap of a league"},
    [OPT_FORFEITS] = {"forfeits", NULL, .help =
        "show only matches that were forfeited, or are void"},
    [OPT_CROSSTABLE] = {"crosstable", NULL, .help = "also show every player against every other"},
    [OPT_MARGINS] = {"margins", NULL, .help = "show the crosstable as mean leads in rounds"},
    [OPT_ROSTER] = {"roster", NULL, .help =
        "list everyone on the roster, with or without a bot, and nobody else"},
    [OPT_HISTORY] = {"history", NULL, .help = "also count opponents' earlier versions and trials"},
    [OPT_DIFFERENCE] = {"difference", NULL, .help =
        "show only how the first of two batches differs from the second"},
    [OPT_SORT] = {"sort", "BY", .help =
        "lead (of either seat, so the fairest deck comes first), draws or length: list batches with"
        " the least first"},
    [OPT_TOTALS] = {"totals", NULL, .help = "show only a row for each folder of answers"},
    [OPT_PARTS] = {"parts", "N", 1, LIMIT_PARTS, "required: how many databases to make"},
    [OPT_WHERE] = {"where", "CONDITION", .help =
        "take only the games that meet this SQL condition on 'card_games'; it may end with ORDER"
        " BY"},
    [OPT_LIMIT] = {"limit", "N", 1, INT64_MAX, "take at most N games (default: all)"},
    [OPT_OUT] = {"out", "PATH", .help =
        "required: the folder to write in, which is made if need be"},
    [OPT_FORMAT] = {"format", "F", .help = "table (default), csv or json; see output.md"},
    [OPT_RAW] = {"raw", NULL, .help =
        "print CSV for programs, with no apostrophe before text that looks like a formula"},
    [OPT_DB] = OPTION_SPEC_DB,
    [OPT_HELP] = OPTION_SPEC_HELP,
    [OPT_VERSION] = OPTION_SPEC_VERSION,
};
/* clang-format on */

bool command_number(const struct invocation *call, enum option_name option, int64_t *value,
                    struct error *error)
{
    if (option == OPT_FOR && command_option(call, option))
        return duration_parse(command_option(call, option), batch_settings[SETTING_FOR].highest,
                              value, error) ||
               error_within(error, "--for");
    return options_number(&call->options, (int)option, value, error);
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
