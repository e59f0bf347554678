/* Telling whoever handed in a version how it has done. */
#ifndef TOOLS_VERSION_H
#define TOOLS_VERSION_H

#include "schema/league/versions.h"
#include "tools/command.h"

/* The verdict of its entry check, or why it waits, with all that was said about that. */
void version_tell_check(const struct invocation *call, const struct batch *league,
                        const struct version *version);

/* Its place and its results, on one line. */
void version_tell_place(const struct invocation *call, const struct batch *league,
                        const struct version *version);

#endif
