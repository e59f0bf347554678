#include "daemon/http.h"

#include "daemon/log.h"
#include "daemon/web/api.h"
#include "daemon/web/page.h"
#include "daemon/web/play.h"

#include <arpa/inet.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define JSON_TYPE "application/json"

enum {
    MOST_BODY_BYTES = 1024,
    CONNECTION_BYTES = 32768, /* bounds the request line and headers */
    MOST_CONNECTIONS = 128,
    IDLE_SECONDS = 30,
    PATIENCE_MS = 500,
};

struct http {
    struct MHD_Daemon *server;
    struct db *db;
    struct play *play;
    atomic_bool stop;

    /* Those that we have not shut, the longest idle first. Only the server's thread uses them. */
    struct MHD_Connection *connections[MOST_CONNECTIONS];
    size_t connection_count;
};

static bool forget_connection(struct http *http, const struct MHD_Connection *connection)
{
    size_t kept = 0;
    for (size_t i = 0; i < http->connection_count; i++)
        if (http->connections[i] != connection)
            http->connections[kept++] = http->connections[i];
    bool was_known = kept < http->connection_count;
    http->connection_count = kept;
    return was_known;
}

/* Whether a request's headers have all come, and the server has yet to read them. */
static bool has_request_waiting(int fd)
{
    char unread[CONNECTION_BYTES];
    ssize_t size = recv(fd, unread, sizeof unread, MSG_PEEK | MSG_DONTWAIT);
    return size > 0 && memmem(unread, (size_t)size, "\r\n\r\n", 4);
}

/* Puts a connection last in line. If no place is left for a newcomer, shuts the one that has been
 * idle longest, and the server then closes it. If none is idle, their requests bring us back. */
static void note_activity(struct http *http, struct MHD_Connection *connection)
{
    if (http->connection_count < MOST_CONNECTIONS)
        http->connections[http->connection_count++] = connection;
    for (size_t i = 0; http->connection_count == MOST_CONNECTIONS && i + 1 < MOST_CONNECTIONS;
         i++) {
        struct MHD_Connection *other = http->connections[i];
        int fd = MHD_get_connection_info(other, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        if (!has_request_waiting(fd)) {
            shutdown(fd, SHUT_RDWR);
            forget_connection(http, other);
        }
    }
}

static void on_connection(void *http, struct MHD_Connection *connection, void **unused,
                          enum MHD_ConnectionNotificationCode event)
{
    (void)unused;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        note_activity(http, connection);
    else
        forget_connection(http, connection);
}

/* Frees the body. */
static enum MHD_Result respond(struct MHD_Connection *connection, int status, const char *type,
                               struct buffer *body)
{
    static const char *const headers[][2] = {
        {"Cache-Control", "no-store"},
        {"X-Content-Type-Options", "nosniff"},
        {"Content-Security-Policy",
         "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"},
    };
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body->size, body->bytes, MHD_RESPMEM_MUST_COPY);
    buffer_destroy(body);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", type);
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    enum MHD_Result result = MHD_queue_response(connection, (unsigned)status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, int status, const char *reason)
{
    struct json json = {0};
    return respond(connection, api_error(&json, status, reason), JSON_TYPE, &json.text);
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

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

static bool has_large_body(struct MHD_Connection *connection)
{
    const char *length = header(connection, "Content-Length");
    return header(connection, "Transfer-Encoding") ||
           (length && strtoull(length, NULL, 10) > MOST_BODY_BYTES);
}

static const char *find_parameter(void *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

static enum MHD_Result route(struct http *http, struct MHD_Connection *connection, const char *path,
                             bool writes)
{
    struct api_request request = {path, find_parameter, connection, &http->stop};
    struct buffer file = {0};
    const char *type = writes ? NULL : page_file(path, &file);
    if (type)
        return respond(connection, MHD_HTTP_OK, type, &file);

    struct json json = {0};
    int status;
    if (writes || play_has_route(path, writes)) {
        status = play_answer(http->play, &request, writes, &json);
    } else {
        /* The answer is whole before any is sent, so a slow client cannot pin the WAL. */
        db_begin_read(http->db);
        status = api_get(http->db, &request, &json);
        db_rollback(http->db);
    }
    return respond(connection, status, JSON_TYPE, &json.text);
}

/* Called once with the headers, then for each piece of the body, and once more at its end. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **admitted)
{
    (void)version;
    (void)body;
    if (forget_connection(context, connection))
        note_activity(context, connection);
    bool writes = strcmp(method, "POST") == 0;
    if (*admitted && *body_size == 0)
        return route(context, connection, path, writes);
    if (*admitted) {
        *body_size = 0; /* parameters come in the query */
        return MHD_YES;
    }
    const char *host = header(connection, "Host");
    if (!host || !is_own_host(host))
        return refuse(connection, MHD_HTTP_FORBIDDEN, "the Host must be 127.0.0.1 or localhost");
    if (!writes && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "only GET and POST are served");
    if (writes && !is_own_origin(header(connection, "Origin"), host))
        return refuse(connection, MHD_HTTP_FORBIDDEN, "another site's page may not write here");
    if (has_large_body(connection))
        return refuse(connection, MHD_HTTP_CONTENT_TOO_LARGE, "the request is too large");
    *admitted = context;
    return MHD_YES;
}

/* Our own socket, because libmicrohttpd would not say why it could not listen. */
static int listen_on(int *port, struct error *error)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, (struct sockaddr *)&address, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return fd;
    }
    error_set(error, ERROR_FAILED, "cannot listen on 127.0.0.1:%d: %s; --http 0 picks a free port",
              *port, strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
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

struct http *http_start(const char *db_path, int port, struct channel *writer, struct error *error)
{
    struct http *http = memory_zeroed(1, sizeof *http);
    http->play = play_new(send_to_writer, writer);
    http->db = db_open(db_path, DB_READ, NULL, error);
    int fd = http->db ? listen_on(&port, error) : -1;
    if (fd >= 0) {
        db_set_patience(http->db, PATIENCE_MS);
        db_set_stop(http->db, &http->stop);
        http->server = MHD_start_daemon(
            MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, handle, http,
            MHD_OPTION_LISTEN_SOCKET, fd, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
            (size_t)CONNECTION_BYTES, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_NOTIFY_CONNECTION,
            on_connection, http, MHD_OPTION_END);
        if (!http->server)
            error_set(error, ERROR_FAILED, "cannot start the web server");
    }
    if (!http->server) {
        http_free(http);
        return NULL;
    }
    log_line("serving http://127.0.0.1:%d/", port);
    return http;
}

void http_stop(struct http *http)
{
    if (!http)
        return;
    http->stop = true;
    MHD_stop_daemon(http->server);
}

void http_free(struct http *http)
{
    if (!http)
        return;
    play_free(http->play);
    db_close(http->db);
    free(http);
}
