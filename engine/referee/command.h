/* Reading one of a referee's commands: a line that begins with ### (docs/reference/referees.md). */
#ifndef ENGINE_REFEREE_COMMAND_H
#define ENGINE_REFEREE_COMMAND_H

#include "engine/base/memory.h"
#include "engine/base/side.h"

#include <stdbool.h>
#include <stdint.h>

#define COMMAND_MARK "###"

enum { COMMAND_MOST_LINES = 10000, COMMAND_LONGEST_NAME = 200 };

/* Part of a line. */
struct piece {
    const char *bytes;
    size_t size;
};

struct referee_command {
    enum {
        COMMAND_INPUT,
        COMMAND_OUTPUT,
        COMMAND_END,
        COMMAND_ERROR,
        COMMAND_ILLEGAL,
        COMMAND_SCORE,
        COMMAND_FRAME,
        COMMAND_STAT,
    } kind;
    enum side side; /* that it names; at the end, the winner */
    int64_t lines;
    double numbers[2];
    struct piece text; /* a remark, a reason or a figure's name */
};

bool piece_is_command(struct piece line);

/* Adds the start of it, printable and in quotes. */
void piece_quote(struct piece piece, struct buffer *out);

/* If the line is no command, adds what was expected to `complaint`, and returns false. */
bool command_read(struct piece line, struct referee_command *command, struct buffer *complaint);

#endif
