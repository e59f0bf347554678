#include "daemon/cli/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CODE = 256 }; /* past those of short options */

static bool is_allowed(const struct options *options, int option)
{
    return options->allowed & OPTION_BIT(option);
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
    struct option table[MOST_OPTIONS + 1] = {0};
    int help = 0;
    for (int option = 0, count = 0; option < MOST_OPTIONS; option++) {
        if (!is_allowed(options, option))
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

bool options_number(const struct options *options, int option, int64_t lowest, int64_t highest,
                    int64_t *value, struct error *error)
{
    const char *text = options->values[option];
    return !text || number_parse(text, lowest, highest, value, error) ||
           error_within(error, "--%s", options->specs[option].name);
}

char **options_list(const struct options *options, int option)
{
    char **list = memory_zeroed((size_t)options->use_count + 1, sizeof *list), **end = list;
    for (int i = 0; i < options->use_count; i++)
        if (options->uses[i].option == option)
            *end++ = options->uses[i].value;
    return list;
}

void options_describe(const struct options *options, struct buffer *out)
{
    buffer_add_text(out, "Options:\n");
    for (int option = 0; option < MOST_OPTIONS; option++) {
        if (!is_allowed(options, option))
            continue;
        const struct option_spec *spec = &options->specs[option];
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", spec->name, spec->value ? spec->value : "");
        buffer_format(out, "  %-23s  %s\n", usage, spec->help);
    }
}
