/* Command-line options, for both programs: one table drives getopt_long, the ranges
 * of numbers, and the help. */
#ifndef DAEMON_CLI_OPTIONS_H
#define DAEMON_CLI_OPTIONS_H

#include "engine/base/memory.h"
#include "engine/base/number.h"

struct option_spec {
    const char *name;
    const char *value;       /* what the help calls its value; NULL if it takes none */
    int64_t lowest, highest; /* of a number; else both 0 */
    /* Gives any default. One that begins with a list, "a (default), b or c", is completed from it.
     */
    const char *help;
};

/* clang-format off */
#define OPTION_SPEC_DB {"db", "FILE", .help = \
    "the database (default: $TOURNEY_DB, else tourney.db)"}
#define OPTION_SPEC_SANDBOX {"sandbox", NULL, .help = \
    "keep bots from the network and your files, and cap what they use; see sandbox.md"}
#define OPTION_SPEC_SANDBOX_ALLOW {"sandbox-allow", "DIR", .help = \
    "let sandboxed bots read this folder too; may be repeated"}
#define OPTION_SPEC_HELP {"help", NULL, .help = "show the usage and the options"}
#define OPTION_SPEC_VERSION {"version", NULL, .help = "show the version"}

/* The spec of a row of engine/batch/settings.h. */
#define SPEC_OF_SETTING(name, option, value, kinds, storage, help) \
    {option, value, RANGE_OF_##storage, help},
#define RANGE_OF_NUMBER(name, lowest, highest) lowest, highest
#define RANGE_OF_BOT_LIMIT RANGE_OF_NUMBER
#define RANGE_OF_INPUT_NUMBER RANGE_OF_NUMBER
#define RANGE_OF_WORD(...) 0, 0
#define RANGE_OF_INPUT RANGE_OF_WORD
#define RANGE_OF_SECONDS RANGE_OF_WORD
/* clang-format on */

enum { MOST_OPTIONS = 96, MOST_USES = 256 };

/* What one of the specs is to a command. */
struct option_fit {
    bool is_allowed;
    const char *help; /* in place of its usual one, or NULL */
};

/* Set the first two, and zero the rest. */
struct options {
    const struct option_spec *specs;
    struct option_fit fits[MOST_OPTIONS];

    const char *values[MOST_OPTIONS]; /* NULL if not given; "" for a given flag */
    struct option_use {
        int option;
        char *value;
    } uses[MOST_USES]; /* in order, for options that may be repeated */
    int use_count;
    char **operands;
    int operand_count;
};

/* argv[0] is skipped. Options and operands may come in any order. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);

/* Refuses a number outside the spec's range. Leaves `value` alone if the option was not given. */
bool options_number(const struct options *options, int option, int64_t *value, struct error *error);

/* The values of an option that may be repeated, and then NULL. The caller frees the list. */
char **options_list(const struct options *options, int option);

#endif
