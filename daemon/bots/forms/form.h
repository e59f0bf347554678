/* The forms in which bots are handed in, and how each is built and started. */
#ifndef DAEMON_BOTS_FORMS_FORM_H
#define DAEMON_BOTS_FORMS_FORM_H

#include "daemon/bots/forms/compilation.h"

enum form_language { FORM_OTHER, FORM_PYTHON, FORM_JAVA, FORM_JAR };

struct form {
    const char *pattern;              /* of a file's name */
    const char *sample_name, *sample; /* a program that prints "rock", to prove its tools on */
    const struct tool *compiler, *interpreter; /* either may be NULL */

    /* Those with a compiler have these. The first returns the main file, which may have moved. */
    struct program_file *(*prepare)(struct program *program, struct program_file *main_file);
    bool (*compile)(struct compilation *compilation, struct error *error);

    enum form_language language;
    bool needs_plain_text; /* with no byte order mark or Windows line endings */
};

/* By the extension; NULL if it is none of the table's. */
const struct form *form_find(const char *name);

/* Whether a file in none of the forms begins as a Linux program does, or as a script with #!. */
bool form_is_program(const struct buffer *content);

/* The form whose interpreter a script runs, by its #! line or as a shell's command; or NULL. */
const struct form *form_run_by(const char *path);

/* Whether the system can start the file as it is. */
bool form_starts_by_itself(const char *path);

/* Whether that is so, or a build could do no better for it. */
bool form_needs_no_build(const char *path);

#endif
