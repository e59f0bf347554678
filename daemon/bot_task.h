/* Playing a task that is a match with a bot: joins a batch's settings to the daemon's. */
#ifndef DAEMON_BOT_TASK_H
#define DAEMON_BOT_TASK_H

#include "daemon/bots/bot_match.h"
#include "daemon/task.h"

struct bot_settings {
    const char *folder; /* may be NULL */
    const char *db_path;
    struct bot_limits limits;
    struct bot_sandbox sandbox;
    bool runs_submissions;
};

/* `done` gets the task as its context. */
void bot_task_start(struct task *task, uv_loop_t *loop, const struct bot_settings *settings,
                    struct bot_cache *cache, bot_match_done *done);

/* The same for the probe of a version that has passed its check of throws: a short match that is
 * the same for every version of the league, and shows only how this one plays. */
void bot_task_probe(struct task *task, uv_loop_t *loop, const struct bot_settings *settings,
                    struct bot_cache *cache, bot_match_done *done);

#endif
