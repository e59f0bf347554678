/* What we and a reaper say to each other: a launch, then perhaps "kill it", and then its fate. */
#ifndef DAEMON_BOTS_PROCESS_LAUNCH_H
#define DAEMON_BOTS_PROCESS_LAUNCH_H

#include "engine/base/words.h"

#include <stdbool.h>
#include <stdint.h>

struct launch {
    struct launch_settings {
        bool in_copy;   /* of `folder`, thrown away afterwards */
        uint64_t stamp; /* that the folder must have, to be copied */
        bool sandboxed;
        int memory_mb; /* this and the rest are held to only in the sandbox */
        int processors;
        bool is_compiled; /* to the machine's code, so it reads no language's settings */
        struct sandbox_way {
            bool sizes_tmpfs;       /* which bubblewrap can from version 0.7 */
            bool leaves_root_first; /* and not within the sandbox */
        } way;
    } settings;
    char *folder; /* where it runs; NULL for our own working folder */
    struct words command;
    struct words variables; /* NAME=VALUE */
    struct words allowed;   /* folders, by their real paths */
};

struct fate {
    enum fate_kind {
        FATE_SUCCEEDED,
        FATE_FAILED,
        FATE_KILLED,     /* by a signal such as people and systems send, or by its own hand */
        FATE_OVER_CAP,   /* of the sandbox */
        FATE_NO_ROOM,    /* the machine could not start it */
        FATE_NO_SANDBOX, /* nor this; bubblewrap may have said more on stderr */
    } kind;
    char text[400];      /* "exited with status 1" */
    int signal;          /* that ended it, or the child of a shell that passed that on; or 0 */
    bool has_lost_files; /* from its copy, outside the sandbox */
};

/* `streams` are its stdin, stdout and stderr. Sets errno if it fails. */
bool launch_send(int lifeline, const struct launch *launch, const int streams[3]);
void launch_send_kill(int lifeline);

/* Waits for a launch, passing over any late kill. Returns false once the other end has closed. */
bool launch_receive(int lifeline, struct launch *launch, int streams[3]);

void launch_destroy(struct launch *launch);

#endif
