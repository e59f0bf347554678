#include "tools/hand_in.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/start.h"
#include "engine/base/text.h"
#include "engine/throws/strategy.h"
#include "tools/roster/names.h"
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A folder's name is whole: j.smith has no extension. */
char *hand_in_name(const char *path)
{
    char *full = realpath(path, NULL);
    const char *name = basename(full ? full : path), *dot = strrchr(name, '.');
    size_t size =
        archive_stem_size(name) ? archive_stem_size(name) : (size_t)(dot ? dot - name : 0);
    if (!dot || tree_is_folder(path))
        size = strlen(name);
    char *player = memory_format("%.*s", (int)size, name);
    free(full);
    return player;
}

static bool check_protocol(const struct hand_in *hand_in, struct error *error)
{
    return !hand_in->is_refereed || hand_in->protocol == BOT_LINES ||
           error_refuse(error, "with a referee, bots speak only in lines");
}

bool hand_in_open(struct hand_in *hand_in, const char *operand, const char *player,
                  enum bot_protocol protocol, struct error *error)
{
    hand_in->protocol = protocol;
    const char *rest = bot_protocol_split(operand, &hand_in->protocol);
    hand_in->names_protocol = rest != operand;
    char *path = hand_in->path = memory_copy_text(rest);
    for (size_t size = strlen(path); size > 1 && path[size - 1] == '/';)
        path[--size] = '\0';

    struct stat status;
    bool exists = lstat(path, &status) == 0;
    if (!check_protocol(hand_in, error))
        return false;
    hand_in->is_built_in = !exists && !hand_in->is_refereed && strategy_find(operand);
    if (hand_in->is_built_in) {
        hand_in->player = memory_copy_text(operand);
        return text_length(operand) <= LIMIT_NAME ||
               error_refuse(error, "a player's name is at most %d characters", LIMIT_NAME);
    }
    /* In a folder that entrants fill, a link could lead to a rival's bot, or to a file of ours. */
    if (exists && S_ISLNK(status.st_mode))
        return error_refuse(error, "it is a link; submit the file or folder that it leads to");
    hand_in->is_litter = exists && *basename(path) != '.' && !player && tree_is_litter(path);
    if (hand_in->is_litter)
        return error_refuse(error, "it was left by a system, an editor or Python");
    if (exists && !S_ISDIR(status.st_mode) && *basename(path) == '.')
        return error_refuse(error, "it is a hidden file");
    struct program program;
    bool is_bot = hand_in_read(hand_in, &program, error);
    program_destroy(&program);
    if (!is_bot)
        return false;
    hand_in->player = player ? memory_copy_text(player) : hand_in_name(path);
    if (names_check_player(hand_in->player, hand_in->is_refereed, error))
        return true;
    error_append(error, "; rename it, or use --as");
    return false;
}

bool hand_in_open_student(struct hand_in *hand_in, const struct student *student,
                          enum bot_protocol protocol, struct error *error)
{
    hand_in->protocol = protocol;
    hand_in->student = student;
    hand_in->player = memory_copy_text(student->is.player);
    return student->refusal ? error_refuse(error, "%s", student->refusal)
                            : check_protocol(hand_in, error);
}

bool hand_in_read(const struct hand_in *hand_in, struct program *program, struct error *error)
{
    bool is_read = hand_in->student ? download_read(hand_in->student, program, error) &&
                                          start_unpack(program, NULL, error)
                                    : start_read(hand_in->path, program, error);
    return is_read && start_find(program, hand_in->protocol, &(struct start){0}, error);
}

void hand_in_destroy(struct hand_in *hand_in)
{
    free(hand_in->player);
    free(hand_in->path);
}
