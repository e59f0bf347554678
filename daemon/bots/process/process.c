#include "daemon/bots/process/process.h"

#include "daemon/bots/process/sandbox.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define NO_ROOM "this machine could not start a process"

enum { PIPE_CAPACITY = 65536, WAKE_REAPER_MS = 50 };

static bool take_reaper(struct reaper_pool *pool, struct reaper *reaper)
{
    pthread_mutex_lock(&pool->lock);
    bool found = pool->count > 0;
    if (found)
        *reaper = pool->idle[--pool->count];
    pthread_mutex_unlock(&pool->lock);
    return found;
}

static void return_reaper(struct reaper_pool *pool, struct reaper reaper)
{
    pthread_mutex_lock(&pool->lock);
    pool->idle = memory_resize(pool->idle, pool->count + 1, sizeof *pool->idle);
    pool->idle[pool->count++] = reaper;
    pthread_mutex_unlock(&pool->lock);
}

void reaper_pool_destroy(struct reaper_pool *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        reaper_end(&pool->idle[i]);
    free(pool->idle);
    pthread_mutex_destroy(&pool->lock);
}

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static bool hand_over(struct process *process, const struct launch *launch, const int theirs[3],
                      struct error *error)
{
    /* An idle reaper may have been killed. */
    for (struct reaper *reaper = &process->reaper; take_reaper(process->pool, reaper);) {
        if (launch_send(reaper->lifeline, launch, theirs))
            return true;
        reaper_end(reaper);
    }
    return reaper_start(&process->reaper, NULL, error) &&
           (launch_send(process->reaper.lifeline, launch, theirs) ||
            error_fail(error, "%s", strerror(errno)));
}

bool process_start(struct process *process, struct reaper_pool *pool, const struct launch *launch,
                   struct error *error)
{
    process->pool = pool;

    int *ours[] = {&process->input_fd, &process->output_fd, &process->errors_fd}, theirs[3];
    bool connected = true;
    for (int i = 0; i < 3; i++) {
        int ends[2] = {-1, -1};
        connected = connected && pipe2(ends, O_CLOEXEC) == 0 &&
                    fcntl(ends[i == STDIN_FILENO], F_SETFL, O_NONBLOCK) == 0;
        *ours[i] = ends[i == STDIN_FILENO];
        theirs[i] = ends[i != STDIN_FILENO];
    }
    process->running = (connected || error_fail(error, "%s", strerror(errno))) &&
                       hand_over(process, launch, theirs, error);
    for (int i = 0; i < 3; i++)
        close_fd(&theirs[i]);
    if (!process->running)
        error->kind = ERROR_BUSY;
    return process->running || error_within(error, NO_ROOM);
}

/* The C library's read() and write() allow for threads that are cancelled, as ours never are. That
 * costs a quick match a few percent. */
static ssize_t transfer(long call, int fd, const void *bytes, size_t size)
{
    return syscall(call, fd, bytes, size);
}

bool process_read_output(struct process *process)
{
    struct buffer *output = &process->output;
    size_t untaken = process_untaken(process);
    if (process->output_start > untaken) {
        memmove(output->bytes, output->bytes + process->output_start, untaken);
        buffer_cut(output, untaken);
        process->output_start = 0;
    }
    if (!process_has_room(process) || process->output_ended)
        return false;
    ssize_t size = transfer(SYS_read, process->output_fd, buffer_reserve(output, PIPE_CAPACITY),
                            PIPE_CAPACITY);
    if (size <= 0) {
        process->output_ended = size == 0 || errno != EAGAIN;
        return false;
    }
    buffer_cut(output, output->size + (size_t)size);
    process->bytes_read += (size_t)size;
    return true;
}

void process_read_errors(struct process *process)
{
    char bytes[PIPE_CAPACITY];
    ssize_t size = process->errors_fd < 0 ? -1 : read(process->errors_fd, bytes, sizeof bytes);
    if (size == 0)
        close_fd(&process->errors_fd);
    else if (size > 0)
        excerpt_add(&process->errors, bytes, (size_t)size);
}

static void read_fate(struct process *process)
{
    struct fate *fate = &process->fate;
    if (recv(process->reaper.lifeline, fate, sizeof *fate, MSG_DONTWAIT) != sizeof *fate) {
        *fate = (struct fate){.kind = FATE_KILLED, .text = "was killed"};
        reaper_end(&process->reaper);
    }
    process->running = false;
    process_read_errors(process);
}

/* If its reaper is killed, something that it left may hold its output open. */
static void notice_silent_end(struct process *process)
{
    if (process->running && poll(&(struct pollfd){process->reaper.lifeline, POLLIN, 0}, 1, 0) > 0)
        read_fate(process);
    else if (!process->running && process->awaits_output && !process_read_output(process))
        process->output_ended = true;
}

void process_await(struct process *const *processes, size_t count, int milliseconds)
{
    enum { OUTPUT, ERRORS, LIFELINE, INPUT, EACH };
    assert(count <= PROCESS_MOST_AWAITED);
    struct pollfd events[PROCESS_MOST_AWAITED * EACH];
    for (size_t i = 0; i < count; i++) {
        const struct process *process = processes[i];
        struct pollfd *own = events + i * EACH;
        bool listens = process->awaits_output && !process->output_ended;
        own[OUTPUT] = (struct pollfd){listens ? process->output_fd : -1, POLLIN, 0};
        own[ERRORS] = (struct pollfd){process->errors_fd, POLLIN, 0};
        own[LIFELINE] = (struct pollfd){
            process->running && !listens ? process->reaper.lifeline : -1, POLLIN, 0};
        own[INPUT] = (struct pollfd){process->awaits_room ? process->input_fd : -1, POLLOUT, 0};
    }
    int ready = poll(events, count * EACH, milliseconds);
    for (size_t i = 0; ready == 0 && i < count; i++)
        notice_silent_end(processes[i]);
    if (ready <= 0)
        return;
    for (size_t i = 0; i < count; i++) {
        const struct pollfd *own = events + i * EACH;
        if (own[OUTPUT].revents)
            process_read_output(processes[i]);
        if (own[ERRORS].revents)
            process_read_errors(processes[i]);
        if (own[LIFELINE].revents)
            read_fate(processes[i]);
    }
}

bool process_take_line(struct process *process, const char **line, size_t *size)
{
    size_t waiting = MINIMUM(process_untaken(process), PROCESS_LINE_SIZE);
    *line = buffer_text(&process->output) + process->output_start;
    const char *end = memchr(*line, '\n', waiting);
    if (!end && waiting < PROCESS_LINE_SIZE && !(waiting && process->output_ended))
        return false;
    *size = end ? (size_t)(end - *line) : waiting;
    process->output_start += *size + (end != NULL);
    return true;
}

size_t process_send(struct process *process, const char *text, size_t size)
{
    ssize_t sent = transfer(SYS_write, process->input_fd, text, size);
    return sent >= 0 ? (size_t)sent : errno == EAGAIN ? 0 : size;
}

void process_end_input(struct process *process)
{
    close_fd(&process->input_fd);
    process->awaits_output = process->awaits_room = false;
}

void process_kill(struct process *process)
{
    if (!process->running)
        return;
    process->awaits_output = process->awaits_room = false;
    launch_send_kill(process->reaper.lifeline);
    while (process->running) {
        kill(process->reaper.pid, SIGCONT); /* in case the bot has stopped it */
        process_await(&process, 1, WAKE_REAPER_MS);
    }
}

bool process_check(const struct process *process, const struct launch *launch, int64_t ran_ns,
                   struct error *error)
{
    const struct fate *fate = &process->fate;
    struct buffer said = {0};
    excerpt_write_line(&process->errors, &said);
    bool was_let_run = caps_check_inherited(
        launch, (struct symptoms){fate, buffer_text(&process->errors.end), ran_ns}, error);
    if (was_let_run && fate->kind == FATE_NO_ROOM)
        error_set(error, ERROR_BUSY, NO_ROOM ": %s", fate->text);
    else if (was_let_run && fate->kind == FATE_NO_SANDBOX)
        sandbox_explain(said.size ? said.bytes : fate->text, error);
    buffer_destroy(&said);
    return was_let_run && fate->kind != FATE_NO_ROOM && fate->kind != FATE_NO_SANDBOX;
}

void process_destroy(struct process *process)
{
    if (process->pool) {
        process_kill(process);
        close_fd(&process->input_fd);
        close_fd(&process->output_fd);
        close_fd(&process->errors_fd);
        if (process->reaper.pid)
            return_reaper(process->pool, process->reaper);
    }
    buffer_destroy(&process->output);
    excerpt_destroy(&process->errors);
}

int64_t process_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}
