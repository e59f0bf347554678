/* An errand: a command that is run to its end for us, such as a compiler. Calls block. */
#ifndef DAEMON_BOTS_PROCESS_ERRAND_H
#define DAEMON_BOTS_PROCESS_ERRAND_H

#include "daemon/bots/process/process.h"
#include "engine/base/stop.h"

#define ERRAND_STOPPED "the match was cut short"

/* What one thread's errands have in common. */
struct workshop {
    const struct launch *base; /* says whether, and how, to use the sandbox */
    struct reaper_pool *pool;
    const atomic_bool *stop;
};

/* A launch with the workshop's settings, and no command yet. */
struct launch errand_launch(const struct workshop *workshop);

/* Gives it 120 s, counted as on a bot's clock. Fails when stopped, or if the machine may have kept
 * it from succeeding: with ERROR_BUSY where another try may do. Call process_destroy() either way.
 */
bool errand_run(const struct workshop *workshop, const struct launch *launch,
                struct process *process, struct error *error);

#endif
