/* Prints --help, 80 columns wide. The shell's completion and the manual are made by reading it
 * (tools/packaging/), so they depend on its layout. */
#ifndef DAEMON_CLI_HELP_H
#define DAEMON_CLI_HELP_H

#include "daemon/cli/options.h"

#include <stdio.h>

/* An empty line, and then the text. */
void help_print_paragraph(FILE *file, const char *text);

/* A command or an option with what it takes, and the text in a column beside them. */
void help_print_entry(FILE *file, const char *name, const char *takes, const char *text);

/* The usage, the description and each allowed option, on stdout. */
void help_print(const char *command, const char *operands, const char *description,
                const struct options *options);

#endif
