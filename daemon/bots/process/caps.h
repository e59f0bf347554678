/* The caps on what a sandboxed program takes (docs/reference/sandbox.md), and the limits that we
 * inherited.
 *
 * A cap is held twice over. The reaper looks at the totals of all the program's processes, and ends
 * one that is over a cap, naming it. Somewhat higher, the kernel stops one that is too quick for
 * that. An inherited limit may be lower still, and what fails on that is not to be blamed. */
#ifndef DAEMON_BOTS_PROCESS_CAPS_H
#define DAEMON_BOTS_PROCESS_CAPS_H

#include "daemon/bots/process/launch.h"
#include "engine/base/error.h"
#include "engine/base/memory.h"

enum { CAPS_MOST_THREADS = 64, CAPS_DISK_MB = 64 };

struct caps {
    int64_t memory, disk; /* in bytes */
};

/* For a program whose own files take this much of its disk. */
struct caps caps_for(const struct launch *launch, int64_t file_bytes);

/* Where the kernel is to stop it. */
int64_t caps_largest_disk(struct caps caps);

/* Adds a prlimit command, for what follows it. */
void caps_add_command(struct caps caps, struct words *command);

/* In the reaper: whether our descendants are over a cap, which `fate` then names. */
bool caps_are_exceeded(struct caps caps, struct fate *fate);

/* How a program failed. */
struct symptoms {
    const struct fate *fate;
    const char *last_words;
    int64_t ran_ns; /* on processors */
};

/* Fails, with the cure, if an inherited limit left it less than its due, and it failed as one would
 * that met that limit. */
bool caps_check_inherited(const struct launch *launch, struct symptoms symptoms,
                          struct error *error);

/* The letter in `ulimit` of an inherited limit that is below a program's due, or 0. */
char caps_find_low_limit(const struct launch *launch);

/* Adds the cap, or the sandbox's rule, that it seems to have met, if any. */
void caps_add_guess(const struct launch *launch, struct symptoms symptoms, struct buffer *out);

#endif
