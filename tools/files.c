#include "tools/files.h"

#include "engine/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_write(const char *path, const char *text, mode_t mode, struct error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    bool written = fd >= 0 && dprintf(fd, "%s", text) >= 0;
    return (fd >= 0 && close(fd) == 0 && written) ||
           error_fail(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 || error_fail(error, "cannot write %s: %s", to, strerror(errno));
}

static bool has_database_header(const char *path)
{
    char header[16] = {0};
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    bool found = fread(header, sizeof header, 1, file) == 1 &&
                 memcmp(header, "SQLite format 3", sizeof header) == 0;
    fclose(file);
    return found;
}

bool file_is_database(const char *path)
{
    char *owner = memory_copy_text(path), *dash = strrchr(owner, '-');
    if (dash && (!strcmp(dash, "-wal") || !strcmp(dash, "-shm") || !strcmp(dash, "-lock")))
        *dash = '\0';
    bool found = has_database_header(path) || has_database_header(owner);
    free(owner);
    return found;
}

char *file_beside_program(const char *name)
{
    char *own = realpath("/proc/self/exe", NULL);
    char *path = own ? memory_format("%s/%s", dirname(own), name) : memory_copy_text(name);
    free(own);
    return path;
}
