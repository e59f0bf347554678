#include "daemon/bots/forms/protocol.h"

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
