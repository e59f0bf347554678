#include "tools/card_game.h"
#include "tools/command.h"
#include "tools/input/deals.h"

#include <strings.h>

enum { QUOTED = 40 };

static bool add_answer(void *answers, const struct deal *deal, const char *label,
                       struct error *error)
{
    enum { MOST_BYTES = 64 << 20 };
    struct card_game game;
    card_game_play(&game, deal);
    card_game_answer(&game, answers);
    card_game_destroy(&game);
    return ((struct buffer *)answers)->size < MOST_BYTES ||
           error_refuse(error, "%s: too many deals to check at once", label);
}

static bool solve(const char *path, struct buffer *answers, struct error *error)
{
    struct deal_reader reader = {game_default(GAME_CARDS), NUMBER_NONE, add_answer, answers, 0};
    buffer_cut(answers, 0);
    return deals_read_path(&reader, path, error);
}

/* Prints the verdict, and returns whether the answer is right. */
static bool compare(const char *expected, struct source *source)
{
    struct words given = {.source = source};
    struct error error;
    for (long token = 1;; token++) {
        expected += strspn(expected, " \n");
        int size = (int)strcspn(expected, " \n");
        bool has_more = words_next(&given, "", &error);
        int shown = (int)MINIMUM(given.size, QUOTED);
        if (has_more && (size_t)size == given.size && !memcmp(expected, given.word, given.size)) {
            expected += size;
            continue;
        }
        if (source->failed)
            print_line("%s", error.text);
        else if (has_more && size)
            print_line("%s:%ld: wrong: token %ld is '%.*s'; expected '%.*s'", source->name,
                       source->number, token, shown, given.word, size, expected);
        else if (has_more)
            print_line("%s:%ld: wrong: token %ld is '%.*s'; expected the end of the file",
                       source->name, source->number, token, shown, given.word);
        else if (size)
            print_line("%s:%ld: wrong: the file ends before token %ld; expected '%.*s'",
                       source->name, MAXIMUM(source->number, 1), token, size, expected);
        else
            print_line("%s: correct", source->name);
        return !source->failed && !has_more && !size;
    }
}

static bool is_input(const struct invocation *call, int place)
{
    const char *extension = strrchr(command_operand(call, place), '.');
    return place == 0 ||
           (extension && strcasecmp(extension, ".in") == 0 && command_operand(call, place + 1));
}

static bool run(struct invocation *call, struct error *error)
{
    struct buffer expected = {0};
    int answers = 0, wrong = 0;
    bool read = true;
    for (int place = 0; read && command_operand(call, place); place++) {
        struct source source;
        if (is_input(call, place)) {
            read = solve(command_operand(call, place), &expected, error);
        } else if ((read = source_open(&source, command_operand(call, place), error))) {
            answers++;
            wrong += !compare(buffer_text(&expected), &source);
            source_close(&source);
        }
    }
    buffer_destroy(&expected);
    return read && (wrong == 0 || error_fail(error, "wrong answers: %d of %d", wrong, answers));
}

const struct command check_command = {
    "check", "IN OUT...", "judge contest answers, token by token", 2, INT_MAX, 0, run,
};
