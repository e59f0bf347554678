/* The sandbox (docs/reference/sandbox.md): what a program sees in it, as a command for bubblewrap.
 */
#ifndef DAEMON_BOTS_PROCESS_SANDBOX_H
#define DAEMON_BOTS_PROCESS_SANDBOX_H

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/caps.h"
#include "daemon/bots/process/user.h"

struct bot_sandbox {
    bool enabled;
    char *const *allowed; /* more folders that bots may read, and then NULL */
};

/* Puts the caller's choices into a launch. Refuses an allowed folder that is not there. */
bool sandbox_configure(const struct bot_sandbox *sandbox, struct launch *launch,
                       struct error *error);

/* Whether the launch can see what lies at this real path. */
bool sandbox_shows(const struct launch *launch, const char *path);

/* The folders in which the launch, sandboxed or not, looks for programs. The caller frees it. */
char *sandbox_search_path(const struct launch *launch);

/* The first program of that name on the search path that the launch can run, or NULL. The caller
 * frees it. */
char *sandbox_find_program(const struct launch *launch, const char *name);

/* Sets the error, with the cure, for a sandbox that did not start. */
void sandbox_explain(const char *cause, struct error *error);

/* The rest is for the reaper. Set the first two, zero the rest, and call sandbox_close() whatever
 * happens. */
struct sandbox {
    int status_fd; /* on which bubblewrap is to report */
    int filter_fd;

    struct words command, environment; /* bubblewrap's */
    struct user_stage stage;
    int *files; /* open, for it to read */
    size_t file_count;
    struct caps caps;
};

/* `copied` are the files that the program is to have. */
bool sandbox_open(struct sandbox *sandbox, const struct launch *launch, const struct tree *copied,
                  struct error *error);
void sandbox_close(struct sandbox *sandbox);

#endif
