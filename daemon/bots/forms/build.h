/* A build: one version of a bot's files, tidied, written out and compiled, ready for any number of
 * matches. */
#ifndef DAEMON_BOTS_FORMS_BUILD_H
#define DAEMON_BOTS_FORMS_BUILD_H

#include "daemon/bots/forms/form.h"
#include "daemon/bots/process/process.h"
#include "engine/base/stop.h"

#define BUILD_STOPPED "the match was cut short"

/* Set the first two, and zero the rest. */
struct build {
    char *folder; /* it owns this path, and makes and removes what is there */
    enum bot_protocol protocol;

    char *flaw;             /* why the bot cannot play ("did not compile"), or NULL */
    struct buffer messages; /* the compiler's, with a flaw */

    const struct form *form; /* NULL for a program */
    char *interpreter;
    char *main_file, *main_class;
    bool is_unchanged; /* the main file is source that needed no tidying */
    uint64_t stamp;    /* these two are of `folder`, once it is made */
    int64_t bytes;
};

/* `base` says whether, and how, to use the sandbox. Fails only for the machine's faults, or when
 * stopped; the bot's own give it a flaw. It tidies the program that it is given. */
bool build_make(struct build *build, struct program *program, const struct launch *base,
                struct reaper_pool *pool, const atomic_bool *stop, struct error *error);

/* Gives the launch its command. It runs in a copy of the build, unless `original` is the path of
 * its lone file: then it runs in our own folder, and from that path if it can. */
void build_prepare_launch(const struct build *build, const char *original, struct launch *launch);

/* Whether its files are still as they were made. */
bool build_is_whole(const struct build *build);

void build_destroy(struct build *build);

/* Runs a command to its end, or for the longest that a build may take. Fails as build_make() does.
 * Call process_destroy() either way. */
bool build_run(struct process *process, const struct launch *launch, struct reaper_pool *pool,
               const atomic_bool *stop, struct error *error);

#endif
