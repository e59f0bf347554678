/* The living descendants of a process, and all their threads, as /proc shows them. */
#ifndef DAEMON_BOTS_PROCESS_FAMILY_H
#define DAEMON_BOTS_PROCESS_FAMILY_H

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { FAMILY_MOST_THREADS = 256 };

/* Parents come before their children, and a process's threads lie together. Threads past the most
 * are left out. */
struct family {
    struct family_thread {
        pid_t process, id;
    } threads[FAMILY_MOST_THREADS];
    size_t count;
};

/* The ancestor must have only one thread. */
void family_list(pid_t ancestor, struct family *family);

/* One of a thread's files in /proc. The text is empty if the thread has gone, and lasts until
 * `text` is used again. */
const char *family_read(struct family_thread thread, const char *name, struct buffer *text);

/* The same for its `stat`, from the third field on: that is its state, as a letter. */
const char *family_read_stat(struct family_thread thread, struct buffer *text);

/* In memory, leaving out the files that its processes have mapped. */
bool family_holds_more_than(const struct family *family, int64_t bytes);

#endif
