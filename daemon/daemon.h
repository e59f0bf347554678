/* The daemon as a whole: its loop, its threads, and the order in which they start and stop. */
#ifndef DAEMON_DAEMON_H
#define DAEMON_DAEMON_H

#include "daemon/bot_task.h"
#include "daemon/http/server.h"
#include "schema/queue/batch_list.h"

struct daemon_settings {
    const char *db_path;
    int workers, bot_matches; /* the second may be 0, for the usual number */
    struct bot_settings bots;
    enum kernel kernel;
    bool drain;
    struct server_settings page, site; /* the organiser's, and the entrants' */

    /* Empty, except under `--play`: it then plays only these, and ends when another daemon comes.
     */
    struct batch_list stand_in_for;
};

/* Runs until it is stopped, or with `drain` until nothing is left. Returns the exit status. */
int daemon_run(const struct daemon_settings *settings);

#endif
