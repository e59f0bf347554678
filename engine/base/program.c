#include "engine/base/program.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 255 }; /* bytes, as file systems have it */

struct program_file *program_add(struct program *program, const char *path, bool is_executable)
{
    program->files = memory_resize(program->files, program->count + 1, sizeof *program->files);
    struct program_file *file = &program->files[program->count++];
    *file = (struct program_file){.path = memory_copy_text(path), .is_executable = is_executable};
    return file;
}

void program_remove(struct program *program, struct program_file *file)
{
    free(file->path);
    buffer_destroy(&file->content);
    memmove(file, file + 1, (size_t)(program->files + --program->count - file) * sizeof *file);
}

struct program_file *program_find(const struct program *program, const char *path)
{
    for (size_t i = 0; i < program->count; i++)
        if (strcmp(program->files[i].path, path) == 0)
            return &program->files[i];
    return NULL;
}

bool program_path_is_within(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && strchr("/", path[strlen(folder)]);
}

void program_enter(struct program *program, const char *prefix, size_t size)
{
    for (size_t i = program->count; i-- > 0;) {
        char *path = program->files[i].path;
        if (strncmp(path, prefix, size) == 0)
            memmove(path, path + size, strlen(path + size) + 1);
        else
            program_remove(program, &program->files[i]);
    }
}

/* Folder by folder, so a slash comes before any other byte. */
static int compare_files(const void *a, const void *b)
{
    const char *left = ((const struct program_file *)a)->path;
    const char *right = ((const struct program_file *)b)->path;
    for (; *left && *left == *right; left++)
        right++;
    return (*left == '/' ? 1 : 2 * (unsigned char)*left) -
           (*right == '/' ? 1 : 2 * (unsigned char)*right);
}

static void unwrap(struct program *program)
{
    for (bool is_wrapped = program->count > 0; is_wrapped;) {
        char *first = memory_copy_text(program->files->path);
        size_t size = strcspn(first, "/") + 1;
        is_wrapped = first[size - 1] && first[size] &&
                     strncmp(program->files[program->count - 1].path, first, size) == 0;
        if (is_wrapped)
            program_enter(program, first, size);
        free(first);
    }
}

static bool check_paths(const struct program *program, struct error *error)
{
    size_t bytes = 0, count = 0;
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path, *before = i ? program->files[i - 1].path : "";
        size_t depth = 0, longest = 0, size = strlen(path);
        for (size_t at = 0, part; at < size; at += part + 1, depth++) {
            part = strcspn(path + at, "/");
            longest = MAXIMUM(longest, part);
            count += strncmp(path, before, at + part + 1) != 0;
        }
        if (size > PROGRAM_LONGEST_PATH)
            return error_refuse(error, "a path in it is longer than %d bytes; shorten it",
                                PROGRAM_LONGEST_PATH);
        if (longest > LONGEST_NAME)
            return error_refuse(error, "a name in it is longer than %d bytes; shorten it",
                                LONGEST_NAME);
        if (depth > PROGRAM_MOST_DEPTH)
            return error_refuse(error, "its folders are more than %d deep", PROGRAM_MOST_DEPTH);
        if (i && program_path_is_within(path, before))
            return error_refuse(error, "it has '%.300s' twice", before);
        bytes += size;
    }
    if (count > PROGRAM_MOST_FILES)
        return error_refuse(error, "it has more than %d files and folders", PROGRAM_MOST_FILES);
    return bytes <= PROGRAM_MOST_PATH_BYTES ||
           error_refuse(error, "its files' paths come to more than %d bytes; shorten them",
                        PROGRAM_MOST_PATH_BYTES);
}

bool program_arrange(struct program *program, struct error *error)
{
    if (program->count > 1)
        qsort(program->files, program->count, sizeof *program->files, compare_files);
    for (size_t i = program->count; i-- > 1;) {
        struct program_file *file = &program->files[i - 1];
        if (program_file_is_folder(file) &&
            strncmp(file[1].path, file->path, strlen(file->path)) == 0)
            program_remove(program, file);
    }
    unwrap(program);
    return check_paths(program, error);
}

bool program_file_is_folder(const struct program_file *file)
{
    return *file->path && file->path[strlen(file->path) - 1] == '/';
}

/* A folder's hidden files are left out, so no part of a path begins with a dot. */
bool program_stays_inside(const struct program *program)
{
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path;
        if (program->is_folder ? strchr("/.", *path) || strstr(path, "/.")
                               : strchr(path, '/') != NULL)
            return false;
    }
    return true;
}

void program_destroy(struct program *program)
{
    for (size_t i = 0; i < program->count; i++) {
        free(program->files[i].path);
        buffer_destroy(&program->files[i].content);
    }
    free(program->files);
    *program = (struct program){0};
}
