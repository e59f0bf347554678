#include "daemon/bots/process/family.h"

#include "daemon/bots/files/tree.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_about(struct family_thread thread, const char *name, struct buffer *text)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", thread.process, thread.id, name);
    text->size = 0;
    return tree_read_file(path, SIZE_MAX, text);
}

const char *family_read(struct family_thread thread, const char *name, struct buffer *text)
{
    return read_about(thread, name, text) ? buffer_text(text) : "";
}

/* The second field is a name in brackets, which may hold anything. */
const char *family_read_stat(struct family_thread thread, struct buffer *text)
{
    const char *bracket = strrchr(family_read(thread, "stat", text), ')');
    return bracket && bracket[1] ? bracket + 2 : "";
}

static void add_threads(struct family *family, pid_t process)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *tasks = opendir(path);
    if (!tasks)
        return;
    for (struct dirent *task; family->count < FAMILY_MOST_THREADS && (task = readdir(tasks));)
        if (task->d_name[0] != '.')
            family->threads[family->count++] =
                (struct family_thread){process, (pid_t)strtol(task->d_name, NULL, 10)};
    closedir(tasks);
}

static void add_children(struct family *family, const char *ids)
{
    char *end;
    for (long child; (child = strtol(ids, &end, 10)) > 0; ids = end)
        add_threads(family, (pid_t)child);
}

/* For a kernel without CONFIG_PROC_CHILDREN: asks every process of the machine for its parent. */
static void list_by_parents(pid_t ancestor, struct family *family, struct buffer *text)
{
    struct link {
        pid_t child, parent;
    } *links = NULL;
    size_t count = 0;
    DIR *all = opendir("/proc");
    for (struct dirent *entry; all && (entry = readdir(all));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        const char *fields = id ? family_read_stat((struct family_thread){id, id}, text) : "";
        if (!*fields)
            continue;
        links = memory_resize(links, count + 1, sizeof *links);
        links[count++] = (struct link){id, (pid_t)strtol(fields + 1, NULL, 10)};
    }
    for (size_t i = 0; i <= family->count; i++)
        for (size_t j = 0; j < count; j++)
            if (links[j].parent == (i ? family->threads[i - 1].id : ancestor))
                add_threads(family, links[j].child);
    if (all)
        closedir(all);
    free(links);
}

void family_list(pid_t ancestor, struct family *family)
{
    struct buffer text = {0};
    family->count = 0;
    if (read_about((struct family_thread){ancestor, ancestor}, "children", &text)) {
        add_children(family, buffer_text(&text));
        for (size_t i = 0; i < family->count; i++)
            add_children(family, family_read(family->threads[i], "children", &text));
    } else {
        list_by_parents(ancestor, family, &text);
    }
    buffer_destroy(&text);
}

static int64_t number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? strtoll(found + strlen(label), NULL, 10) : 0;
}

static int64_t whole_kb(const struct family_thread *thread, struct buffer *text)
{
    const char *status = family_read(*thread, "status", text);
    return number_after(status, "\nRssAnon:") + number_after(status, "\nRssShmem:") +
           number_after(status, "\nVmSwap:");
}

/* With each page divided among the processes that share it. The kernel has to walk them all. */
static int64_t share_kb(const struct family_thread *thread, struct buffer *text)
{
    const char *maps = family_read(*thread, "smaps_rollup", text);
    if (!strstr(maps, "\nPss_Anon:"))
        return whole_kb(thread, text); /* a process can forbid the look */
    return number_after(maps, "\nPss_Anon:") + number_after(maps, "\nPss_Shmem:") +
           number_after(maps, "\nSwapPss:");
}

static int64_t add_up(const struct family *family,
                      int64_t (*measure_kb)(const struct family_thread *, struct buffer *))
{
    struct buffer text = {0};
    int64_t total_kb = 0;
    /* Each process by its last thread: the first shows no memory once it has exited. */
    for (size_t i = 0; i < family->count; i++)
        if (i + 1 == family->count || family->threads[i + 1].process != family->threads[i].process)
            total_kb += measure_kb(&family->threads[i], &text);
    buffer_destroy(&text);
    return total_kb * 1024;
}

bool family_holds_more_than(const struct family *family, int64_t bytes)
{
    return add_up(family, whole_kb) > bytes && add_up(family, share_kb) > bytes;
}
