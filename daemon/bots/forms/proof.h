/* Proving the machine's tools, and its sandbox, on programs of our own. No bot is blamed for a
 * failure until its tools have been seen to work, under the same caps. Calls block, and any thread
 * may make them. */
#ifndef DAEMON_BOTS_FORMS_PROOF_H
#define DAEMON_BOTS_FORMS_PROOF_H

#include "daemon/bots/forms/build.h"

/* What has been shown so far. Initialise the lock, and zero the rest. */
struct proofs {
    pthread_mutex_t lock;
    struct proof *known;
    size_t count;
    bool knows_way;
    struct sandbox_way way;
};

void proofs_destroy(struct proofs *proofs);

/* Finds a way in which the sandbox starts here. */
bool proofs_find_way(struct proofs *proofs, const struct workshop *workshop,
                     struct sandbox_way *way, struct error *error);

/* A way of running bots. */
struct subject {
    const struct form *form; /* NULL for a program that the system starts */
    enum bot_protocol protocol;
    const struct tool *interpreter; /* the form's, or one in its place */
};

/* Builds and runs a sample. Fails with the cure if that does not work, and with ERROR_BUSY if
 * another try may do. */
bool proof_make(struct subject subject, const struct workshop *workshop, struct error *error);

/* The same, unless that has worked before, with the same file for an interpreter. */
bool proofs_require(struct proofs *proofs, struct subject subject, const struct workshop *workshop,
                    struct error *error);

/* Sets `interpreter` to the best that works for a build: for an rpscontest script Python 2.7, and
 * otherwise its form's. Fails only if it could not find out. */
bool proofs_choose_interpreter(struct proofs *proofs, const struct build *build,
                               const struct workshop *workshop, const struct tool **interpreter,
                               struct error *error);

#endif
