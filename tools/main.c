/* tourney: enqueues, controls and queries. This file finds the command and reads its options. */
#include "daemon/bots/process/reaper.h"
#include "daemon/cli/help.h"
#include "engine/base/version.h"
#include "tools/command.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* In the order of the help. */
/* clang-format off */
#define COMMANDS(EACH) \
    EACH(play) EACH(check) EACH(check_bot) EACH(match) EACH(init) \
    EACH(enqueue_deals) EACH(enqueue_shuffles) EACH(enqueue_all_deals) EACH(enqueue_tournament) \
    EACH(invite) EACH(submit) EACH(tune) EACH(withdraw) EACH(promote) EACH(source) \
    EACH(extend) EACH(set) \
    EACH(status) EACH(wait) EACH(pause) EACH(resume) EACH(cancel) EACH(delete) \
    EACH(stats) EACH(standings) EACH(compare) EACH(matches) EACH(show) EACH(logs) \
    EACH(players) EACH(sql) EACH(report) EACH(export) \
    EACH(split) EACH(merge)
/* clang-format on */

#define DECLARE(name) extern const struct command name##_command;
#define LIST(name) &name##_command,
COMMANDS(DECLARE)
static const struct command *const commands[] = {COMMANDS(LIST)};

static const char *const conventions[] = {
    ("Options follow the command, and 'tourney COMMAND --help' lists them. Write them in full:"
     " only those of release 1.1 may be shortened. Counts may be written 1000000, 1e6 or"
     " 1,000,000, and MS is milliseconds."),
    ("BATCH... is any number of names, or of patterns in quotes, such as 'sweep/*'. Each"
     " 'enqueue' prints its batch's name, and 'tourneyd' plays it. Only those two and 'init'"
     " create a database."),
    ("Results go to stdout, and progress and messages to stderr. The exit status is 0 for done,"
     " 1 for failed, and 2 for bad usage or input."),
    ("Pages such as sql.md are in docs/reference, or once installed in"
     " share/doc/tourney/reference."),
};

/* Lists the commands whose names begin with `prefix`. */
static void print_overview(FILE *file, const char *prefix)
{
    fputs("Usage: tourney COMMAND [OPERAND...] [OPTION...]\n\nCommands:\n", file);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const struct command *command = commands[i];
        if (strncmp(command->name, prefix, strlen(prefix)) != 0)
            continue;
        char *summary =
            memory_format("%.*s", (int)strcspn(command->description, "."), command->description);
        help_print_entry(file, command->name, command->operands, summary);
        free(summary);
    }
    for (size_t i = 0; i < COUNT_OF(conventions); i++)
        help_print_paragraph(file, conventions[i]);
}

/* How many of the words name the command: 0 if they do not. */
static int match_words(const struct command *command, char **words)
{
    size_t size = strcspn(command->name, " ");
    if (strlen(words[0]) != size || strncmp(words[0], command->name, size) != 0)
        return 0;
    if (!command->name[size])
        return 1;
    return words[1] && strcmp(words[1], command->name + size + 1) == 0 ? 2 : 0;
}

static bool check_operands(const struct command *command, const struct options *options,
                           struct error *error)
{
    if (options->operand_count > command->most_operands)
        return error_refuse(error, "unexpected '%s'", options->operands[command->most_operands]);
    return options->operand_count >= command->least_operands ||
           error_refuse(error, "usage: tourney %s %s", command->name, command->operands);
}

/* Scripts for release 1.1 may shorten --format to --for. No format's name is a time. */
static void take_for_as_format(struct options *options)
{
    const char *word = options->values[OPT_FOR];
    if (word && options->fits[OPT_FORMAT].is_allowed &&
        output_choose_format(word, false, &(enum format){0}, &(struct error){0})) {
        options->values[OPT_FORMAT] = word;
        options->values[OPT_FOR] = NULL;
    }
}

static bool run(const struct command *command, int argc, char **argv, struct error *error)
{
    struct invocation call = {.options = {.specs = command_options}};
    struct option_fit *fits = memcpy(call.options.fits, command->options, sizeof command->options);
    fits[OPT_DB].is_allowed = fits[OPT_HELP].is_allowed = fits[OPT_VERSION].is_allowed = true;
    fits[OPT_RAW].is_allowed = fits[OPT_FORMAT].is_allowed;
    bool parsed = options_parse(&call.options, argc, argv, error);
    if (parsed && command_option(&call, OPT_HELP)) {
        char *name = memory_format("tourney %s", command->name);
        help_print(name, command->operands, command->description, &call.options);
        free(name);
        return true;
    }
    if (parsed && command_option(&call, OPT_VERSION))
        return puts("tourney " TOURNEY_VERSION) >= 0;

    take_for_as_format(&call.options);
    if (!parsed || !check_operands(command, &call.options, error) ||
        !output_choose_format(command_option(&call, OPT_FORMAT), command_option(&call, OPT_RAW),
                              &call.format, error)) {
        error_append(error, " (see 'tourney %s --help')", command->name);
        return false;
    }
    bool succeeded = command->run(&call, error) && (!call.db || db_check(call.db, error));
    batch_list_destroy(&call.batches);
    db_close(call.db);
    return succeeded;
}

/* For words that name no command. */
static bool explain(char **words, struct error *error)
{
    if (!words[0]) {
        print_overview(stderr, "");
        return error_refuse(error, "a command is required");
    }
    bool is_enqueue = strcmp(words[0], "enqueue") == 0;
    const char *last = is_enqueue && words[1] ? words[1] : words[0];
    if (strcmp(last, "--help") == 0 || strcmp(last, "-h") == 0 || strcmp(last, "help") == 0)
        print_overview(stdout, is_enqueue ? "enqueue" : "");
    else if (strcmp(last, "--version") == 0)
        puts("tourney " TOURNEY_VERSION);
    else if (is_enqueue)
        return error_refuse(error, "enqueue what? deals, shuffles, all-deals or tournament");
    else if (*last == '-')
        return error_refuse(error, "options follow the command: tourney COMMAND %s ...", last);
    else
        return error_refuse(error, "unknown command '%s' (see 'tourney --help')", last);
    return true;
}

static bool dispatch(int argc, char **argv, struct error *error)
{
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        int words = match_words(commands[i], argv + 1);
        if (words)
            return run(commands[i], argc - words, argv + words, error);
    }
    return explain(argv + 1, error);
}

int main(int argc, char **argv)
{
    if (reaper_is_wanted(argc, argv))
        return reaper_run(argv);
    setlocale(LC_CTYPE, "C.UTF-8"); /* our text is UTF-8, and tables need its widths */
    signal(SIGXFSZ, SIG_IGN);

    struct error error;
    bool succeeded = dispatch(argc, argv, &error);
    if (succeeded && (fflush(stdout) != 0 || ferror(stdout)))
        succeeded = error_fail(&error, "cannot write the output: %s", strerror(errno));
    if (succeeded)
        return EXIT_SUCCESS;
    message("%s", error.text);
    return error_exit_status(&error);
}
