#include "tools/stand_in.h"

#include "schema/db/locks.h"
#include "tools/output/files.h"
#include "tools/output/signals.h"
#include "tools/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct stand_in {
    const struct invocation *call;
    char *program;
    pid_t pid; /* or 0 */
    int log;   /* its stderr, which is shown only if it fails */
    bool has_failed;
    struct held_signals signals;
};

/* In the child. */
static _Noreturn void become_daemon(const struct stand_in *self, pid_t parent, const char **words)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signals_release(&self->signals);
    dup2(self->log, STDOUT_FILENO);
    dup2(self->log, STDERR_FILENO);
    if (getppid() == parent)
        execv(self->program, (char **)words);
    perror(self->program);
    _exit(EXIT_FAILURE);
}

/* The ids of those left to play, or NULL. Any beyond one sweep's worth go to the next stand-in. */
static char *list_runnable(const struct invocation *call)
{
    struct buffer ids = {0};
    for (size_t i = 0, listed = 0; i < call->batches.count && listed < LIMIT_DECKS; i++) {
        struct batch batch;
        if (batch_load(call->db, call->batches.entries[i].id, &batch) && batch_is_runnable(&batch))
            buffer_format(&ids, "%s%" PRId64, listed++ ? "," : "", batch.id);
    }
    return ids.bytes;
}

static bool start(struct stand_in *self, struct error *error)
{
    char *ids = list_runnable(self->call);
    if (!ids)
        return true;
    const char *bots = command_option(self->call, OPT_BOTS);
    const char *words[9] = {self->program, "--db", db_path(self->call->db), "--stand-in", ids};
    const char **more = words + 5;
    /* The user has just named a referee's code, but not that of a final's bots. */
    if (command_option(self->call, OPT_REFEREE) && !command_option(self->call, OPT_FROM))
        *more++ = "--run-submissions";
    if (bots) {
        *more++ = "--bots";
        *more = bots;
    }
    pid_t parent = getpid(), child = fork();
    if (child == 0)
        become_daemon(self, parent, words);
    free(ids);
    self->pid = MAXIMUM(child, 0);
    return child > 0 || error_fail(error, "cannot start %s: %s", self->program, strerror(errno));
}

static bool explain_end(const struct stand_in *self, int status, struct error *error)
{
    return WIFSIGNALED(status)
               ? error_fail(error, "%s was ended by a signal (%s); the rest stays queued",
                            self->program, strsignal(WTERMSIG(status)))
               : error_fail(error, "%s could not go on; the rest stays queued", self->program);
}

/* Called while something is left to play. A stand-in that ends well has been stopped, or has made
 * way for a daemon that may stop in its turn. */
static bool tend(void *context, struct error *error)
{
    struct stand_in *self = context;
    int status = 0;
    if (self->pid && waitpid(self->pid, &status, WNOHANG) != 0)
        self->pid = 0;
    /* Second, since Ctrl-C reaches the stand-in too, and is then no failure of its own. */
    if (!signals_check(&self->signals, error))
        return false;
    self->has_failed = status != 0;
    if (self->has_failed)
        return explain_end(self, status, error);
    return self->pid || lock_daemon_pid(self->call->db) || start(self, error);
}

static void show_end_of_log(int log)
{
    enum { MOST_BYTES = 2000 };
    char text[MOST_BYTES + 1] = {0};
    off_t start = MAXIMUM(lseek(log, 0, SEEK_END) - MOST_BYTES, 0);
    if (pread(log, text, MOST_BYTES, start) <= 0)
        return;
    const char *cut = start > 0 ? strchr(text, '\n') : NULL;
    struct buffer lines = {0};
    buffer_add_text(&lines, cut ? cut + 1 : text);
    print_indented(stderr, &lines);
    buffer_destroy(&lines);
}

bool stand_in_play(const struct invocation *call, struct error *error)
{
    struct stand_in self = {.call = call, .log = memfd_create("tourneyd", MFD_CLOEXEC)};
    if (self.log < 0)
        return error_fail(error, "cannot start tourneyd: %s", strerror(errno));
    char *folder = file_program_folder();
    self.program = memory_format("%s/tourneyd", folder);
    free(folder);

    if (lock_has_stand_in(call->db))
        message("%s", command_stand_in_note);
    signal(SIGCHLD, SIG_DFL); /* or there would be no exit status to wait for */
    signals_hold(&self.signals);
    bool done = progress_wait_tending(call, &call->batches, tend, &self, error);
    if (self.pid)
        kill(self.pid, SIGTERM);
    /* From here a second Ctrl-C ends us at once. */
    signals_release(&self.signals);
    if (self.pid)
        waitpid(self.pid, NULL, 0);
    if (self.has_failed)
        show_end_of_log(self.log);
    close(self.log);
    free(self.program);

    if (self.signals.taken) {
        struct progress progress = progress_survey(call->db, &call->batches);
        progress_tell(call, &progress);
        if (progress.batches && batch_is_runnable(&progress.foremost) &&
            !lock_daemon_pid(call->db) && !progress.foremost.has_stored_code)
            message("or go on without one: tourney wait BATCH --play");
        raise(self.signals.taken);
    }
    return done;
}
