#include "engine/referee/referee.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_text(const char *one, const char *other)
{
    return strcmp(one ? one : "", other ? other : "") == 0;
}

bool referee_is_same(const struct referee *one, const struct referee *other)
{
    return is_same_text(one->program, other->program) && is_same_text(one->args, other->args) &&
           one->reads_seed == other->reads_seed && one->timeout == other->timeout;
}

void referee_destroy(struct referee *referee)
{
    free(referee->game);
    free(referee->program);
    free(referee->args);
    *referee = (struct referee){0};
}
