/* Running a compiler on a program that has been written out, and telling whose fault a failure is.
 */
#ifndef DAEMON_BOTS_FORMS_COMPILATION_H
#define DAEMON_BOTS_FORMS_COMPILATION_H

#include "daemon/bots/forms/tool.h"
#include "daemon/bots/process/errand.h"
#include "engine/base/program.h"

/* Where a build puts what it makes, among the bot's files. A hand-in has no hidden ones. */
#define BUILT ".built"
#define BUILT_PROGRAM BUILT "/bot"

/* Set the first group, and zero the rest. The caller frees the last. */
struct compilation {
    const struct workshop *workshop;
    const char *folder;
    const struct program *program;
    const struct program_file *main_file;

    bool is_hopeless; /* the compiler passed a cap, so other arguments are not worth a try */

    struct buffer messages;  /* of the last run that failed */
    char *main_class;        /* Java's, */
    struct words class_path; /* and where in the folder it looks for the others */
};

/* Refuses if the source is at fault. Any other failure is the machine's. */
bool compilation_run(struct compilation *compilation, const struct tool *compiler,
                     const struct words *arguments, struct error *error);

/* After a failure: whether the source was at fault, in a way that other arguments might mend. */
static inline bool compilation_may_go_on(const struct compilation *compilation,
                                         const struct error *error)
{
    return error->kind == ERROR_REFUSED && !compilation->is_hopeless;
}

#endif
