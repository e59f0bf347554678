/* The organiser's page, for whoever is on this machine. This guards the door; what it serves is
 * daemon/web's. */
#ifndef DAEMON_HTTP_ORGANISER_H
#define DAEMON_HTTP_ORGANISER_H

#include "daemon/http/server.h"
#include "daemon/task.h"

/* Logs its address. People's finished matches go to `writer`. Returns NULL on failure. */
struct server *organiser_serve(const char *db_path, const struct server_settings *settings,
                               struct channel *writer, struct error *error);

#endif
