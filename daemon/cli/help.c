#include "daemon/cli/help.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, SECOND_COLUMN = 27 };

/* The line so far is `indent` wide. The text is ASCII. */
static void print_wrapped(FILE *file, int indent, const char *text)
{
    for (int column = indent; *text; text += strspn(text, " ")) {
        int size = (int)strcspn(text, " ");
        if (column > indent && column + 1 + size > WIDTH) {
            fprintf(file, "\n%*s", indent, "");
            column = indent;
        }
        const char *gap = column > indent ? " " : "";
        fprintf(file, "%s%.*s", gap, size, text);
        column += (int)strlen(gap) + size;
        text += size;
    }
    fputc('\n', file);
}

void help_print_paragraph(FILE *file, const char *text)
{
    fputc('\n', file);
    print_wrapped(file, 0, text);
}

void help_print_entry(FILE *file, const char *name, const char *takes, const char *text)
{
    char *first = memory_format("  %s %s", name, takes);
    fprintf(file, "%-*s  ", SECOND_COLUMN - 2, first);
    free(first);
    print_wrapped(file, SECOND_COLUMN, text);
}

static void print_option(const struct option_spec *spec, const char *help)
{
    struct buffer text = {0};
    buffer_add_text(&text, help ? help : spec->help);
    if (spec->value && spec->lowest < spec->highest && spec->highest < INT64_MAX)
        buffer_format(&text, "; %s to %s", number_grouped(spec->lowest).text,
                      number_grouped(spec->highest).text);
    char *name = memory_format("--%s", spec->name);
    help_print_entry(stdout, name, spec->value ? spec->value : "", buffer_text(&text));
    free(name);
    buffer_destroy(&text);
}

void help_print(const char *command, const char *operands, const char *description,
                const struct options *options)
{
    printf("Usage: %s%s%s [OPTION...]\n", command, *operands ? " " : "", operands);
    help_print_paragraph(stdout, description);
    puts("\nOptions:");
    for (int option = 0; option < MOST_OPTIONS; option++)
        if (options->fits[option].is_allowed)
            print_option(&options->specs[option], options->fits[option].help);
}
