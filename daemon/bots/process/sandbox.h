/* The sandbox (docs/sandbox.md): what a bot sees in it, and the caps on what it takes.
 *
 * A cap is held twice over. The reaper looks at the totals of all the bot's processes, and ends a
 * bot that is over one, naming it. Somewhat higher, the kernel stops one that is too quick for
 * that. */
#ifndef DAEMON_BOTS_PROCESS_SANDBOX_H
#define DAEMON_BOTS_PROCESS_SANDBOX_H

#include "daemon/bots/process/launch.h"
#include "engine/base/error.h"

#include <sys/types.h>

enum { SANDBOX_MOST_THREADS = 64, SANDBOX_DISK_MB = 64 };

struct bot_sandbox {
    bool enabled;
    char *const *allowed; /* more folders that bots may read, and then NULL */
};

/* Puts the caller's choices into a launch. Refuses an allowed folder that is not there. */
bool sandbox_configure(const struct bot_sandbox *sandbox, struct launch *launch,
                       struct error *error);

/* The full path of a program as the launch, sandboxed or not, would find it, or NULL. The caller
 * frees it. */
char *sandbox_find_program(const struct launch *launch, const char *name);

/* Sets the error, with the cure, for a sandbox that did not start. */
void sandbox_explain(const char *cause, struct error *error);

/* For a sandboxed bot that crashed: adds the cap that its last words seem to be about, if any. */
struct buffer;
void sandbox_guess_cap(const struct launch *launch, const char *last_words, struct buffer *out);

/* The rest is for the reaper. Zero-initialise one, and call sandbox_close() whatever happens. */
struct sandbox {
    struct words command, environment; /* bubblewrap's */
    int *files;                        /* open, for it to copy */
    size_t file_count;
    int64_t memory_bytes, disk_bytes;
};

/* Bubblewrap is to report on `status_fd`. */
bool sandbox_open(struct sandbox *sandbox, const struct launch *launch, int status_fd,
                  struct error *error);
void sandbox_close(struct sandbox *sandbox);

/* Whether our descendants are over a cap, which `fate` then names. */
bool sandbox_is_exceeded(const struct sandbox *sandbox, struct fate *fate);

#endif
