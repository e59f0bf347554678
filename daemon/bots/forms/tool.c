#include "daemon/bots/forms/tool.h"

#include "daemon/bots/forms/code.h"
#include "daemon/bots/process/sandbox.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { HEAP_PERCENT = 70 }; /* of a bot's memory; its runtime needs the rest */

/* The cure is to allow the folder that the tool was installed in, above its `bin`. */
static bool check_seen(const struct launch *launch, const char *path, const char *needed,
                       struct error *error)
{
    char real[PATH_MAX];
    if (!realpath(needed, real))
        return error_fail(error, "%s leads to nothing; install it again", path);
    if (sandbox_shows(launch, real))
        return true;
    char *cure = code_find(real, "^(.+)/bin(/[^/]*)?$");
    error_set(error, ERROR_FAILED,
              "%s needs %s, which the sandbox cannot see; add --sandbox-allow %s", path, real,
              cure ? cure : real);
    free(cure);
    return false;
}

/* A virtual environment whose own Python is hidden would silently use the system's. */
static bool check_base(const struct launch *launch, const char *path, const char *folder,
                       struct error *error)
{
    char *name = memory_format("%s/pyvenv.cfg", folder);
    struct buffer settings = {0};
    tree_read_file(name, PATH_MAX, &settings);
    char *home = code_find(buffer_text(&settings), "^home *= *(/.*)$");
    bool is_seen = !home || check_seen(launch, path, home, error);
    free(home);
    buffer_destroy(&settings);
    free(name);
    return is_seen;
}

static bool check_allowed(const struct tool *tool, const struct launch *launch, struct error *error)
{
    bool is_there = false, is_seen = true;
    for (size_t i = 0; !is_there && i < launch->allowed.count; i++) {
        char *path = memory_format("%s/bin/%s", launch->allowed.items[i], tool->program);
        is_there = lstat(path, &(struct stat){0}) == 0;
        is_seen = !is_there || (check_seen(launch, path, path, error) &&
                                check_base(launch, path, launch->allowed.items[i], error));
        free(path);
    }
    return is_seen;
}

char *tool_find(const struct tool *tool, const struct launch *launch, struct error *error)
{
    if (!check_allowed(tool, launch, error))
        return NULL;
    char *path = sandbox_find_program(launch, tool->program);
    if (!path)
        error_set(error, ERROR_FAILED, "this machine has no %s%s: install the package %s",
                  tool->program, launch->settings.sandboxed ? " that the sandbox can see" : "",
                  tool->package);
    return path;
}

bool tool_begin_command(const struct tool *tool, struct launch *launch, struct error *error)
{
    const struct launch_settings *settings = &launch->settings;
    char *path = tool_find(tool, launch, error);
    if (!path)
        return false;
    words_add(&launch->command, path);
    free(path);
    words_split(&launch->command, tool->options);
    if (settings->sandboxed && tool->heap_option)
        words_format(&launch->command, "%s%d%s", tool->heap_option,
                     settings->memory_mb * HEAP_PERCENT / 100, tool->heap_unit);
    if (settings->sandboxed && tool->processors_option)
        words_format(&launch->command, "%s%d", tool->processors_option, settings->processors);
    return true;
}
