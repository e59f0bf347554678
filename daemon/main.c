/* tourneyd: plays what is queued in a Tourney database. */
#include "daemon/bots/folder.h"
#include "daemon/bots/process/processors.h"
#include "daemon/bots/process/reaper.h"
#include "daemon/cli/bot_options.h"
#include "daemon/cli/help.h"
#include "daemon/daemon.h"
#include "daemon/log.h"
#include "daemon/policy.h"
#include "engine/base/version.h"
#include "schema/db/db.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char description[] =
    "Play what is queued in the database, until SIGINT or SIGTERM. It stays in the foreground,"
    " logs to stderr, and after any stop or crash goes on from where it was. A database has one"
    " daemon at a time, and must be on a local disk. A batch's own clocks and limits override"
    " those given here. See daemon.md.";

#define OPTION_OF_SETTING(name, ...) BOT_##name,

/* clang-format off */
enum {
    DB, DRAIN, WORKERS, HTTP, ENTRANTS, TLS_CERT, TLS_KEY,
    BOTS, BOT_MATCHES, SANDBOX, SANDBOX_ALLOW, RUN_SUBMISSIONS,
    BOT_SETTINGS(OPTION_OF_SETTING) STAND_IN, HELP, VERSION, OPTION_COUNT
};

static const struct option_spec specs[] = {
    [DB] = OPTION_SPEC_DB,
    [DRAIN] = {"drain", NULL, .help =
        "exit when nothing is left to run, with 1 if a batch failed or could not be run"},
    [WORKERS] = {"workers", "N", 1, MOST_WORKERS,
        "threads that play (default: one for each processor that it may use)"},
    [HTTP] = {"http", "PORT", .help =
        "serve the web page on 127.0.0.1; 0 picks a free port, which the log names"},
    [ENTRANTS] = {"entrants", "[HOST:]PORT", .help =
        "serve the site on which entrants hand in bots (default host: 127.0.0.1); with"
        " --run-submissions, whoever has a link can run code here; see site.md"},
    [TLS_CERT] = {"tls-cert", "FILE", .help =
        "serve that site over HTTPS, with this PEM certificate chain, which is read once"},
    [TLS_KEY] = {"tls-key", "FILE", .help =
        "the certificate's private key, in PEM and with no password"},
    [BOTS] = {"bots", "DIR", .help =
        "the folder of bots; without --sandbox, they run with the daemon's rights"},
    [BOT_MATCHES] = {"bot-matches", "N", 1, MOST_BOT_MATCHES,
        "the most matches with bots to play at once (default: about one for each worker)"},
    [SANDBOX] = OPTION_SPEC_SANDBOX,
    [SANDBOX_ALLOW] = OPTION_SPEC_SANDBOX_ALLOW,
    [RUN_SUBMISSIONS] = {"run-submissions", NULL, .help =
        "run stored bots and referees, always in the sandbox; their batches wait otherwise"},
    BOT_SETTINGS(SPEC_OF_SETTING)
    [STAND_IN] = {"stand-in", "IDS", .help =
        "used by 'tourney enqueue --play': play only the batches with these internal ids, and"
        " make way for any other daemon"},
    [HELP] = OPTION_SPEC_HELP,
    [VERSION] = OPTION_SPEC_VERSION,
};
/* clang-format on */

/* Reads ID,ID,..., if it was given. */
static bool read_ids(const char *text, struct batch_list *ids, struct error *error)
{
    char *words = memory_copy_text(text), *rest = words;
    bool sound = true;
    for (int64_t id; sound && rest;)
        if ((sound = number_parse(strsep(&rest, ","), 1, INT64_MAX, &id, error)))
            batch_list_add(ids, id);
    free(words);
    return sound || error_within(error, "--stand-in");
}

static bool read_addresses(const struct options *options, struct daemon_settings *settings,
                           struct error *error)
{
    const char *page = options->values[HTTP], *site = options->values[ENTRANTS];
    if (!settings->site.certificate != !settings->site.key || (settings->site.key && !site))
        return error_refuse(error, "--tls-cert and --tls-key go together, and with --entrants");
    if (page && strchr(page, ':'))
        return error_refuse(error,
                            "--http takes a port and no host, since the page has no password");
    return (!page || address_read(page, &settings->page.address, error) ||
            error_within(error, "--http")) &&
           (!site || address_read(site, &settings->site.address, error) ||
            error_within(error, "--entrants"));
}

static bool read_settings(const struct options *options, struct daemon_settings *settings,
                          struct error *error)
{
    if (options->operand_count > 0)
        return error_refuse(error, "unexpected '%s'; name the database with --db",
                            options->operands[0]);
    int64_t workers = processors_count(MOST_WORKERS), bot_matches = 0;
    *settings = (struct daemon_settings){
        .db_path = db_choose_path(options->values[DB]),
        .bots = {.folder = options->values[BOTS],
                 .sandbox.enabled = options->values[SANDBOX],
                 .runs_submissions = options->values[RUN_SUBMISSIONS]},
        .drain = options->values[DRAIN] || options->values[STAND_IN],
        .site = {.certificate = options->values[TLS_CERT], .key = options->values[TLS_KEY]},
    };
    struct bot_settings *bots = &settings->bots;
    if (!options_number(options, WORKERS, &workers, error) ||
        !options_number(options, BOT_MATCHES, &bot_matches, error) ||
        !read_addresses(options, settings, error) ||
        !options_bot_limits(options, BOT_MOVE_TIMEOUT, &bots->limits, error) ||
        !options_folders(options, SANDBOX_ALLOW, &bots->sandbox.allowed, error) ||
        !read_ids(options->values[STAND_IN], &settings->stand_in_for, error) ||
        !kernel_choose(getenv("TOURNEY_KERNEL"), &settings->kernel, error) ||
        (bots->folder && !bot_folder_exists(bots->folder, error)))
        return false;
    settings->workers = (int)workers;
    settings->bot_matches = (int)bot_matches;
    return true;
}

int main(int argc, char **argv)
{
    if (reaper_is_wanted(argc, argv))
        return reaper_run(argv);

    struct options options = {.specs = specs};
    for (int option = 0; option < OPTION_COUNT; option++)
        options.fits[option].is_allowed = true;
    struct daemon_settings settings = {0};
    int status = EXIT_SUCCESS;
    struct error error;
    bool parsed = options_parse(&options, argc, argv, &error);
    if (parsed && options.values[HELP]) {
        help_print("tourneyd", "", description, &options);
    } else if (parsed && options.values[VERSION]) {
        puts("tourneyd " TOURNEY_VERSION);
    } else if (parsed && read_settings(&options, &settings, &error)) {
        status = daemon_run(&settings);
    } else {
        log_line("%s (see 'tourneyd --help')", error.text);
        status = error_exit_status(&error);
    }
    batch_list_destroy(&settings.stand_in_for);
    free((void *)settings.bots.sandbox.allowed);
    return status;
}
