/* A running bot or compiler, and its three streams, in bounded memory. It knows lines, not the
 * game. No call blocks but those that say so. */
#ifndef DAEMON_BOTS_PROCESS_PROCESS_H
#define DAEMON_BOTS_PROCESS_PROCESS_H

#include "daemon/bots/process/excerpt.h"
#include "daemon/bots/process/launch.h"
#include "daemon/bots/process/reaper.h"

#include <pthread.h>

enum { PROCESS_LINE_SIZE = 65536, PROCESS_MOST_UNTAKEN = 1 << 20, PROCESS_MOST_AWAITED = 3 };

/* Reapers between launches, for any thread. Initialise the lock, and zero the rest. */
struct reaper_pool {
    pthread_mutex_t lock;
    struct reaper *idle;
    size_t count;
};

void reaper_pool_destroy(struct reaper_pool *pool);

/* Set `errors.cap`, and zero the rest. */
struct process {
    bool running;      /* until it and all its descendants are gone */
    struct fate fate;  /* from then on */
    bool output_ended; /* what is in `output` is all there will be */
    struct excerpt errors;

    /* What process_await() waits for, besides its stderr. While it awaits output, it learns of
     * the process's end only by the end of that, or by its silence. */
    bool awaits_output, awaits_room;

    struct buffer output;
    size_t output_start; /* of what has not been taken */
    uint64_t bytes_read; /* of its output, ever */

    struct reaper_pool *pool;
    struct reaper reaper;
    int input_fd, output_fd, errors_fd;
};

/* Call process_destroy() even if it fails, or was never called. */
bool process_start(struct process *process, struct reaper_pool *pool, const struct launch *launch,
                   struct error *error);

/* Blocks until something happens to one of them, or for that long. Keeps `errors`, `running` and
 * `fate` up to date. */
void process_await(struct process *const *processes, size_t count, int milliseconds);

/* Returns whether there was any. */
bool process_read_output(struct process *process);
void process_read_errors(struct process *process);

/* The bytes that have been read, and not yet taken. */
static inline size_t process_untaken(const struct process *process)
{
    return process->output.size - process->output_start;
}

static inline bool process_has_room(const struct process *process)
{
    return process_untaken(process) < PROCESS_MOST_UNTAKEN;
}

/* Takes the next line that has been read, without its end. A longer one is cut at
 * PROCESS_LINE_SIZE. The bytes last until the next read. */
bool process_take_line(struct process *process, const char **line, size_t *size);

/* Sends as much as there is room for, and returns how much. What is sent to a process that has
 * closed its input is lost. */
size_t process_send(struct process *process, const char *text, size_t size);

void process_end_input(struct process *process);

/* Blocks until it is gone. */
void process_kill(struct process *process);

/* For one that has failed, after this long on processors. Fails if it was the machine, the sandbox
 * or an inherited limit that did not let it run: with ERROR_BUSY where another try may do. */
bool process_check(const struct process *process, const struct launch *launch, int64_t ran_ns,
                   struct error *error);

void process_destroy(struct process *process);

/* On a clock that never goes back. */
int64_t process_now_ns(void);

#endif
