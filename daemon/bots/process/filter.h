/* The sandbox's filter of system calls. A process that makes a forbidden one dies of SIGSYS. */
#ifndef DAEMON_BOTS_PROCESS_FILTER_H
#define DAEMON_BOTS_PROCESS_FILTER_H

#include "engine/base/error.h"

/* The kernel does not say which. */
#define FILTER_BREACH                                                                              \
    "made a system call that the sandbox forbids: ptrace, bpf, keyctl, userfaultfd, a mount, a "   \
    "new namespace or the like"

/* Returns a descriptor of the compiled filter, which no child inherits, or -1. */
int filter_compile(struct error *error);

#endif
