#include "daemon/bots/process/user.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Every system has it, and nothing that we need lies in it. */
#define STAGE "/sys"

enum { FIRST_USER = 0x70000000 }; /* of a range that no system gives out */

uid_t user_id(void)
{
    return getuid() == 0 ? FIRST_USER + (uid_t)getpid() : getuid();
}

gid_t user_group_id(void)
{
    return getuid() == 0 ? user_id() : getgid();
}

const char *user_stage_add(struct user_stage *stage, const char *folder)
{
    words_add(&stage->folders, folder);
    words_format(&stage->places, STAGE "/%zu", stage->places.count);
    return stage->places.items[stage->places.count - 1];
}

void user_stage_destroy(struct user_stage *stage)
{
    words_destroy(&stage->folders);
    words_destroy(&stage->places);
}

static bool set_stage(const struct user_stage *stage)
{
    bool is_set = unshare(CLONE_NEWNS) == 0 &&
                  mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) == 0 &&
                  mount("stage", STAGE, "tmpfs", 0, "mode=0755") == 0;
    for (size_t i = 0; is_set && i < stage->folders.count; i++)
        is_set = mkdir(stage->places.items[i], 0755) == 0 &&
                 mount(stage->folders.items[i], stage->places.items[i], NULL, MS_BIND | MS_REC,
                       NULL) == 0;
    return is_set;
}

/* The C library's wrappers would try to change the threads of the parent, whose memory this is. */
bool user_leave_root(const struct user_stage *stage, uid_t id)
{
    return (stage->folders.count == 0 || set_stage(stage)) &&
           syscall(SYS_setgroups, 0, NULL) == 0 && syscall(SYS_setresgid, id, id, id) == 0 &&
           syscall(SYS_setresuid, id, id, id) == 0;
}
