/* A glance at source code: enough to tell which file starts a bot, and which others that needs. */
#ifndef DAEMON_BOTS_FORMS_CODE_H
#define DAEMON_BOTS_FORMS_CODE_H

#include "engine/base/program.h"

/* The file's text with its comments and quoted texts left out. The caller frees it. */
char *code_bare(const struct program_file *file);

/* The same, and without all that is between braces. */
char *code_top_level(const struct program_file *file);

/* Whether an extended regular expression matches. ^ and $ are those of lines. */
bool code_has(const char *text, const char *pattern);

/* What its first group matched, or NULL. The caller frees it. */
char *code_find(const char *text, const char *pattern);

bool code_defines_main(const struct program_file *file);
bool code_reads_input(const struct program_file *file);
bool code_prints(const struct program_file *file);

/* Whether the file is a test, builds the rest, is what a build left, or lies in a backup. */
bool code_is_aside(const char *path);

/* Sets `used` for each other file of the program that this one imports, includes or names. A header
 * does not stand for the C file of its name. */
void code_mark_used(const struct program *program, const struct program_file *user, bool *used);

#endif
