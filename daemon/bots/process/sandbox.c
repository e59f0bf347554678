#include "daemon/bots/process/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"
#define HOME "/tmp/bot"

/* Not all of /etc, which holds the service's bots and other programs' passwords: only the settings
 * of languages and their libraries. A program that is compiled has no use for the second lot, and
 * each costs time at every start. */
#define SYSTEM_FILES "{/usr,/bin,/sbin,/lib,/lib32,/lib64,/etc/{alternatives,ld.so.cache,java*}}"
#define LIBRARY_SETTINGS                                                                           \
    "/etc/{python*,matplotlibrc,fonts,mime.types,localtime,timezone,os-release,protocols,"         \
    "services,ssl/openssl.cnf,perl,php,R,mono,octave*}"

enum { PAGE = 4096, LARGEST_COPIED = 256 << 10 };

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

char *sandbox_search_path(const struct launch *launch)
{
    if (!launch->settings.sandboxed)
        return memory_copy_text(getenv("PATH") ? getenv("PATH") : SYSTEM_PATH);
    struct buffer path = {0};
    for (size_t i = 0; i < launch->allowed.count; i++)
        buffer_format(&path, "%s/bin:", launch->allowed.items[i]);
    buffer_add_text(&path, SYSTEM_PATH);
    return path.bytes;
}

bool sandbox_shows(const struct launch *launch, const char *path)
{
    bool is_seen = !launch->settings.sandboxed || program_path_is_within(path, "/usr") ||
                   program_path_is_within(path, "/bin");
    for (size_t i = 0; i < launch->allowed.count; i++)
        is_seen |= program_path_is_within(path, launch->allowed.items[i]);
    return is_seen;
}

char *sandbox_find_program(const struct launch *launch, const char *name)
{
    char *folders = sandbox_search_path(launch), *rest = folders, *found = NULL;
    while (rest && !found) {
        char *path = memory_format("%s/%s", strsep(&rest, ":"), name), real[PATH_MAX];
        if (*path == '/' && access(path, X_OK) == 0 && realpath(path, real) &&
            sandbox_shows(launch, real))
            found = path;
        else
            free(path);
    }
    free(folders);
    return found;
}

void sandbox_explain(const char *cause, struct error *error)
{
    error_set(error, ERROR_BUSY,
              "the sandbox cannot start: %s. It needs the package bubblewrap, and a machine that "
              "lets it make namespaces: see the sysctl user.max_user_namespaces, on Ubuntu "
              "kernel.apparmor_restrict_unprivileged_userns, and a container's or service's limits",
              cause);
}

static void add_option(struct words *command, const char *option, const char *from, const char *to)
{
    words_add(command, option);
    words_add(command, from);
    words_add(command, to);
}

/* Each folder above it is named, or would be root's alone. */
static void add_folders_above(struct words *command, const char *path)
{
    words_add(command, "--dir");
    words_format(command, "%.*s", (int)(basename(path) - path), path);
}

/* Bubblewrap reads from descriptors, so the sandbox never sees the folder that they are in. */
static bool add_descriptor(struct sandbox *sandbox, const char *option, int fd, struct error *error)
{
    if (fd < 0)
        return error_fail(error, "cannot open a file for it: %s", strerror(errno));
    sandbox->files = memory_resize(sandbox->files, sandbox->file_count + 1, sizeof *sandbox->files);
    sandbox->files[sandbox->file_count++] = fd;
    lseek(fd, 0, SEEK_SET);
    words_add(&sandbox->command, option);
    words_format(&sandbox->command, "%d", fd);
    return true;
}

/* A small file is copied, which takes less time than a mount. */
static bool show_file(struct sandbox *sandbox, const char *path, struct error *error)
{
    char target[PATH_MAX] = {0};
    struct stat file;
    add_folders_above(&sandbox->command, path);
    if (readlink(path, target, sizeof target - 1) > 0) {
        add_option(&sandbox->command, "--symlink", target, path);
    } else if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size > LARGEST_COPIED ||
               !(file.st_mode & S_IROTH)) {
        add_option(&sandbox->command, "--ro-bind", path, path);
    } else {
        bool is_open = add_descriptor(sandbox, "--file", open(path, O_RDONLY), error);
        words_add(&sandbox->command, path);
        return is_open;
    }
    return true;
}

static bool show_files(struct sandbox *sandbox, const char *pattern, struct error *error)
{
    glob_t found;
    bool is_shown = true;
    if (glob(pattern, GLOB_BRACE, NULL, &found) == 0)
        for (char **path = found.gl_pathv; is_shown && *path; path++)
            is_shown = show_file(sandbox, *path, error);
    globfree(&found);
    return is_shown;
}

static bool show_system(struct sandbox *sandbox, const struct launch *launch, struct error *error)
{
    struct words *command = &sandbox->command;
    /* Its own /dev would be a second place to write, with no cap. */
    words_split(command,
                "--dir /dev --proc /proc --dev-bind /dev/null /dev/null"
                " --dev-bind /dev/zero /dev/zero --dev-bind /dev/urandom /dev/urandom"
                " --symlink urandom /dev/random"
                " --symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin"
                " --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr --symlink /tmp /dev/shm");
    return show_files(sandbox, SYSTEM_FILES, error) &&
           (launch->settings.is_compiled || show_files(sandbox, LIBRARY_SETTINGS, error));
}

static void show_folder(struct sandbox *sandbox, const struct launch *launch, const char *option,
                        const char *folder, const char *place)
{
    if (launch->settings.way.leaves_root_first)
        folder = user_stage_add(&sandbox->stage, folder);
    add_folders_above(&sandbox->command, place);
    add_option(&sandbox->command, option, folder, place);
}

static bool copy_files(struct sandbox *sandbox, const struct tree *tree, struct error *error)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < 2 * PROGRAM_MOST_FILES) {
        files.rlim_cur = MINIMUM(files.rlim_max, 2 * PROGRAM_MOST_FILES);
        setrlimit(RLIMIT_NOFILE, &files);
    }
    struct words *command = &sandbox->command;
    for (size_t i = 0; i < tree->count; i++) {
        const struct tree_entry *entry = &tree->entries[i];
        words_split(command, entry->is_folder || entry->is_executable ? "--perms 0777" : "");
        if (entry->is_folder)
            words_add(command, "--dir");
        else if (!add_descriptor(sandbox, "--file", open(entry->path, O_RDONLY), error))
            return false;
        words_format(command, HOME "/%s", entry->name);
    }
    return true;
}

/* All that it can write to is one tmpfs. Only a compiler is given the real folder. */
static bool give_disk(struct sandbox *sandbox, const struct launch *launch,
                      const struct tree *copied, struct error *error)
{
    struct words *command = &sandbox->command;
    if (launch->settings.way.sizes_tmpfs) {
        words_add(command, "--size");
        words_format(command, "%" PRId64, caps_largest_disk(sandbox->caps));
    }
    words_split(command, "--perms 0777 --tmpfs /tmp --perms 0777 --dir " HOME);
    if (launch->folder && !launch->settings.in_copy)
        show_folder(sandbox, launch, "--bind", launch->folder, HOME);
    return copy_files(sandbox, copied, error);
}

/* Libraries look their user up, and the machine's own list would name other people. */
static bool name_user(struct sandbox *sandbox, struct error *error)
{
    int users = memfd_create("passwd", 0), groups = memfd_create("group", 0);
    dprintf(users, USER_NAME ":x:%u:%u::" HOME ":/bin/sh\n", user_id(), user_group_id());
    dprintf(groups, USER_NAME ":x:%u:\n", user_group_id());
    bool named = add_descriptor(sandbox, "--file", users, error);
    words_add(&sandbox->command, "/etc/passwd");
    named &= add_descriptor(sandbox, "--file", groups, error);
    words_add(&sandbox->command, "/etc/group");
    return named;
}

/* The limits are set inside, where the kernel counts the processes of this sandbox alone. */
static void add_limits(struct sandbox *sandbox, const struct launch *launch)
{
    struct words *command = &sandbox->command;
    if (getuid() == 0 && !launch->settings.way.leaves_root_first) {
        words_split(command, "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
                             " /usr/bin/setpriv --clear-groups --inh-caps=-setuid,-setgid");
        words_format(command, "--reuid=%u", user_id());
        words_format(command, "--regid=%u", user_group_id());
    } else {
        words_add(command, "--unshare-user");
    }
    caps_add_command(sandbox->caps, command);
}

static void set_environment(struct words *environment, const struct launch *launch)
{
    char *path = sandbox_search_path(launch);
    words_format(environment, "PATH=%s", path);
    free(path);
    words_split(environment, "HOME=" HOME " USER=" USER_NAME " LOGNAME=" USER_NAME " LANG=C.UTF-8");
    /* Each would start a thread or a process for each of the machine's processors. */
    words_add(environment, "OMP_NUM_THREADS=1");
    words_add(environment, "MALLOC_ARENA_MAX=2"); /* each reserves 64 MB of addresses */
    words_format(environment, "PYTHON_CPU_COUNT=%d", launch->settings.processors);
    words_format(environment, "GOMAXPROCS=%d", launch->settings.processors);
    words_add_all(environment, launch->variables.items);
}

bool sandbox_open(struct sandbox *sandbox, const struct launch *launch, const struct tree *copied,
                  struct error *error)
{
    struct words *command = &sandbox->command;
    char *bubblewrap = sandbox_find_program(&(struct launch){0}, "bwrap");
    if (!bubblewrap)
        return error_fail(error, "bwrap is not installed");
    words_add(command, bubblewrap);
    free(bubblewrap);
    sandbox->caps = caps_for(launch, copied->bytes + (int64_t)copied->count * PAGE);
    words_split(command, "--unshare-pid --unshare-net --unshare-ipc --unshare-uts --new-session"
                         " --die-with-parent --json-status-fd");
    words_format(command, "%d", sandbox->status_fd);
    if (!show_system(sandbox, launch, error) ||
        !add_descriptor(sandbox, "--seccomp", dup(sandbox->filter_fd), error) ||
        !name_user(sandbox, error) || !give_disk(sandbox, launch, copied, error))
        return false;
    for (size_t i = 0; i < launch->allowed.count; i++)
        show_folder(sandbox, launch, "--ro-bind", launch->allowed.items[i],
                    launch->allowed.items[i]);
    words_split(command, "--remount-ro / --chdir " HOME);
    add_limits(sandbox, launch);
    words_add_all(command, launch->command.items);
    set_environment(&sandbox->environment, launch);
    return true;
}

void sandbox_close(struct sandbox *sandbox)
{
    for (size_t i = 0; i < sandbox->file_count; i++)
        close(sandbox->files[i]);
    free(sandbox->files);
    user_stage_destroy(&sandbox->stage);
    words_destroy(&sandbox->command);
    words_destroy(&sandbox->environment);
}
