#include "daemon/bots/process/processors.h"

#include "daemon/bots/files/tree.h"

#include <fnmatch.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

int processors_allowed(int most)
{
    cpu_set_t usable; /* too small only for a machine with over a thousand */
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? MINIMUM(CPU_COUNT(&usable), most)
                                                             : most;
}

/* Version 2 has the quota and its period in one file, and version 1 in two. No quota is "max" in
 * the one, and -1 in the other. */
static int read_quota(const char *folder, int most)
{
    static const char *const names[] = {"cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"};
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = memory_format("%s/%s", folder, names[i]);
        tree_read_file(path, SIZE_MAX, &text);
        free(path);
    }
    char *rest;
    long long quota = strtoll(buffer_text(&text), &rest, 10), period = strtoll(rest, NULL, 10);
    buffer_destroy(&text);
    return quota > 0 && period > 0 ? (int)MINIMUM((quota + period - 1) / period, most) : most;
}

int processors_in_quota(const char *membership, const char *top, int most)
{
    char *lines = memory_copy_text(membership);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        strsep(&line, ":");
        const char *controllers = strsep(&line, ":");
        if (!line || (*controllers && fnmatch("?(*,)cpu?(,*)", controllers, FNM_EXTMATCH) != 0))
            continue;
        char *folder = memory_format("%s/%s%s/", top, controllers, line);
        for (char *slash; (slash = strrchr(folder + strlen(top), '/'));) {
            *slash = '\0';
            most = read_quota(folder, most);
        }
        free(folder);
    }
    free(lines);
    return most;
}

int processors_count(int most)
{
    struct buffer membership = {0};
    tree_read_file("/proc/self/cgroup", SIZE_MAX, &membership);
    most = processors_in_quota(buffer_text(&membership), "/sys/fs/cgroup", most);
    buffer_destroy(&membership);
    return processors_allowed(most);
}
