#include "daemon/cli/options.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_CODE = 256 }; /* past those of short options */

/* getopt takes the start of a name for the whole, so a new option could make a script's --re
 * ambiguous. Only these may be shortened, and the list never grows. */
static const char shortened[] =
    " args as batch bot-matches bots crosstable db deck difference drain draw-margin forfeits format"
    " game games hands help http keep keep-stderr limit logs margins match-timeout max-moves memory"
    " move-timeout opponent out parts play player players priority protocol raw repeat rounds"
    " run-submissions sandbox sandbox-allow schedule seed sprt stage stages stand-in time-bank trace"
    " trial version wait where workers ";

static bool may_be_meant(const char *name, int argc, char **argv)
{
    size_t size = strlen(name);
    bool is_meant = false;
    for (const char *at = shortened; !is_meant && (at = strstr(at + 1, name));)
        is_meant = at[-1] == ' ' && at[size] == ' ';
    for (int i = 1; !is_meant && i < argc; i++)
        is_meant = strncmp(argv[i], "--", 2) == 0 && strcspn(argv[i] + 2, "=") == size &&
                   strncmp(argv[i] + 2, name, size) == 0;
    return is_meant;
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
    struct option table[MOST_OPTIONS + 1] = {0};
    int help = 0;
    for (int option = 0, count = 0; option < MOST_OPTIONS; option++) {
        if (!options->fits[option].is_allowed ||
            !may_be_meant(options->specs[option].name, argc, argv))
            continue;
        const struct option_spec *spec = &options->specs[option];
        table[count++] = (struct option){spec->name, spec->value ? required_argument : no_argument,
                                         NULL, FIRST_CODE + option};
        help = strcmp(spec->name, "help") == 0 ? option : help;
    }
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':')
            return error_refuse(error, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_CODE)
            return error_refuse(error, "--%s takes no value",
                                options->specs[optopt - FIRST_CODE].name);
        if (code == '?' && optopt)
            return error_refuse(error, "unknown option '-%c'; put -- before a name like that",
                                optopt);
        if (code == '?')
            return error_refuse(error, "unknown option '%s'", argv[optind - 1]);
        if (options->use_count == MOST_USES)
            return error_refuse(error, "more than %d options", MOST_USES);
        struct option_use use = {code == 'h' ? help : code - FIRST_CODE, optarg};
        options->uses[options->use_count++] = use;
        options->values[use.option] = optarg ? optarg : "";
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return true;
}

bool options_number(const struct options *options, int option, int64_t *value, struct error *error)
{
    const struct option_spec *spec = &options->specs[option];
    const char *text = options->values[option];
    return !text || number_parse(text, spec->lowest, spec->highest, value, error) ||
           error_within(error, "--%s", spec->name);
}

char **options_list(const struct options *options, int option)
{
    char **list = memory_zeroed((size_t)options->use_count + 1, sizeof *list), **end = list;
    for (int i = 0; i < options->use_count; i++)
        if (options->uses[i].option == option)
            *end++ = options->uses[i].value;
    return list;
}
