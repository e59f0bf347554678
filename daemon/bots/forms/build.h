/* A build: one version of a bot's files, tidied, written out and compiled, ready for any number of
 * matches. */
#ifndef DAEMON_BOTS_FORMS_BUILD_H
#define DAEMON_BOTS_FORMS_BUILD_H

#include "daemon/bots/forms/start.h"

/* Set the first two, and zero the rest. */
struct build {
    char *folder; /* it owns this path, and makes and removes what is there */
    enum bot_protocol protocol;

    char *flaw;             /* why the bot cannot play ("did not compile"), or NULL */
    struct buffer messages; /* the compiler's, with a flaw */
    bool is_compilers_word; /* the flaw is */

    const struct form *form; /* NULL for a program */
    char *main_file, *main_class;
    struct words class_path;
    bool had_rivals;   /* the main file had */
    bool is_unchanged; /* the main file is source that needed no tidying */
    bool is_binary;    /* or is a Linux program, and no script */

    uint64_t stamp; /* these are of `folder`, once it is made */
    int64_t bytes;
    size_t file_count;
};

/* Fails only for the machine's faults, or when stopped; the bot's own give it a flaw. It tidies the
 * program that it is given. */
bool build_make(struct build *build, struct program *program, const struct workshop *workshop,
                struct error *error);

/* Gives the launch its command. It runs in a copy of the build, unless `original` is the path of
 * its lone file: then it runs in our own folder, and from that path if it can. `interpreter` is the
 * form's, or one in its place. Fails if the machine lacks that. */
bool build_prepare_launch(const struct build *build, const struct tool *interpreter,
                          const char *original, struct launch *launch, struct error *error);

/* Systems clear files out of /tmp. */
enum build_condition { BUILD_WHOLE, BUILD_CHANGED, BUILD_HAS_LOST_FILES };
enum build_condition build_inspect(const struct build *build);

void build_destroy(struct build *build);

#endif
