#include "tools/output/test_folder.h"

#include "engine/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns 0, or an errno. */
static int make_folders(struct test_folder *folder)
{
    int failure = 0;
    for (size_t size = 0; folder->path[size];) {
        size += 1 + strcspn(folder->path + size + 1, "/");
        char *path = memory_format("%.*s", (int)size, folder->path);
        failure = mkdir(path, 0777) == 0 ? 0 : errno;
        if (!failure && !folder->made_from)
            folder->made_from = size;
        free(path);
    }
    return failure == EEXIST ? 0 : failure;
}

static void remove_folders(const struct test_folder *folder)
{
    char *path = memory_copy_text(folder->path);
    for (size_t size = strlen(path); folder->made_from && size >= folder->made_from; size--) {
        if (path[size] != '/' && path[size] != '\0')
            continue;
        path[size] = '\0';
        rmdir(path);
    }
    free(path);
}

/* The number of a test or an answer, or 0. A stray answer counts: it would go with a new test. */
static int64_t test_number(const char *name)
{
    enum { MOST_DIGITS = 15 };
    size_t digits = strspn(name, "0123456789");
    const char *rest = name + digits;
    bool is_test = !strcasecmp(rest, ".in") || !strcasecmp(rest, ".ok") ||
                   !strcasecmp(rest, ".out") || !strcasecmp(rest, ".ans");
    return is_test && digits <= MOST_DIGITS ? strtoll(name, NULL, 10) : 0;
}

bool test_folder_open(struct test_folder *folder, const char *path, struct error *error)
{
    *folder = (struct test_folder){.path = path, .first = 1};
    signals_hold(&folder->signals);
    int failure = make_folders(folder);
    DIR *listing = failure ? NULL : opendir(path);
    if (!listing)
        return error_fail(error, "cannot write in %s: %s", path,
                          strerror(failure ? failure : errno));
    for (const struct dirent *entry; (entry = readdir(listing));)
        folder->first = MAXIMUM(folder->first, test_number(entry->d_name) + 1);
    closedir(listing);
    return true;
}

/* Of the test that is added at this index, from 0. */
static char *file_path(const struct test_folder *folder, int64_t index, const char *extension)
{
    return memory_format("%s/%" PRId64 ".%s", folder->path, folder->first + index, extension);
}

static void remove_file(const struct test_folder *folder, int64_t index, const char *extension)
{
    char *path = file_path(folder, index, extension);
    unlink(path);
    free(path);
}

static bool create_file(const struct test_folder *folder, const char *extension, const char *text,
                        struct error *error)
{
    char *path = file_path(folder, folder->count, extension);
    FILE *file = fopen(path, "wxe");
    bool written = file && fputs(text, file) >= 0;
    written = file && fclose(file) == 0 && written;
    if (!written)
        error_set(error, ERROR_FAILED, "cannot write %s: %s", path, strerror(errno));
    if (!written && file)
        unlink(path);
    free(path);
    return written;
}

bool test_folder_add(struct test_folder *folder, const char *input, const char *answer,
                     struct error *error)
{
    if (!signals_check(&folder->signals, error) || !create_file(folder, "ok", answer, error))
        return false;
    if (!create_file(folder, "in", input, error)) {
        remove_file(folder, folder->count, "ok");
        return false;
    }
    folder->count++;
    return true;
}

void test_folder_close(struct test_folder *folder, bool keep)
{
    if (!keep) {
        for (int64_t index = 0; index < folder->count; index++) {
            remove_file(folder, index, "in");
            remove_file(folder, index, "ok");
        }
        remove_folders(folder);
    }
    signals_release(&folder->signals);
    if (folder->signals.taken)
        raise(folder->signals.taken);
}
