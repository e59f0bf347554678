/* The referee that a command line names. */
#ifndef TOOLS_REFEREE_H
#define TOOLS_REFEREE_H

#include "engine/base/program.h"
#include "engine/referee/referee.h"
#include "tools/command.h"

#define REFEREE_OPTIONS                                                                            \
    TAKES(REFEREE), TAKES(REFEREE_ARGS), TAKES(SEED_LINE), TAKES(REFEREE_TIMEOUT)

/* Reads the files of any --referee, and refuses what could not be started. What the options give
 * replaces what `referee` has; if its game has no name, that is the path's, less its extension.
 * Call program_destroy() and referee_destroy() either way. */
bool referee_read_options(const struct invocation *call, struct program *program,
                          struct referee *referee, struct error *error);

#endif
