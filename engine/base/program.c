#include "engine/base/program.h"

#include <stdlib.h>
#include <string.h>

struct program_file *program_add(struct program *program, const char *path, bool is_executable)
{
    program->files = memory_resize(program->files, program->count + 1, sizeof *program->files);
    struct program_file *file = &program->files[program->count++];
    *file = (struct program_file){.path = memory_copy_text(path), .is_executable = is_executable};
    return file;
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
