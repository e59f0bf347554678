/* HTTP, by libmicrohttpd, with a thread for each connection. What is served, and to whom, is for a
 * service to say. */
#ifndef DAEMON_HTTP_SERVER_H
#define DAEMON_HTTP_SERVER_H

#include "daemon/http/address.h"
#include "daemon/web/route.h"

/* One request, and its answer. */
struct exchange {
    struct api_request request;
    bool writes;        /* POST, and not GET or HEAD */
    size_t size;        /* that its body is to have, or SIZE_MAX if it does not say */
    struct buffer body; /* once it has come */

    int status;       /* 0 until it is answered */
    const char *type; /* NULL for JSON */
    struct json answer;

    bool is_welcome; /* so its connection does not make way for others */
    void *own;       /* the service's */
};

/* NULL if there is none. */
const char *exchange_header(const struct exchange *exchange, const char *name);

void exchange_refuse(struct exchange *exchange, int status, const char *reason);

/* Any number of threads call these at once. */
struct service {
    unsigned most_connections;
    bool hides_referrer; /* which also makes some browsers hide the Origin */

    /* A refused body is left unread, and the connection closed, which may lose the answer on its
     * way. So one up to this size is read and dropped. */
    size_t most_dropped;

    /* Sees the headers, and may answer. It must refuse a body that is too large to hold. */
    void (*admit)(void *context, struct exchange *exchange);

    /* If it has not answered, and all of the body has come. */
    void (*answer)(void *context, struct exchange *exchange);

    /* Whatever happened after admit(). May be NULL. */
    void (*end)(void *context, struct exchange *exchange);

    void (*free)(void *context);
};

struct server_settings {
    struct address address;
    const char *certificate, *key; /* paths of PEM files, or NULL for plain HTTP */
};

/* Takes over the context, even if it fails and returns NULL. It raises `stop` when it is stopped.
 */
struct server *server_start(const struct server_settings *settings, const struct service *service,
                            void *context, atomic_bool *stop, struct error *error);

/* Such as http://127.0.0.1:8080/ */
const char *server_url(const struct server *server);

/* These accept NULL. Patrol it every second or oftener. Stop it before the writer finishes, and
 * free it after. */
void server_patrol(struct server *server);
void server_stop(struct server *server);
void server_free(struct server *server);

#endif
