/* Whom a sandboxed program runs as. The kernel counts processes by user, and never counts root's.
 * So under root each program becomes a user that no other is; else it keeps ours. */
#ifndef DAEMON_BOTS_PROCESS_USER_H
#define DAEMON_BOTS_PROCESS_USER_H

#include "engine/base/words.h"

#include <stdbool.h>
#include <sys/types.h>

#define USER_NAME "bot"

/* In a reaper. Under root it is the group's id too. */
uid_t user_id(void);
gid_t user_group_id(void);

/* Where root gives up its rights before bubblewrap starts, that could not reach a folder under one
 * of root's own. So those that it needs are first mounted where anyone can, out of others' sight.
 */
struct user_stage {
    struct words folders, places;
};

/* Returns the path at which bubblewrap will find the folder. */
const char *user_stage_add(struct user_stage *stage, const char *folder);
void user_stage_destroy(struct user_stage *stage);

/* Between vfork() and exec: mounts them, and becomes the user. Sets errno if it fails. */
bool user_leave_root(const struct user_stage *stage, uid_t id);

#endif
