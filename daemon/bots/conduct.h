/* What a bot was sent and what it answered, in brief: enough to tell whether it did the same in two
 * tries of a match. */
#ifndef DAEMON_BOTS_CONDUCT_H
#define DAEMON_BOTS_CONDUCT_H

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Zero-initialise one, and call buffer_destroy() on `answers`. */
struct conduct {
    struct conduct_digests {
        uint16_t input, output; /* of all so far */
    } now;
    struct buffer answers; /* those, as they were after each of its first lines */
};

void conduct_add_input(struct conduct *conduct, const char *line, size_t size);
void conduct_add_output(struct conduct *conduct, const char *line, size_t size);

/* Whether the bot was the first to differ: it answered the same input in another way. */
bool conduct_has_strayed(const struct conduct *conduct, const struct conduct *before);

#endif
