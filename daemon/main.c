/* tourneyd: plays what is queued in a Tourney database. */
#include "daemon/bots/folder.h"
#include "daemon/bots/process/processors.h"
#include "daemon/bots/process/reaper.h"
#include "daemon/cli/bot_options.h"
#include "daemon/daemon.h"
#include "daemon/log.h"
#include "daemon/policy.h"
#include "engine/base/version.h"
#include "schema/db/db.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPTION_OF_SETTING(name, ...) BOT_##name,

/* clang-format off */
enum {
    DB, DRAIN, WORKERS, HTTP, ENTRANTS, TLS_CERT, TLS_KEY,
    BOTS, BOT_MATCHES, SANDBOX, SANDBOX_ALLOW, RUN_SUBMISSIONS,
    BOT_SETTINGS(OPTION_OF_SETTING) STAND_IN, HELP, VERSION, OPTION_COUNT
};

static const struct option_spec specs[] = {
    [DB] = OPTION_SPEC_DB,
    [DRAIN] = {"drain", NULL, "exit when nothing is left to run, with 1 if a batch failed"},
    [WORKERS] = {"workers", "N", "threads that play (default: one for each processor)"},
    [HTTP] = {"http", "PORT", "serve the web page on 127.0.0.1; 0 picks a free port"},
    [ENTRANTS] = {"entrants", "[HOST:]PORT", "serve the entrants' site (default host: 127.0.0.1)"},
    [TLS_CERT] = {"tls-cert", "FILE", "serve that site over HTTPS, with this certificate chain"},
    [TLS_KEY] = {"tls-key", "FILE", "the certificate's private key"},
    [BOTS] = {"bots", "DIR", "the folder of bots; without --sandbox, they have our rights"},
    [BOT_MATCHES] = {"bot-matches", "N", "the most matches with bots to play at once"},
    [SANDBOX] = OPTION_SPEC_SANDBOX,
    [SANDBOX_ALLOW] = OPTION_SPEC_SANDBOX_ALLOW,
    [RUN_SUBMISSIONS] = {"run-submissions", NULL, "run stored bots and referees, sandboxed"},
    BOT_SETTINGS(SPEC_OF_SETTING)
    [STAND_IN] = {"stand-in", "IDS", "for 'tourney enqueue --play': drain only its batches"},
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
    /* The organiser's page has no keys, so it takes a port and no host. */
    return options_number(options, HTTP, 0, UINT16_MAX, &(int64_t){0}, error) &&
           (!page || address_read(page, &settings->page.address, error)) &&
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
    if (!options_number(options, WORKERS, 1, MOST_WORKERS, &workers, error) ||
        !options_number(options, BOT_MATCHES, 1, MOST_BOT_MATCHES, &bot_matches, error) ||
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

static void print_help(const struct options *options)
{
    struct buffer help = {0};
    options_describe(options, &help);
    printf("Usage: tourneyd [OPTION...]\n\n"
           "Plays what is queued in the database, which it creates if need be, until SIGINT or\n"
           "SIGTERM. It may be stopped or killed at any time, and goes on from where it was.\n\n"
           "%s\nTOURNEY_KERNEL=portable in the environment turns the vector kernels off.\n",
           buffer_text(&help));
    buffer_destroy(&help);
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
        print_help(&options);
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
