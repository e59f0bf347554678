/* The forms in which bots are handed in, and how each is built and started. */
#ifndef DAEMON_BOTS_FORMS_FORM_H
#define DAEMON_BOTS_FORMS_FORM_H

#include "daemon/bots/forms/source.h"

/* Where a build puts what it makes, among the bot's files. A hand-in has no hidden ones. */
#define FORM_BUILT ".built"
#define FORM_PROGRAM FORM_BUILT "/bot"

struct tool {
    const char *program, *package; /* Debian's */
    const char *options;
};

enum form_language { FORM_OTHER, FORM_PYTHON, FORM_JAVA };

struct form {
    const char *pattern;               /* of a file's name */
    struct tool compiler, interpreter; /* either may have no program */
    const char *link_options;          /* after the sources */
    const char *heap_option;           /* of the interpreter; megabytes follow */
    const char *heap_unit;
    enum form_language language;
    bool compiles_all;     /* every file of the form in a folder, and not only the main one */
    bool needs_plain_text; /* with no byte order mark or Windows line endings */
};

/* By the extension; NULL if it is none of the table's. */
const struct form *form_find(const char *name);

/* Whether the system can start the file as it is. */
bool form_starts_by_itself(const char *path);

/* Whether that is so, or a build could do no better for it. */
bool form_needs_no_build(const char *path);

struct form_start {
    struct program_file *file;
    const struct form *form; /* NULL if the system is to start the file */
};

/* Finds where and how a bot starts, or refuses with the reason that it cannot. */
bool form_find_start(const struct program *program, enum bot_protocol protocol,
                     struct form_start *start, struct error *error);

#endif
