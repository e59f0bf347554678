#include "daemon/bots/process/sandbox.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/family.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"
#define HOME "/tmp/bot"

/* Not all of /etc, which holds the service's bots. */
#define SYSTEM_FILES "{/usr,/bin,/sbin,/lib,/lib32,/lib64,/etc/{alternatives,ld.so.cache,java*}}"

enum {
    MB = 1 << 20,
    PAGE = 4096,
    OWN_PROCESSES = 2,     /* bubblewrap, outside and inside */
    SPARE_MAPPED_MB = 512, /* runtimes map stacks and heaps that they never touch */
    SPARE_DISK_MB = 8,
    FIRST_USER = 0x70000000, /* of a range that no system gives out */
};

bool sandbox_configure(const struct bot_sandbox *sandbox, struct launch *launch,
                       struct error *error)
{
    launch->settings.sandboxed = sandbox->enabled;
    for (char *const *folder = sandbox->allowed; sandbox->enabled && folder && *folder; folder++) {
        char path[PATH_MAX];
        if (!realpath(*folder, path))
            return error_refuse(error, "--sandbox-allow %s: %s", *folder, strerror(errno));
        words_add(&launch->allowed, path);
    }
    return true;
}

static char *search_path(const struct launch *launch)
{
    if (!launch->settings.sandboxed)
        return memory_copy_text(getenv("PATH") ? getenv("PATH") : SYSTEM_PATH);
    struct buffer path = {0};
    for (size_t i = 0; i < launch->allowed.count; i++)
        buffer_format(&path, "%s/bin:", launch->allowed.items[i]);
    buffer_add_text(&path, SYSTEM_PATH);
    return path.bytes;
}

static bool is_under(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

static bool can_run(const struct launch *launch, const char *path)
{
    char real[PATH_MAX];
    if (*path != '/' || access(path, X_OK) != 0 || !realpath(path, real))
        return false;
    bool is_seen = !launch->settings.sandboxed || is_under(real, "/usr") || is_under(real, "/bin");
    for (size_t i = 0; i < launch->allowed.count; i++)
        is_seen |= is_under(real, launch->allowed.items[i]);
    return is_seen;
}

char *sandbox_find_program(const struct launch *launch, const char *name)
{
    char *folders = search_path(launch), *rest = folders, *found = NULL;
    while (rest && !found) {
        char *path = memory_format("%s/%s", strsep(&rest, ":"), name);
        if (can_run(launch, path))
            found = path;
        else
            free(path);
    }
    free(folders);
    return found;
}

void sandbox_explain(const char *cause, struct error *error)
{
    error_set(error, ERROR_FAILED,
              "the sandbox cannot start: %s. It needs the package bubblewrap, and a machine that "
              "lets it make namespaces: see the sysctl user.max_user_namespaces, on Ubuntu "
              "kernel.apparmor_restrict_unprivileged_userns, and a container's or service's limits",
              cause);
}

void sandbox_guess_cap(const struct launch *launch, const char *last_words, struct buffer *out)
{
    if (strstr(last_words, "MemoryError") || strstr(last_words, "bad_alloc") ||
        strcasestr(last_words, "out of memory") || strstr(last_words, "allocate memory") ||
        strstr(last_words, "memory allocation"))
        buffer_format(out, " (it may use %d MB of memory)", launch->settings.memory_mb);
    else if (strcasestr(last_words, "no space left") || strstr(last_words, "File too large"))
        buffer_format(out, " (it may use %d MB of disk)", SANDBOX_DISK_MB);
    else if (strstr(last_words, "temporarily unavailable") || strstr(last_words, "Cannot fork"))
        buffer_format(out, " (it may use %d processes and threads)", SANDBOX_MOST_THREADS);
}

static void add_option(struct words *command, const char *option, const char *from, const char *to)
{
    words_add(command, option);
    words_add(command, from);
    words_add(command, to);
}

static void show_system(struct words *command)
{
    glob_t found;
    if (glob(SYSTEM_FILES, GLOB_BRACE, NULL, &found) == 0) {
        for (char **path = found.gl_pathv; *path; path++) {
            char target[PATH_MAX] = {0};
            if (readlink(*path, target, sizeof target - 1) > 0)
                add_option(command, "--symlink", target, *path);
            else
                add_option(command, "--ro-bind", *path, *path);
        }
    }
    globfree(&found);
    /* Its own /dev would be a second place to write, with no cap. */
    words_split(command,
                "--proc /proc --dev-bind /dev/null /dev/null --dev-bind /dev/zero /dev/zero"
                " --dev-bind /dev/urandom /dev/urandom --symlink urandom /dev/random"
                " --symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin"
                " --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr --symlink /tmp /dev/shm");
}

/* Bubblewrap copies from descriptors, so the sandbox never sees the folder that they are in. */
static bool copy_files(struct sandbox *sandbox, const struct tree *tree, struct error *error)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < 2 * PROGRAM_MOST_FILES) {
        files.rlim_cur = MINIMUM(files.rlim_max, 2 * PROGRAM_MOST_FILES);
        setrlimit(RLIMIT_NOFILE, &files);
    }
    struct words *command = &sandbox->command;
    sandbox->files = memory_zeroed(tree->count + 1, sizeof *sandbox->files);
    for (size_t i = 0; i < tree->count; i++) {
        const struct tree_entry *entry = &tree->entries[i];
        words_split(command, entry->is_folder || entry->is_executable ? "--perms 0777" : "");
        words_add(command, entry->is_folder ? "--dir" : "--file");
        if (!entry->is_folder) {
            int fd = open(entry->path, O_RDONLY);
            if (fd < 0)
                return error_fail(error, "cannot read %s: %s", entry->path, strerror(errno));
            sandbox->files[sandbox->file_count++] = fd;
            words_format(command, "%d", fd);
        }
        words_format(command, HOME "/%s", entry->name);
    }
    return true;
}

/* All that it can write to is one tmpfs. Only a compiler is given the real folder. */
static bool give_disk(struct sandbox *sandbox, const struct launch *launch, struct error *error)
{
    struct words *command = &sandbox->command;
    struct tree tree = {0};
    bool listed = !launch->settings.in_copy || tree_list(launch->folder, TREE_BUILD, &tree, error);
    sandbox->disk_bytes = (int64_t)SANDBOX_DISK_MB * MB + tree.bytes + (int64_t)tree.count * PAGE;
    if (launch->settings.sizes_tmpfs) {
        words_add(command, "--size");
        words_format(command, "%" PRId64, sandbox->disk_bytes + SPARE_DISK_MB * MB);
    }
    words_split(command, "--perms 0777 --tmpfs /tmp --perms 0777 --dir " HOME);
    if (launch->folder && !launch->settings.in_copy)
        add_option(command, "--bind", launch->folder, HOME);
    bool copied = listed && copy_files(sandbox, &tree, error);
    tree_destroy(&tree);
    return copied;
}

/* The kernel counts processes by user and user namespace, and never counts root's. So the limits
 * are set inside, and root's bot becomes a user that no other bot is. */
static void add_limits(struct sandbox *sandbox)
{
    struct words *command = &sandbox->command;
    if (getuid() == 0) {
        words_split(command, "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
                             " /usr/bin/setpriv --clear-groups --inh-caps=-setuid,-setgid");
        words_format(command, "--reuid=%d", FIRST_USER + getpid());
        words_format(command, "--regid=%d", FIRST_USER + getpid());
    } else {
        words_add(command, "--unshare-user");
    }
    words_split(command, "/usr/bin/prlimit --core=0");
    words_format(command, "--nproc=%d", 2 * SANDBOX_MOST_THREADS);
    words_format(command, "--data=%" PRId64, sandbox->memory_bytes + SPARE_MAPPED_MB * MB);
    words_format(command, "--fsize=%" PRId64, sandbox->disk_bytes + SPARE_DISK_MB * MB);
    words_add(command, "--");
}

bool sandbox_open(struct sandbox *sandbox, const struct launch *launch, int status_fd,
                  struct error *error)
{
    struct words *command = &sandbox->command;
    char *bubblewrap = sandbox_find_program(&(struct launch){0}, "bwrap");
    if (!bubblewrap)
        return error_fail(error, "bwrap is not installed");
    words_add(command, bubblewrap);
    free(bubblewrap);
    words_split(command, "--unshare-pid --unshare-net --unshare-ipc --unshare-uts --new-session"
                         " --die-with-parent --json-status-fd");
    words_format(command, "%d", status_fd);
    words_split(command, "--dir /etc --dir /dev");
    show_system(command);
    if (!give_disk(sandbox, launch, error))
        return false;
    for (size_t i = 0; i < launch->allowed.count; i++) {
        const char *folder = launch->allowed.items[i];
        words_add(command, "--dir"); /* or the folders above it would be root's alone */
        words_format(command, "%.*s", (int)(basename(folder) - folder), folder);
        add_option(command, "--ro-bind", folder, folder);
    }
    words_split(command, "--remount-ro / --chdir " HOME);
    sandbox->memory_bytes = (int64_t)launch->settings.memory_mb * MB;
    add_limits(sandbox);
    words_add_all(command, launch->command.items);

    char *path = search_path(launch);
    words_format(&sandbox->environment, "PATH=%s", path);
    free(path);
    /* Numerical libraries would start a thread for each of the machine's processors. */
    words_split(&sandbox->environment, "HOME=" HOME " LANG=C.UTF-8 OMP_NUM_THREADS=1");
    words_add_all(&sandbox->environment, launch->variables.items);
    return true;
}

void sandbox_close(struct sandbox *sandbox)
{
    for (size_t i = 0; i < sandbox->file_count; i++)
        close(sandbox->files[i]);
    free(sandbox->files);
    words_destroy(&sandbox->command);
    words_destroy(&sandbox->environment);
}

/* An empty file takes the kernel's memory, and counts as a quarter of a page. */
static int64_t disk_used(pid_t inside)
{
    char path[48];
    snprintf(path, sizeof path, "/proc/%d/root/tmp", inside);
    struct statfs disk;
    if (statfs(path, &disk) != 0)
        return 0;
    return (int64_t)(disk.f_blocks - disk.f_bfree) * disk.f_bsize +
           (int64_t)(disk.f_files - disk.f_ffree) * (PAGE / 4);
}

bool sandbox_is_exceeded(const struct sandbox *sandbox, struct fate *fate)
{
    struct family family;
    family_list(getpid(), &family);
    if (family.count <= OWN_PROCESSES)
        return false;
    if (family.count > OWN_PROCESSES + SANDBOX_MOST_THREADS)
        snprintf(fate->text, sizeof fate->text, "used more than its %d processes and threads",
                 SANDBOX_MOST_THREADS);
    else if (family_holds_more_than(&family, sandbox->memory_bytes))
        snprintf(fate->text, sizeof fate->text, "used more than its %" PRId64 " MB of memory",
                 sandbox->memory_bytes / MB);
    else if (disk_used(family.threads[OWN_PROCESSES].id) > sandbox->disk_bytes)
        snprintf(fate->text, sizeof fate->text, "used more than its %d MB of disk",
                 SANDBOX_DISK_MB);
    else
        return false;
    fate->kind = FATE_OVER_CAP;
    return true;
}
