/* A reaper: a small process between us and a bot, so that no bot, child of one or copy of its files
 * outlives its match, even if we are killed outright.
 *
 * It is this same program, started again, with one end of a socket: the lifeline. It runs one
 * launch at a time (launch.h). When the bot ends, or it is told to, or the other end closes, it
 * kills every descendant and sends the bot's fate. Starting a reaper costs several times as much as
 * starting a bot, so it then waits for the next launch. */
#ifndef DAEMON_BOTS_PROCESS_REAPER_H
#define DAEMON_BOTS_PROCESS_REAPER_H

#include "engine/base/error.h"

#include <sys/types.h>

/* A program that starts bots calls these first thing in main(). */
bool reaper_is_wanted(int argc, char **argv);
int reaper_run(char **argv);

struct reaper {
    pid_t pid; /* 0 for none */
    int lifeline;
};

/* When its lifeline closes, it removes `folder`, unless that is NULL. */
bool reaper_start(struct reaper *reaper, char *folder, struct error *error);

/* Closes the lifeline, and waits for it to exit. */
void reaper_end(struct reaper *reaper);

#endif
