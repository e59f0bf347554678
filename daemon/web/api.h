/* The JSON routes that read (docs/reference/routes.md). They know nothing of HTTP but its status
 * codes, so a report is written from the same answers. */
#ifndef DAEMON_WEB_API_H
#define DAEMON_WEB_API_H

#include "daemon/web/route.h"

/* Puts one JSON value in an empty `json`, and returns the status. Within a read transaction. */
int api_get(struct db *db, const struct api_request *request, struct json *json);

#endif
