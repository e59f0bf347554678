/* What a running program has done with the processors, from one look at it to the next.
 *
 * The kernel reports a thread's wait for a processor only once that has ended, and forgets it when
 * the thread exits. So a look also notes who is waiting just now, and who has gone. */
#ifndef DAEMON_BOTS_PROCESS_METER_H
#define DAEMON_BOTS_PROCESS_METER_H

#include "daemon/bots/process/clock.h"
#include "daemon/bots/process/family.h"

/* Zero-initialise one, and use it on one thread. */
struct meter {
    struct family family; /* as at the last look */
    struct meter_times {
        int64_t ran, waited;
    } times[FAMILY_MOST_THREADS], ours;
    int64_t ran; /* by all of its threads, so far */
    int runnable;
};

/* `is_thinking` says that the program has yet to answer. Just after an answer, it is bound to be
 * running, and that says nothing of the time before. */
struct look meter_look(struct meter *meter, pid_t reaper, bool is_thinking);

#endif
