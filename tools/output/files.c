#include "tools/output/files.h"

#include "engine/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <time.h>
#include <unistd.h>

/* These helpers return 0, or an errno. */
static int write_all(int fd, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t size = write(fd, text, left);
        if (size < 0)
            return errno;
        text += size;
        left -= (size_t)size;
    }
    return 0;
}

static int close_after(int fd, int failure)
{
    return close(fd) != 0 && !failure ? errno : failure;
}

/* For what cannot be replaced. A file's room is claimed before any of it is overwritten. */
static int write_in_place(const char *path, const char *text)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    struct stat old;
    if (fstat(fd, &old) != 0 || !S_ISREG(old.st_mode))
        return close_after(fd, write_all(fd, text));
    off_t size = (off_t)strlen(text);
    int failure = size ? posix_fallocate(fd, 0, size) : 0;
    if (!failure)
        failure = write_all(fd, text);
    if (ftruncate(fd, failure ? old.st_size : size) != 0 && !failure)
        failure = errno;
    return close_after(fd, failure);
}

/* The path of `name` in the folder of `path`. */
static char *beside(const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return memory_format("%.*s%s", slash && *name != '/' ? (int)(slash + 1 - path) : 0, path, name);
}

/* Writes a draft, with the owner and mode of any `old` file, and renames it. */
static int replace(const char *path, const char *text, mode_t mode, const struct stat *old)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char name[64];
    snprintf(name, sizeof name, ".draft-%ld-%ld", (long)getpid(), (long)now.tv_nsec);
    char *draft = beside(path, name);
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : mode);
    int failure = fd < 0 ? errno : write_all(fd, text);
    if (!failure && old &&
        (fchown(fd, old->st_uid, old->st_gid) != 0 || fchmod(fd, old->st_mode & 0777) != 0))
        failure = EPERM;
    if (!failure && fsync(fd) != 0)
        failure = errno;
    if (fd >= 0)
        failure = close_after(fd, failure);
    if (!failure && rename(draft, path) != 0)
        failure = errno;
    if (failure && fd >= 0)
        unlink(draft);
    free(draft);
    return failure;
}

/* Where the symbolic links from `path` end, whether or not a file is there. NULL if they go round,
 * or lead to an open descriptor, as /dev/stdout does. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *step = memory_copy_text(path);
    for (int links = 0; step; links++) {
        char target[PATH_MAX] = {0};
        if (readlink(step, target, sizeof target - 1) < 0)
            break;
        char *folder = beside(step, ".");
        struct statfs system;
        bool is_descriptor = statfs(folder, &system) == 0 && system.f_type == PROC_SUPER_MAGIC;
        char *next = is_descriptor || links == MOST_LINKS ? NULL : beside(step, target);
        free(folder);
        free(step);
        step = next;
    }
    return step;
}

static int write_whole(const char *path, const char *text, mode_t mode)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return replace(path, text, mode, NULL);
    if (!S_ISREG(old.st_mode) || old.st_nlink > 1 || access(path, W_OK) != 0)
        return write_in_place(path, text);
    int failure = replace(path, text, mode, &old);
    /* The folder or the file is someone else's, or the file is a mount point. */
    bool is_fixed = failure == EACCES || failure == EPERM || failure == EROFS || failure == EBUSY;
    return is_fixed ? write_in_place(path, text) : failure;
}

bool file_write(const char *path, const char *text, mode_t mode, struct error *error)
{
    char *target = follow_links(path);
    int failure = target ? write_whole(target, text, mode) : write_in_place(path, text);
    free(target);
    return !failure || error_fail(error, "cannot write %s: %s", path, strerror(failure));
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 || error_fail(error, "cannot write %s: %s", to, strerror(errno));
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_make_folder(const char *path, struct error *error)
{
    int failure = *path ? 0 : ENOENT;
    for (size_t end = 0; !failure && path[end];) {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        char *step = memory_format("%.*s", (int)end, path);
        failure = mkdir(step, 0777) == 0 ? 0 : errno;
        if (is_folder(step))
            failure = 0;
        free(step);
    }
    return !failure || error_fail(error, "cannot make the folder %s: %s", path,
                                  strerror(failure == EEXIST ? ENOTDIR : failure));
}

bool file_make_folder_for(const char *path, struct error *error)
{
    char *copy = memory_copy_text(path);
    bool made = file_means_folder(path) || file_make_folder(dirname(copy), error);
    free(copy);
    return made;
}

bool file_means_folder(const char *path)
{
    return is_folder(path) || (*path && path[strlen(path) - 1] == '/');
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

size_t file_companion_stem(const char *path)
{
    const char *dash = strrchr(path, '-');
    bool found = dash && (!strcmp(dash, "-wal") || !strcmp(dash, "-shm") || !strcmp(dash, "-lock"));
    return found ? (size_t)(dash - path) : 0;
}

bool file_is_database(const char *path)
{
    char *owner = memory_format("%.*s", (int)file_companion_stem(path), path);
    bool found = has_database_header(path) || has_database_header(owner);
    free(owner);
    return found;
}

char *file_program_folder(void)
{
    char *own = realpath("/proc/self/exe", NULL);
    char *folder = memory_copy_text(own ? dirname(own) : "/usr/bin");
    free(own);
    return folder;
}
