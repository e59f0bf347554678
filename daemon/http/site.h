/* The entrants' site, for anyone who can reach it. This guards the door: it finds whose key a
 * request has, and bounds what that player may have under way. */
#ifndef DAEMON_HTTP_SITE_H
#define DAEMON_HTTP_SITE_H

#include "daemon/http/server.h"

/* Logs its address. Returns NULL on failure. */
struct server *site_serve(const char *db_path, const struct server_settings *settings,
                          struct error *error);

#endif
