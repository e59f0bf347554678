/* A tool: a compiler or an interpreter of the machine's. */
#ifndef DAEMON_BOTS_FORMS_TOOL_H
#define DAEMON_BOTS_FORMS_TOOL_H

#include "daemon/bots/process/launch.h"
#include "engine/base/error.h"

struct tool {
    const char *program, *package; /* Debian's */
    const char *options;

    /* For the sandbox; each may be NULL. A number follows. */
    const char *heap_option, *heap_unit; /* megabytes */
    const char *processors_option;

    const char *cure; /* for the usual reason why one that is there does not work; or NULL */
};

/* Its path, as the launch would find it; the caller frees that. Returns NULL, with the cure, if
 * there is none, or if an allowed folder has one that the sandbox would pass over or cannot see all
 * of. */
char *tool_find(const struct tool *tool, const struct launch *launch, struct error *error);

/* Begins the launch's command with the tool and its options. Fails as tool_find() does. */
bool tool_begin_command(const struct tool *tool, struct launch *launch, struct error *error);

#endif
