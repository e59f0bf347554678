#include "daemon/bots/folder.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/start.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/throws/strategy.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool refuse_folder(const char *folder, struct error *error)
{
    return error_refuse(error, "cannot read the bots folder '%s': %s", folder, strerror(errno));
}

bool bot_folder_exists(const char *folder, struct error *error)
{
    DIR *opened = opendir(folder);
    if (!opened)
        return refuse_folder(folder, error);
    closedir(opened);
    return true;
}

static bool holds(const char *folder, const char *name)
{
    char *path = memory_format("%s/%s", folder, name);
    struct stat file;
    bool found = !strchr(name, '/') && stat(path, &file) == 0 &&
                 (S_ISREG(file.st_mode) || (S_ISDIR(file.st_mode) && *name && *name != '.'));
    free(path);
    return found;
}

const char *bot_folder_entry(const char *folder, const char *player, enum bot_protocol *protocol)
{
    enum bot_protocol named = *protocol;
    const char *rest = bot_protocol_split(player, &named);
    if (rest == player || holds(folder, player) || !holds(folder, rest))
        return player;
    *protocol = named;
    return rest;
}

bool bot_folder_check(const char *folder, const char *player, struct error *error)
{
    return holds(folder, bot_folder_entry(folder, player, &(enum bot_protocol){BOT_LINES})) ||
           error_refuse(error, "'%s' is neither a built-in player nor a file in %s", player,
                        folder);
}

/* Bots that lie in the folder may import it. */
static bool is_package(const struct program *program, const struct program_file *start)
{
    return program_find(program, "__init__.py") &&
           !tree_name_matches("@(run|main.*)", start->path) && !code_reads_input(start);
}

static bool check_form(const char *path, struct error *error)
{
    if (form_starts_by_itself(path))
        return true;
    struct program program;
    struct start start;
    bool is_bot = start_read(path, &program, error) &&
                  start_find(&program, BOT_LINES, &start, error) &&
                  (program.is_folder || start.form || start.file->is_executable ||
                   error_refuse(error, "it needs chmod +x")) &&
                  (!is_package(&program, start.file) ||
                   error_refuse(error, "it is a Python package, with no main.py"));
    program_destroy(&program);
    return is_bot;
}

/* The objection may be kept in `error`. */
static const char *object_to(const char *folder, const char *name, bool has_built_ins,
                             struct error *error)
{
    if (!holds(folder, name))
        return "a bot is a file or a folder";
    if (has_built_ins && strategy_owns_name(name))
        return "that is a built-in player's name";
    if (tree_name_matches("@(readme*|*.md|*.txt|*.pdf)", name))
        return "it looks like a document";
    size_t size = strlen(name);
    if (!text_is_utf8(name, size) || text_length(name) > LIMIT_NAME ||
        isspace((unsigned char)name[0]) || isspace((unsigned char)name[size - 1]))
        return "it needs a plainer name";
    char *path = memory_format("%s/%s", folder, name);
    bool is_bot = check_form(path, error);
    free(path);
    return is_bot ? NULL : error->text;
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool bot_folder_list(const char *folder, bool has_built_ins,
                     void (*visit)(void *context, const char *name, const char *objection),
                     void *context, struct error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, compare_entries);
    if (count < 0)
        return refuse_folder(folder, error);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char *path = memory_format("%s/%s", folder, name);
        if (!tree_is_litter(path))
            visit(context, name, object_to(folder, name, has_built_ins, &(struct error){0}));
        free(path);
        free(entries[i]);
    }
    free(entries);
    return true;
}
