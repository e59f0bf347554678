#include "daemon/http/server.h"

#include "daemon/bots/files/tree.h"
#include "daemon/http/lobby.h"
#include "schema/db/clock.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#define CROWDED_SECONDS 0.005 /* between tries for room */

enum {
    CONNECTION_BYTES = 32768, /* bounds the request line and headers */
    MOST_PEM_BYTES = 1 << 20,
};

struct server {
    struct MHD_Daemon *daemon;
    const struct service *service;
    void *context;
    atomic_bool *stop;
    struct lobby *lobby;
    struct buffer certificate, key;
    char *url;
};

static const char *find_parameter(void *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *exchange_header(const struct exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->request.context, MHD_HEADER_KIND, name);
}

void exchange_refuse(struct exchange *exchange, int status, const char *reason)
{
    exchange->status = api_error(&exchange->answer, status, reason);
}

/* While this waits, nothing more is accepted, and newcomers queue in the kernel. */
static void on_connection(void *context, struct MHD_Connection *connection, void **guest,
                          enum MHD_ConnectionNotificationCode event)
{
    struct server *server = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        while (!(*guest = lobby_enter(server->lobby, fd, clock_seconds())) && !*server->stop)
            clock_sleep(CROWDED_SECONDS);
    } else if (*guest) {
        lobby_leave(server->lobby, *guest);
    }
}

static struct guest *guest_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void note(struct server *server, const struct exchange *exchange, enum guest_state state)
{
    lobby_note(server->lobby, guest_of(exchange->request.context),
               state == GUEST_BUSY && !exchange->is_welcome ? GUEST_IDLE : state,
               exchange->answer.text.size, clock_seconds());
}

static enum MHD_Result respond(struct server *server, struct exchange *exchange)
{
    static const char *const headers[][2] = {
        {"Cache-Control", "no-store"},
        {"X-Content-Type-Options", "nosniff"},

        {"Content-Security-Policy",
         "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"},
    };
    note(server, exchange, GUEST_BUSY);
    const struct buffer *text = &exchange->answer.text;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(text->size, text->bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type",
                            exchange->type ? exchange->type : "application/json");
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    if (server->service->hides_referrer)
        MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    if (exchange->status == API_NO_KEY)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    enum MHD_Result result =
        MHD_queue_response(exchange->request.context, (unsigned)exchange->status, response);
    MHD_destroy_response(response);
    return result;
}

static struct exchange *admit(struct server *server, struct MHD_Connection *connection,
                              const char *path, const char *method)
{
    struct exchange *exchange = memory_zeroed(1, sizeof *exchange);
    exchange->request = (struct api_request){path, find_parameter, connection, server->stop};
    exchange->writes = strcmp(method, "POST") == 0;
    const char *length = exchange_header(exchange, "Content-Length");
    exchange->size = exchange_header(exchange, "Transfer-Encoding") ? SIZE_MAX
                     : length                                       ? strtoul(length, NULL, 10)
                                                                    : 0;
    note(server, exchange, GUEST_KNOCKING);
    if (exchange->writes || strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0)
        server->service->admit(server->context, exchange);
    else
        exchange_refuse(exchange, API_WRONG_METHOD, "only GET and POST are served");
    note(server, exchange, GUEST_BUSY);
    return exchange;
}

/* Called once with the headers, then for each piece of the body, and once more at its end. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_size, void **state)
{
    (void)version;
    struct server *server = context;
    struct exchange *exchange = *state;
    if (!guest_of(connection))
        return MHD_NO;
    if (!exchange) {
        *state = exchange = admit(server, connection, path, method);
        return exchange->status && exchange->size > server->service->most_dropped
                   ? respond(server, exchange)
                   : MHD_YES;
    }
    if (*piece_size > 0) {
        lobby_credit(server->lobby, guest_of(connection), *piece_size, clock_seconds());
        if (!exchange->status)
            buffer_add(&exchange->body, piece, *piece_size);
        *piece_size = 0;
        return exchange->body.size <= exchange->size ? MHD_YES : MHD_NO;
    }
    if (!exchange->status) {
        note(server, exchange, GUEST_WAITING);
        server->service->answer(server->context, exchange);
    }
    return respond(server, exchange);
}

static void on_end(void *context, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode how)
{
    (void)how;
    struct server *server = context;
    struct exchange *exchange = *state;
    if (!exchange)
        return;
    if (server->service->end)
        server->service->end(server->context, exchange);
    lobby_note(server->lobby, guest_of(connection), GUEST_IDLE, 0, clock_seconds());
    buffer_destroy(&exchange->body);
    json_destroy(&exchange->answer);
    free(exchange);
    *state = NULL;
}

static bool read_pem(const char *path, struct buffer *pem, struct error *error)
{
    return !path || tree_read_file(path, MOST_PEM_BYTES, pem) ||
           error_refuse(error, "cannot read %s: %s", path, strerror(errno));
}

static bool start(struct server *server, const struct server_settings *settings,
                  struct error *error)
{
    struct address address = settings->address;
    bool is_secure = settings->certificate;
    if (!read_pem(settings->certificate, &server->certificate, error) ||
        !read_pem(settings->key, &server->key, error))
        return false;
    int fd = address_listen(&address, error);
    if (fd < 0)
        return false;
    server->url =
        memory_format("%s://%s/", is_secure ? "https" : "http", address_spell(&address).text);
    struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, server->certificate.bytes},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, server->key.bytes},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, (char[]){"NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"}},
        {MHD_OPTION_END, 0, NULL},
    };
    /* The library drops a newcomer beyond its limit, which counts those that are shut until their
     * threads end. A whole lobby may make way at once, while one more waits for room. */
    unsigned limit = 2 * server->service->most_connections + 1;
    /* clang-format off */
    server->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC | (is_secure ? MHD_USE_TLS : 0),
        0, NULL, NULL, handle, server,
        MHD_OPTION_LISTEN_SOCKET, fd,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_LIMIT, limit,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_end, server,
        MHD_OPTION_ARRAY, is_secure ? tls : &tls[COUNT_OF(tls) - 1],
        MHD_OPTION_END);
    /* clang-format on */
    if (!server->daemon && is_secure)
        return error_refuse(error,
                            "%s and %s must be a certificate and its key, in PEM, with no password",
                            settings->certificate, settings->key);
    return server->daemon || error_fail(error, "cannot start the web server");
}

struct server *server_start(const struct server_settings *settings, const struct service *service,
                            void *context, atomic_bool *stop, struct error *error)
{
    struct server *server = memory_zeroed(1, sizeof *server);
    *server = (struct server){.service = service,
                              .context = context,
                              .stop = stop,
                              .lobby = lobby_new(service->most_connections)};
    if (start(server, settings, error))
        return server;
    server_free(server);
    return NULL;
}

const char *server_url(const struct server *server)
{
    return server->url;
}

void server_patrol(struct server *server)
{
    if (server)
        lobby_patrol(server->lobby, clock_seconds());
}

void server_stop(struct server *server)
{
    if (!server)
        return;
    *server->stop = true;
    MHD_stop_daemon(server->daemon);
}

void server_free(struct server *server)
{
    if (!server)
        return;
    server->service->free(server->context);
    lobby_free(server->lobby);
    buffer_destroy(&server->certificate);
    buffer_destroy(&server->key);
    free(server->url);
    free(server);
}
