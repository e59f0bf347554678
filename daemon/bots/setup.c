#include "daemon/bots/setup.h"

#include "daemon/bots/process/excerpt.h"
#include "engine/base/number.h"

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
                               .keep_stderr = EXCERPT_USUAL_CAP};
}
