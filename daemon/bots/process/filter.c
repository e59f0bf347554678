#include "daemon/bots/process/filter.h"

#include "engine/base/words.h"

#include <errno.h>
#include <sched.h>
#include <seccomp.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define FORBIDDEN                                                                                  \
    "ptrace process_vm_readv process_vm_writev pidfd_getfd bpf perf_event_open userfaultfd"        \
    " keyctl add_key request_key unshare setns"                                                    \
    " mount umount umount2 pivot_root chroot open_tree move_mount fsopen fsconfig fsmount fspick"  \
    " mount_setattr open_by_handle_at"                                                             \
    " init_module finit_module delete_module kexec_load kexec_file_load syslog"

/* Runtimes try these first, and do without them on a kernel that has none. The flags of clone3 lie
 * in memory, which a filter cannot read. */
#define ABSENT "io_uring_setup io_uring_enter io_uring_register clone3"

/* An older libseccomp may not know every name. Returns 0, or a negative errno. */
static int add_calls(scmp_filter_ctx filter, uint32_t action, const char *names)
{
    struct words calls = {0};
    words_split(&calls, names);
    int status = 0;
    for (size_t i = 0; status == 0 && i < calls.count; i++) {
        int number = seccomp_syscall_resolve_name(calls.items[i]);
        if (number != __NR_SCMP_ERROR)
            status = seccomp_rule_add(filter, action, number, 0);
    }
    words_destroy(&calls);
    return status;
}

static int add_rules(scmp_filter_ctx filter)
{
    static const unsigned namespaces[] = {CLONE_NEWUSER, CLONE_NEWNS,  CLONE_NEWPID,   CLONE_NEWNET,
                                          CLONE_NEWIPC,  CLONE_NEWUTS, CLONE_NEWCGROUP};
    int status = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    if (status == 0 && seccomp_arch_native() == SCMP_ARCH_X86_64)
        status = seccomp_arch_add(filter, SCMP_ARCH_X86);
    for (size_t i = 0; status == 0 && i < sizeof namespaces / sizeof *namespaces; i++)
        status = seccomp_rule_add(filter, SCMP_ACT_KILL_PROCESS, SCMP_SYS(clone), 1,
                                  SCMP_A0(SCMP_CMP_MASKED_EQ, namespaces[i], namespaces[i]));
    if (status == 0)
        status = add_calls(filter, SCMP_ACT_KILL_PROCESS, FORBIDDEN);
    return status ? status : add_calls(filter, SCMP_ACT_ERRNO(ENOSYS), ABSENT);
}

int filter_compile(struct error *error)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int status = filter ? add_rules(filter) : -ENOMEM;
    int fd = memfd_create("filter", MFD_CLOEXEC);
    if (status == 0)
        status = fd < 0 ? -errno : seccomp_export_bpf(filter, fd);
    seccomp_release(filter);
    if (status == 0)
        return fd;
    if (fd >= 0)
        close(fd);
    error_set(error, ERROR_FAILED, "cannot make its filter of system calls: %s", strerror(-status));
    return -1;
}
