#include "engine/referee/command.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MARK_SIZE = sizeof COMMAND_MARK - 1, QUOTED_BYTES = 60 };

bool piece_is_command(struct piece line)
{
    return line.size >= MARK_SIZE && memcmp(line.bytes, COMMAND_MARK, MARK_SIZE) == 0;
}

void piece_quote(struct piece piece, struct buffer *out)
{
    buffer_add_text(out, "'");
    text_add_printable(out, piece.bytes, MINIMUM(piece.size, QUOTED_BYTES));
    buffer_add_text(out, piece.size > QUOTED_BYTES ? "...'" : "'");
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static struct piece trim(struct piece piece)
{
    for (; piece.size > 0 && is_blank(*piece.bytes); piece.size--)
        piece.bytes++;
    while (piece.size > 0 && is_blank(piece.bytes[piece.size - 1]))
        piece.size--;
    return piece;
}

/* `rest` is trimmed, and stays so. */
static struct piece take_word(struct piece *rest)
{
    struct piece word = {rest->bytes, 0};
    while (word.size < rest->size && !is_blank(word.bytes[word.size]))
        word.size++;
    *rest = trim((struct piece){rest->bytes + word.size, rest->size - word.size});
    return word;
}

static bool is_word(struct piece piece, const char *word)
{
    return piece.size == strlen(word) && memcmp(piece.bytes, word, piece.size) == 0;
}

static bool take_side(struct piece *rest, enum side *side)
{
    struct piece word = take_word(rest);
    *side = is_word(word, "0") ? SIDE_A : SIDE_B;
    return *side == SIDE_A || is_word(word, "1");
}

static bool take_number(struct piece *rest, double most, double *number)
{
    struct piece word = take_word(rest);
    char text[DBL_MAX_10_EXP + 64], *end = NULL;
    if (word.size == 0 || word.size >= sizeof text)
        return false;
    memcpy(text, word.bytes, word.size);
    text[word.size] = '\0';
    *number = strtod(text, &end);
    return end == text + word.size && fabs(*number) <= most;
}

/* Each of these reads what follows a command's name. */

static bool read_nothing(struct piece rest, struct referee_command *command)
{
    (void)command;
    return rest.size == 0;
}

static bool read_side(struct piece rest, struct referee_command *command)
{
    return take_side(&rest, &command->side) && rest.size == 0;
}

static bool read_side_and_count(struct piece rest, struct referee_command *command)
{
    if (!take_side(&rest, &command->side))
        return false;
    for (size_t i = 0; i < rest.size; i++) {
        command->lines = 10 * command->lines + (rest.bytes[i] - '0');
        if (rest.bytes[i] < '0' || rest.bytes[i] > '9' || command->lines > COMMAND_MOST_LINES)
            return false;
    }
    return rest.size > 0;
}

static bool read_side_and_text(struct piece rest, struct referee_command *command)
{
    command->text = rest;
    return take_side(&command->text, &command->side);
}

static bool read_places(struct piece rest, struct referee_command *command)
{
    enum side loser = command->side = SIDE_NONE;
    return is_word(rest, "01") || is_word(rest, "10") ||
           (take_side(&rest, &command->side) && take_side(&rest, &loser) &&
            loser != command->side && rest.size == 0);
}

static bool read_scores(struct piece rest, struct referee_command *command)
{
    return take_number(&rest, LIMIT_SCORE, &command->numbers[SIDE_A]) &&
           take_number(&rest, LIMIT_SCORE, &command->numbers[SIDE_B]) && rest.size == 0;
}

static bool read_figure(struct piece rest, struct referee_command *command)
{
    command->text = take_word(&rest);
    return command->text.size <= COMMAND_LONGEST_NAME &&
           take_number(&rest, DBL_MAX, command->numbers) && rest.size == 0;
}

static const struct {
    const char *name;
    bool (*read)(struct piece rest, struct referee_command *command);
    const char *expected;
} commands[] = {
    [COMMAND_INPUT] = {"###Input", read_side,
                       "'###Input P', with 0 or 1 for P, and the input on the lines after it"},
    [COMMAND_OUTPUT] = {"###Output", read_side_and_count,
                        "'###Output P N', with 0 or 1 for P, and up to 10000 lines for N"},
    [COMMAND_END] = {"###End", read_places, "'###End 0 1', '###End 1 0' or '###End 01'"},
    [COMMAND_ERROR] = {"###Error", read_side_and_text, "'###Error P TEXT', with 0 or 1 for P"},
    [COMMAND_ILLEGAL] = {"###Illegal", read_side_and_text,
                         "'###Illegal P TEXT', with 0 or 1 for P"},
    [COMMAND_SCORE] = {"###Score", read_scores,
                       "'###Score A B', with two numbers such as 3 or -2.5, within 1e9 of 0"},
    [COMMAND_FRAME] = {"###Frame", read_nothing,
                       "'###Frame' alone, and the picture on the lines after it"},
    [COMMAND_STAT] = {"###Stat", read_figure,
                      "'###Stat NAME NUMBER', with one word of up to 200 bytes for NAME"},
};

static void list_commands(struct piece line, struct buffer *complaint)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        buffer_format(complaint, "%s%s",
                      i == 0                       ? ""
                      : i + 1 < COUNT_OF(commands) ? ", "
                                                   : " or ",
                      commands[i].name);
    buffer_add_text(complaint,
                    piece_is_command(line)
                        ? ", spelled just so (or put a space before a line that is no command)"
                        : " (print anything else to stderr)");
}

bool command_read(struct piece line, struct referee_command *command, struct buffer *complaint)
{
    struct piece rest = trim(line), name = take_word(&rest);
    *command = (struct referee_command){0};
    while (command->kind < COUNT_OF(commands) && !is_word(name, commands[command->kind].name))
        command->kind++;
    bool is_known = command->kind < COUNT_OF(commands);
    if (is_known && commands[command->kind].read(rest, command))
        return true;

    buffer_add_text(complaint, "printed ");
    piece_quote(line, complaint);
    buffer_add_text(complaint, "; expected ");
    if (is_known)
        buffer_add_text(complaint, commands[command->kind].expected);
    else
        list_commands(line, complaint);
    return false;
}
