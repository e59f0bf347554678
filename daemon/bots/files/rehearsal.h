/* Trying to unpack something in a child process first, where the kernel bounds its time and memory.
 * A few bytes of archive can keep the library busy for hours, inside one call, or make it ask for
 * gigabytes. */
#ifndef DAEMON_BOTS_FILES_REHEARSAL_H
#define DAEMON_BOTS_FILES_REHEARSAL_H

#include "engine/base/error.h"
#include "engine/base/stop.h"

/* Fails as the work does, or refuses if that passes a bound or crashes. It changes nothing here.
 * `stop` may be NULL. */
bool rehearse(bool (*work)(void *context, struct error *error), void *context, int seconds,
              const atomic_bool *stop, struct error *error);

#endif
