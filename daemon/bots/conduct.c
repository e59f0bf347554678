#include "daemon/bots/conduct.h"

#include <string.h>

enum { MOST_BYTES = 4 << 20 };

static uint16_t digest(uint16_t before, const char *line, size_t size)
{
    unsigned sum = before + 1U;
    for (size_t i = 0; i < size; i++)
        sum = sum * 263 + (unsigned char)line[i];
    return (uint16_t)sum;
}

void conduct_add_input(struct conduct *conduct, const char *line, size_t size)
{
    conduct->now.input = digest(conduct->now.input, line, size);
}

void conduct_add_output(struct conduct *conduct, const char *line, size_t size)
{
    conduct->now.output = digest(conduct->now.output, line, size);
    if (conduct->answers.size < MOST_BYTES)
        buffer_add(&conduct->answers, &conduct->now, sizeof conduct->now);
}

bool conduct_has_strayed(const struct conduct *conduct, const struct conduct *before)
{
    struct conduct_digests own, earlier;
    for (size_t at = 0; at < MINIMUM(conduct->answers.size, before->answers.size);
         at += sizeof own) {
        memcpy(&own, conduct->answers.bytes + at, sizeof own);
        memcpy(&earlier, before->answers.bytes + at, sizeof earlier);
        if (own.input != earlier.input || own.output != earlier.output)
            return own.input == earlier.input;
    }
    return false;
}
