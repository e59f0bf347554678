/* Keeping a quick match on one processor. Its threads only take turns, and waking one on another
 * processor costs more than a quick bot's whole throw. Bots that think for longer, or have threads,
 * are better left free. */
#ifndef DAEMON_BOTS_PROCESS_PINNING_H
#define DAEMON_BOTS_PROCESS_PINNING_H

#include "daemon/bots/process/process.h"

#include <sched.h>
#include <stdatomic.h>

/* Which have a match pinned to them. Zero-initialise it. */
struct processors {
    atomic_bool is_taken[CPU_SETSIZE];
};

/* Set `processors`, and zero the rest. */
struct pinning {
    struct processors *processors;
    enum { PINNING_FREE, PINNING_PINNED, PINNING_RULED_OUT } state;
    size_t processor;

    /* A bot that is woken waits until this thread yields. A round of two bots then takes three
     * switches, where it would take four. */
    bool takes_turns;
    cpu_set_t allowed; /* before it was pinned */
};

/* Pins this thread and the bots to a processor that no other match has, if there is one. */
void pinning_pin(struct pinning *pinning, struct process *const *bots, size_t count,
                 bool takes_turns);
void pinning_free(struct pinning *pinning, struct process *const *bots, size_t count);

#endif
