/* Whose fault a forfeit is (docs/reference/faults.md). It stands only once the machine has been
 * ruled out. */
#ifndef DAEMON_BOTS_FAULT_H
#define DAEMON_BOTS_FAULT_H

#include "daemon/bots/seat.h"

enum fault_finding {
    FAULT_IS_ITS_OWN,  /* or it has none */
    FAULT_IS_IN_DOUBT, /* so the match is to be played again */
    FAULT_IS_THE_MACHINES,
};

/* The doubts that one bot has had the benefit of in one match. Zero-initialise it, and call
 * fault_doubts_destroy(). */
struct fault_doubts {
    int ends, clocks;
    struct buffer conduct;    /* the longest, of the tries that it ended in doubt */
    bool has_strayed;         /* a later try has gone another way */
    int64_t kills_for_memory; /* on the whole machine, as at the last doubtful end */
};

void fault_doubts_destroy(struct fault_doubts *doubts);

/* For a seat whose process is gone. It blocks while it proves a tool. If the fault is the
 * machine's, `error` says why, and is ERROR_BUSY where another try may do. */
enum fault_finding fault_examine(struct seat *seat, struct fault_doubts *doubts,
                                 const atomic_bool *stop, struct error *error);

#endif
