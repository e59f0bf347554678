#include "daemon/bots/folder.h"

#include "engine/memory.h"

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

bool bot_folder_check(const char *folder, const char *name, struct error *error)
{
    char *path = memory_format("%s/%s", folder, name);
    struct stat file;
    bool found = !strchr(name, '/') && stat(path, &file) == 0 && S_ISREG(file.st_mode);
    free(path);
    return found ||
           error_refuse(error, "'%s' is neither a built-in player nor a file in %s", name, folder);
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool bot_folder_list(const char *folder, void (*visit)(void *context, const char *name),
                     void *context, struct error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, compare_entries);
    if (count < 0)
        return refuse_folder(folder, error);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct error not_a_file;
        if (name[0] != '.' && name[strlen(name) - 1] != '~' &&
            bot_folder_check(folder, name, &not_a_file))
            visit(context, name);
        free(entries[i]);
    }
    free(entries);
    return true;
}
