/* The living descendants of a process, and all their threads, as /proc shows them. */
#ifndef DAEMON_BOTS_PROCESS_FAMILY_H
#define DAEMON_BOTS_PROCESS_FAMILY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { FAMILY_MOST_THREADS = 256 };

/* Parents come before their children. Threads past the most are left out. */
struct family {
    struct family_thread {
        pid_t process, id;
        int64_t waited_ns;
    } threads[FAMILY_MOST_THREADS];
    size_t count;
};

/* Leaves every `waited_ns` at 0. */
void family_list(pid_t ancestor, struct family *family);

/* In memory, leaving out the files that its processes have mapped. */
bool family_holds_more_than(const struct family *family, int64_t bytes);

/* Lists the family again, and returns the longest that one of its threads has waited for a
 * processor since the last call. Threads wait side by side, so their sum would be too much. */
int64_t family_new_wait_ns(pid_t ancestor, struct family *family);

#endif
