#include "daemon/bots/process/family.h"

#include "daemon/bots/files/tree.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The text is empty if the thread has gone, and lasts until `text` is used again. */
static const char *read_about(pid_t process, pid_t thread, const char *name, struct buffer *text)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    text->size = 0;
    return tree_read_file(path, SIZE_MAX, text) ? buffer_text(text) : "";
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
                (struct family_thread){process, (pid_t)strtol(task->d_name, NULL, 10), 0};
    closedir(tasks);
}

static void add_children(struct family *family, pid_t process, pid_t thread, struct buffer *text)
{
    const char *next = read_about(process, thread, "children", text);
    char *end;
    for (long child; (child = strtol(next, &end, 10)) > 0; next = end)
        add_threads(family, (pid_t)child);
}

void family_list(pid_t ancestor, struct family *family)
{
    struct buffer text = {0};
    family->count = 0;
    add_children(family, ancestor, ancestor, &text);
    for (size_t i = 0; i < family->count; i++)
        add_children(family, family->threads[i].process, family->threads[i].id, &text);
    buffer_destroy(&text);
}

static int64_t number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? strtoll(found + strlen(label), NULL, 10) : 0;
}

static int64_t whole_kb(const struct family_thread *thread, struct buffer *text)
{
    const char *status = read_about(thread->process, thread->id, "status", text);
    return number_after(status, "\nRssAnon:") + number_after(status, "\nRssShmem:") +
           number_after(status, "\nVmSwap:");
}

/* With each page divided among the processes that share it. The kernel has to walk them all. */
static int64_t share_kb(const struct family_thread *thread, struct buffer *text)
{
    const char *maps = read_about(thread->process, thread->id, "smaps_rollup", text);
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

static int64_t waited_before(const struct family *before, pid_t id)
{
    for (size_t i = 0; i < before->count; i++)
        if (before->threads[i].id == id)
            return before->threads[i].waited_ns;
    return 0;
}

int64_t family_new_wait_ns(pid_t ancestor, struct family *family)
{
    struct family before = *family;
    struct buffer text = {0};
    int64_t longest = 0;
    family_list(ancestor, family);
    for (size_t i = 0; i < family->count; i++) {
        struct family_thread *thread = &family->threads[i];
        /* Nanoseconds running, and then waiting to. */
        thread->waited_ns =
            number_after(read_about(thread->process, thread->id, "schedstat", &text), " ");
        int64_t waited = thread->waited_ns - waited_before(&before, thread->id);
        longest = MAXIMUM(longest, waited);
    }
    buffer_destroy(&text);
    return longest;
}
