#include "tools/referee.h"

#include "daemon/bots/forms/start.h"
#include "engine/base/text.h"
#include "tools/hand_in.h"

#include <stdlib.h>
#include <string.h>

static bool read_args(const char *args, struct referee *referee, struct error *error)
{
    if (!args)
        return true;
    free(referee->args);
    referee->args = memory_copy_text(args);
    return (strlen(args) <= LIMIT_ARGS && text_is_utf8(args, strlen(args))) ||
           error_refuse(error, "--referee-args: at most %d bytes of UTF-8", LIMIT_ARGS);
}

bool referee_read_options(const struct invocation *call, struct program *program,
                          struct referee *referee, struct error *error)
{
    const char *path = command_option(call, OPT_REFEREE);
    if (path && (!start_read(path, program, error) ||
                 !start_find(program, BOT_LINES, &(struct start){0}, error)))
        return error_within(error, "--referee %s", path);
    if (command_option(call, OPT_GAME))
        return error_refuse(error, "--referee gives the game, so --game does not apply");
    if (command_option(call, OPT_SEED_LINE) && command_option(call, OPT_NO_SEED_LINE))
        return error_refuse(error, "give --seed-line or --no-seed-line, not both");

    if (path && !referee->game) {
        char *name = hand_in_name(path);
        struct buffer game = {0};
        text_add_printable(&game, name, strlen(name));
        free(name);
        referee->game = game.bytes;
    }
    referee->reads_seed |= command_option(call, OPT_SEED_LINE) != NULL;
    referee->reads_seed &= !command_option(call, OPT_NO_SEED_LINE);
    if (!referee->timeout)
        referee->timeout = REFEREE_USUAL_TIMEOUT;
    return read_args(command_option(call, OPT_REFEREE_ARGS), referee, error) &&
           command_number(call, OPT_REFEREE_TIMEOUT, &referee->timeout, error);
}
