#include "engine/batch/settings.h"

#define IN_PLAN(column, member, least, most)                                                       \
    .name = #column, .stored = #column, .lowest = (least), .highest = (most),                      \
    .field = offsetof(struct plan, member)
#define NUMBER(column, least, most) IN_PLAN(column, column, least, most)
#define BOT_LIMIT(column, least, most) IN_PLAN(column, bots.column, least, most)
#define SECONDS NUMBER
#define WORD(column) .name = #column, .stored = #column
#define INPUT(column, ...) .name = #column, __VA_ARGS__
#define INPUT_NUMBER(column, least, most) INPUT(column, .lowest = (least), .highest = (most))
#define ROW(name, option, value, takers, storage, help) {.kinds = (takers), storage},

const struct setting batch_settings[] = {SETTINGS(ROW)};

void settings_list_stored(struct buffer *out)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (batch_settings[i].stored)
            buffer_format(out, ", %s", batch_settings[i].stored);
}
