#include "daemon/bots/setup.h"

#include "engine/base/number.h"

#include <string.h>

const char *const bot_protocol_names[] = {"lines", "kaggle", "rpscontest", NULL};

const char *bot_protocol_split(const char *text, enum bot_protocol *protocol)
{
    for (enum bot_protocol each = BOT_LINES; bot_protocol_names[each]; each++) {
        size_t size = strlen(bot_protocol_names[each]);
        if (strncmp(text, bot_protocol_names[each], size) == 0 && text[size] == ':') {
            *protocol = each;
            return text + size + 1;
        }
    }
    return text;
}

struct bot_limits bot_limits_or(struct bot_limits limits, struct bot_limits others)
{
#define EITHER(name) .name = limits.name == NUMBER_NONE ? others.name : limits.name
    return (struct bot_limits){EITHER(move_timeout), EITHER(time_bank), EITHER(match_timeout),
                               EITHER(memory), EITHER(keep_stderr)};
}

struct bot_limits bot_limits_by_default(enum bot_protocol protocol)
{
    return (struct bot_limits){.move_timeout = 1000,
                               .time_bank = protocol == BOT_KAGGLE ? 60000 : 0,
                               .memory = 512,
                               .keep_stderr = BOT_DEFAULT_KEEP_STDERR};
}
