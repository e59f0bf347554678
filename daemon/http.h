/* The web server: one thread of libmicrohttpd's, on 127.0.0.1, with its own reading connection. It
 * guards the door; what it serves is daemon/web's. */
#ifndef DAEMON_HTTP_H
#define DAEMON_HTTP_H

#include "daemon/task.h"

/* Logs its address. People's finished matches go to `writer`. Returns NULL on failure. */
struct http *http_start(const char *db_path, int port, struct channel *writer, struct error *error);

/* These accept NULL. Stop it before the writer finishes, and free it after. */
void http_stop(struct http *http);
void http_free(struct http *http);

#endif
