/* A bot's files on disk: listing, reading, copying and removing them. */
#ifndef DAEMON_BOTS_FILES_TREE_H
#define DAEMON_BOTS_FILES_TREE_H

#include "engine/base/program.h"

#include <stdint.h>

struct tree_entry {
    char *path;
    const char *name; /* the end of `path`, from the top of the tree */
    bool is_folder, is_executable;
};

/* In order of name, with each folder before what it holds. A lone file is a tree of one entry. */
struct tree {
    struct tree_entry *entries;
    size_t count;
    bool is_folder;
    int64_t bytes;
    uint64_t stamp; /* changes whenever a file does */
};

enum tree_kind {
    TREE_HAND_IN, /* without litter */
    TREE_BUILD,   /* everything, with room for what a compiler has added */
};

/* By a shell's extended pattern, in any letter case. */
bool tree_name_matches(const char *pattern, const char *name);

/* Whether a file or folder is hidden, or is left about by a system, an editor or a language's
 * tools. That shows in its name, or for a folder in one of the marks, which are names of files in
 * it. */
bool tree_is_litter(const char *path);
bool tree_name_is_litter(const char *name);
extern const char *const tree_litter_marks[]; /* and then NULL */

/* Refuses a tree that is unreadable or too large, or has a link to anything but a file of its own.
 * Call tree_destroy() either way. */
bool tree_list(const char *path, enum tree_kind kind, struct tree *tree, struct error *error);
void tree_destroy(struct tree *tree);

/* Reads a hand-in as it lies. Refuses as tree_list() and program_arrange() do. Call
 * program_destroy() either way. */
bool tree_read(const char *path, struct program *program, struct error *error);

/* Writes a program into a folder, which it makes if need be, and overwrites nothing. With
 * `for_anyone`, the files are as those of tree_copy(), and no folder above is made. */
bool tree_write(const struct program *program, const char *folder, bool for_anyone,
                struct error *error);

/* Copies into a folder that exists. Anyone may write to the copies, since a sandboxed bot may be
 * another user: make them inside tree_make_temporary(). */
bool tree_copy(const struct tree *tree, const char *folder, struct error *error);

/* A new, private folder in $TMPDIR, or NULL. The caller frees its absolute path. */
char *tree_make_temporary(struct error *error);
void tree_remove(const char *path);

bool tree_is_folder(const char *path);

/* Adds at most the first `most` bytes of a file. */
bool tree_read_file(const char *path, size_t most, struct buffer *out);
bool tree_write_file(const char *path, const struct buffer *content, struct error *error);

#endif
