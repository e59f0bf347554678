#include "daemon/http/organiser.h"

#include "daemon/log.h"
#include "daemon/web/api.h"
#include "daemon/web/page.h"
#include "daemon/web/play.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_BODY_BYTES = 1024, MOST_CONNECTIONS = 128, PATIENCE_MS = 500 };

struct organiser {
    pthread_mutex_t mutex; /* one request is answered at a time */
    struct db *db;
    struct play *play;
    atomic_bool stop;
};

/* Another site's page can reach us by pointing its own name at 127.0.0.1, but then says that name.
 * Any port will do, since a tunnel may change it. */
static bool is_own_host(const char *host)
{
    size_t size = strcspn(host, ":");
    const char *port = host + size + (host[size] == ':');
    return size == strlen("localhost") && port[strspn(port, "0123456789")] == '\0' &&
           (strncasecmp(host, "localhost", size) == 0 || strncmp(host, "127.0.0.1", size) == 0);
}

/* Browsers always name the origin of a write; other programs need not. */
static bool is_own_origin(const char *origin, const char *host)
{
    static const char scheme[] = "http://";
    return !origin || (strncmp(origin, scheme, strlen(scheme)) == 0 &&
                       strcasecmp(origin + strlen(scheme), host) == 0);
}

static void admit(void *context, struct exchange *exchange)
{
    (void)context;
    const char *host = exchange_header(exchange, "Host");
    if (!host || !is_own_host(host))
        exchange_refuse(exchange, API_FORBIDDEN, "the Host must be 127.0.0.1 or localhost");
    else if (exchange->writes && !is_own_origin(exchange_header(exchange, "Origin"), host))
        exchange_refuse(exchange, API_FORBIDDEN, "another site's page may not write here");
    else if (exchange->size > MOST_BODY_BYTES)
        exchange_refuse(exchange, API_TOO_LARGE, "the request is too large");
    else
        exchange->is_welcome = true;
}

/* Parameters come in the query, and a body is ignored. */
static void answer(void *context, struct exchange *exchange)
{
    struct organiser *organiser = context;
    const struct api_request *request = &exchange->request;
    if (!exchange->writes && (exchange->type = page_file(request->path, &exchange->answer.text))) {
        exchange->status = API_OK;
        return;
    }
    pthread_mutex_lock(&organiser->mutex);
    if (exchange->writes || play_has_route(request->path, exchange->writes)) {
        exchange->status =
            play_answer(organiser->play, request, exchange->writes, &exchange->answer);
    } else {
        /* The answer is whole before any is sent, so a slow client cannot pin the WAL. */
        db_begin_read(organiser->db);
        exchange->status = api_get(organiser->db, request, &exchange->answer);
        db_rollback(organiser->db);
    }
    pthread_mutex_unlock(&organiser->mutex);
}

static void send_to_writer(void *writer, struct human_match *played)
{
    struct task *task = memory_zeroed(1, sizeof *task);
    task->kind = TASK_HUMAN;
    task->priority = INT64_MAX;
    task->alone = true;
    task->human = played;
    channel_add(writer, task);
}

static void free_organiser(void *context)
{
    struct organiser *organiser = context;
    play_free(organiser->play);
    db_close(organiser->db);
    pthread_mutex_destroy(&organiser->mutex);
    free(organiser);
}

struct server *organiser_serve(const char *db_path, const struct server_settings *settings,
                               struct channel *writer, struct error *error)
{
    static const struct service service = {.most_connections = MOST_CONNECTIONS,
                                           .admit = admit,
                                           .answer = answer,
                                           .free = free_organiser};
    struct db *db = db_open(db_path, DB_READ, NULL, error);
    if (!db)
        return NULL;
    struct organiser *organiser = memory_zeroed(1, sizeof *organiser);
    pthread_mutex_init(&organiser->mutex, NULL);
    organiser->db = db;
    organiser->play = play_new(send_to_writer, writer);
    db_set_patience(db, PATIENCE_MS);
    db_set_stop(db, &organiser->stop);
    struct server *server = server_start(settings, &service, organiser, &organiser->stop, error);
    if (server)
        log_line("serving %s", server_url(server));
    return server;
}
