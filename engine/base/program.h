/* A program: the files of a bot, in memory. Whether they come from a path or from the database,
 * this is what is judged and built, so a bot that plays in one way plays in the other. */
#ifndef ENGINE_BASE_PROGRAM_H
#define ENGINE_BASE_PROGRAM_H

#include "engine/base/error.h"
#include "engine/base/memory.h"

enum {
    PROGRAM_MOST_FILES = 1000,
    PROGRAM_MOST_MB = 64,
    PROGRAM_MOST_DEPTH = 64,
    PROGRAM_LONGEST_PATH = 1024,      /* bytes */
    PROGRAM_MOST_PATH_BYTES = 128000, /* in all: a compiler is given them as one command */
};

/* Zero-initialise one, and free it with program_destroy(). */
struct program {
    bool is_folder; /* else it is a lone file */
    struct program_file {
        char *path; /* within the program; that of an empty folder ends in / */
        bool is_executable;
        struct buffer content;
    } * files; /* in order of name, folder by folder */
    size_t count;
};

/* The file lasts until the next is added. */
struct program_file *program_add(struct program *program, const char *path, bool is_executable);

void program_remove(struct program *program, struct program_file *file);

/* NULL if it has no file of that path. */
struct program_file *program_find(const struct program *program, const char *path);

/* Whether the path is the folder's, or lies in it. */
bool program_path_is_within(const char *path, const char *folder);

/* Keeps only the files whose paths begin with these bytes, and takes those off. */
void program_enter(struct program *program, const char *prefix, size_t size);

/* For files and folders in any order. It sorts them, keeps only the empty folders, and takes off
 * any folder that only wraps the rest. Refuses paths that clash, or are past a limit. */
bool program_arrange(struct program *program, struct error *error);

bool program_file_is_folder(const struct program_file *file);

/* Whether every path leads to somewhere within the program. */
bool program_stays_inside(const struct program *program);

void program_destroy(struct program *program);

#endif
