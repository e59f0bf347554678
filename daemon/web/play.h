/* The routes by which a person plays a built-in (docs/reference/routes.md). For one thread at a
 * time.
 *
 * The opponent's throw is chosen before the person's is asked for, from a seed that is never shown.
 * Matches in progress live in memory only. */
#ifndef DAEMON_WEB_PLAY_H
#define DAEMON_WEB_PLAY_H

#include "daemon/web/api.h"
#include "schema/results/human.h"

/* `store` is to see to human_store(), on any thread; the match stays valid until then. */
struct play *play_new(void (*store)(void *context, struct human_match *played), void *context);
void play_free(struct play *play);

/* `writes` tells a POST from a GET. */
bool play_has_route(const char *path, bool writes);

/* As api_get(), for these routes. */
int play_answer(struct play *play, const struct api_request *request, bool writes,
                struct json *json);

#endif
