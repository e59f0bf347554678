#include "daemon/daemon.h"

#include "daemon/announce.h"
#include "daemon/flow.h"
#include "daemon/http/organiser.h"
#include "daemon/http/site.h"
#include "engine/base/version.h"
#include "schema/db/locks.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { POLL_MS = 40, READ_PATIENCE_MS = 20 };

struct daemon {
    const struct daemon_settings *settings;
    struct db *for_writer, *for_loop;

    uv_loop_t loop;
    uv_timer_t poll;
    uv_async_t bell;
    uv_signal_t signals[2];
    struct channel played, written;

    struct dispatcher dispatcher;
    struct workers workers;
    struct writer writer;
    struct server *page, *site;
    struct bulletin bulletin;
    bool is_stand_in, failed;
};

static void begin_stopping(struct daemon *daemon)
{
    if (daemon->dispatcher.stopping)
        return;
    flow_stop(&daemon->dispatcher);
    server_stop(daemon->page);
    server_stop(daemon->site);
    writer_finish(&daemon->writer);
}

static void close_handle(uv_handle_t *handle, void *context)
{
    (void)context;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void take_back_tasks(struct daemon *daemon)
{
    for (struct task *task; (task = channel_take(&daemon->played, 0));)
        flow_played(task);
    for (struct task *task; (task = channel_take(&daemon->written, 0));) {
        if (task->kind == TASK_HUMAN)
            free(task);
        else
            flow_written(task);
    }
}

/* Every event ends here. */
static void step(struct daemon *daemon)
{
    struct dispatcher *dispatcher = &daemon->dispatcher;
    bool writer_has_ended = daemon->writer.has_ended;
    if (daemon->writer.has_failed || (daemon->settings->drain && dispatcher->cannot_read)) {
        daemon->failed = true;
        daemon->writer.hurry = true;
        begin_stopping(daemon);
    }
    take_back_tasks(daemon);
    flow_run(dispatcher);
    announce(dispatcher, &daemon->bulletin);
    if (!dispatcher_is_idle(dispatcher))
        return;
    daemon->failed |= daemon->settings->drain && dispatcher->parked > 0;
    if (daemon->settings->drain)
        begin_stopping(daemon);
    if (writer_has_ended)
        uv_stop(&daemon->loop);
}

static void on_poll(uv_timer_t *timer)
{
    struct daemon *daemon = timer->loop->data;
    if (daemon->is_stand_in && lock_daemon_is_coming(daemon->for_loop)) {
        daemon->writer.hurry = true;
        begin_stopping(daemon);
    }
    server_patrol(daemon->page);
    server_patrol(daemon->site);
    step(daemon);
}

static void on_bell(uv_async_t *bell)
{
    step(bell->loop->data);
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct daemon *daemon = handle->loop->data;
    if (!daemon->writer.hurry)
        log_line("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    daemon->writer.hurry = true;
    begin_stopping(daemon);
}

static bool open_loop(struct daemon *daemon, struct error *error)
{
    uv_loop_t *loop = &daemon->loop;
    int status = uv_loop_init(loop);
    if (status == 0)
        status = uv_async_init(loop, &daemon->bell, on_bell);
    if (status != 0)
        return error_fail(error, "cannot start the event loop: %s", uv_strerror(status));
    loop->data = daemon;
    uv_timer_init(loop, &daemon->poll);
    uv_timer_start(&daemon->poll, on_poll, 0, POLL_MS);
    for (int i = 0; i < 2; i++) {
        uv_signal_init(loop, &daemon->signals[i]);
        uv_signal_start(&daemon->signals[i], on_signal, i ? SIGTERM : SIGINT);
    }
    channel_init(&daemon->played, &daemon->bell);
    channel_init(&daemon->written, &daemon->bell);
    return true;
}

static void close_loop(struct daemon *daemon)
{
    /* Closing the handles brings back the default action, which would cut the last checkpoint. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);

    uv_walk(&daemon->loop, close_handle, NULL);
    uv_run(&daemon->loop, UV_RUN_DEFAULT);
    int status = uv_loop_close(&daemon->loop);
    assert(status == 0);
    (void)status;
    channel_destroy(&daemon->played);
    channel_destroy(&daemon->written);
}

static bool start_servers(struct daemon *daemon, struct error *error)
{
    const struct server_settings *page = &daemon->settings->page, *site = &daemon->settings->site;
    const char *path = db_path(daemon->for_loop);
    return (!page->address.size ||
            (daemon->page = organiser_serve(path, page, &daemon->writer.inbox, error))) &&
           (!site->address.size || (daemon->site = site_serve(path, site, error)));
}

static bool serve(struct daemon *daemon, struct error *error)
{
    const struct daemon_settings *settings = daemon->settings;
    if (!writer_start(&daemon->writer, daemon->for_writer, settings->drain, &daemon->written,
                      error))
        return false;
    workers_init(&daemon->workers, settings->kernel, db_path(daemon->for_loop), &daemon->played);
    daemon->dispatcher =
        (struct dispatcher){.policy = policy_new(settings->workers, settings->bot_matches),
                            .bots = settings->bots,
                            .bot_cache = bot_cache_new(),
                            .loop = &daemon->loop,
                            .db = daemon->for_loop,
                            .workers = &daemon->workers,
                            .writer = &daemon->writer,
                            .only = &settings->stand_in_for,
                            .is_draining = settings->drain};
    daemon->dispatcher.bots.db_path = db_path(daemon->for_loop);
    bool ready = start_servers(daemon, error);
    if (ready)
        log_line("tourneyd %s (pid %ld) is playing %s with %s and the %s kernel", TOURNEY_VERSION,
                 (long)getpid(), db_path(daemon->for_loop),
                 number_counted(settings->workers, "worker", "workers").text,
                 settings->kernel == KERNEL_VECTOR ? "vector" : "portable");
    else
        begin_stopping(daemon);
    uv_run(&daemon->loop, UV_RUN_DEFAULT);

    writer_join(&daemon->writer);
    workers_destroy(&daemon->workers);
    dispatcher_destroy(&daemon->dispatcher);
    return ready;
}

static void note_long_wait(void)
{
    log_line("waiting to open the database: another program has a transaction open");
}

static bool open_database(struct daemon *daemon, struct error *error)
{
    bool is_new = access(daemon->settings->db_path, F_OK) != 0;
    bool is_stand_in = daemon->is_stand_in;
    daemon->for_writer = db_open(daemon->settings->db_path, is_stand_in ? DB_WRITE : DB_CREATE,
                                 note_long_wait, error);
    if (!daemon->for_writer ||
        !(is_stand_in ? lock_stand_in : lock_daemon)(daemon->for_writer, error))
        return false;
    if (is_new)
        log_line("created a new, empty database");
    daemon->for_loop = db_open(db_path(daemon->for_writer), DB_READ, note_long_wait, error);
    if (daemon->for_loop)
        db_set_patience(daemon->for_loop, READ_PATIENCE_MS);
    return daemon->for_loop;
}

int daemon_run(const struct daemon_settings *settings)
{
    /* Both come back as errors from write(), which is where they are handled. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct daemon *daemon = memory_zeroed(1, sizeof *daemon);
    daemon->settings = settings;
    bool is_stand_in = daemon->is_stand_in = settings->stand_in_for.count > 0;
    struct error error;
    bool served = open_database(daemon, &error) && open_loop(daemon, &error);
    if (served) {
        served = serve(daemon, &error);
        close_loop(daemon);
    }
    /* The writer's connection goes last: it alone knows whether the file is still ours to tidy. */
    server_free(daemon->page);
    server_free(daemon->site);
    db_close(daemon->for_loop);
    db_close(daemon->for_writer);

    /* A stand-in's status is about itself alone: whoever started it looks at the batches. */
    int status =
        daemon->failed || (settings->drain && !is_stand_in && daemon->dispatcher.a_batch_failed);
    free(daemon);
    if (!served && is_stand_in && error.kind == ERROR_BUSY)
        return EXIT_SUCCESS;
    if (!served) {
        log_line("cannot start: %s", error.text);
        return error_exit_status(&error);
    }
    log_line("stopped");
    return status;
}
