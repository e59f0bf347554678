/* Which of a list of files and folders are a contest's tests, which answer them, and what is
 * missing.
 *
 * A folder that comes first stands for its .in files, and any other is searched for answers. With
 * several .in files, an answer goes with the one of its name; otherwise the first file is the only
 * test. Each folder of answers owes one to every test, or only to its own if it holds tests.
 */
#ifndef TOOLS_INPUT_ATTEMPTS_H
#define TOOLS_INPUT_ATTEMPTS_H

#include "engine/base/error.h"

#include <stddef.h>

/* A test, and a folder's answer to it. */
struct attempt {
    const char *test, *input, *folder;
    char *const *answers; /* all must be right; none if it is missing */
    size_t count;
    bool is_from_search; /* the user named the folder, and not these files */
};

/* Visits the attempts a test at a time, until one visit fails. Before any, it refuses an answer
 * that goes with no test, or if there are folders to search, passes over it with a warning. A
 * pattern that the shell could not expand is a folder with no answers. */
typedef bool attempt_visitor(void *context, const struct attempt *attempt, struct error *error);
bool attempts_visit(char *const *paths, int count, attempt_visitor *visit, void *context,
                    struct error *error);

#endif
