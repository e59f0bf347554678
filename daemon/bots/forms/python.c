#include "daemon/bots/forms/python.h"

#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/start.h"
#include "engine/base/embed.h"

#include <stdlib.h>
#include <string.h>

EMBED_TEXT(kaggle_adapter, "daemon/bots/adapters/kaggle.py");
EMBED_TEXT(rpscontest_adapter, "daemon/bots/adapters/rpscontest.py");
EMBED_TEXT(imitation, "daemon/bots/adapters/imitation.py");

#define ACTS "^((for|while|if|try|with)\\b|[[:alnum:]_.]+\\()" /* at the top level */
#define SETS_OUTPUT "output *(,[^=(]*)?=[^=]"

/* With -E it ignores PYTHONHASHSEED, and dicts keep the order that they had in the contest. */
const struct tool python_2 = {"python2.7", "python2.7", "-E -B", .cure = NULL};

void python_add_adapter(struct program *program, enum bot_protocol protocol)
{
    buffer_add_text(&program_add(program, PYTHON_ADAPTER, false)->content,
                    protocol == BOT_KAGGLE ? kaggle_adapter : rpscontest_adapter);
    if (protocol == BOT_RPSCONTEST)
        buffer_add_text(&program_add(program, BUILT "/imitation.py", false)->content, imitation);
}

static bool any_reads_input(const struct program *program)
{
    for (size_t i = 0; i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        if (form_find(file->path) && !code_is_aside(file->path) && code_reads_input(file))
            return true;
    }
    return false;
}

struct python_guess python_guess(const struct program *program)
{
    struct python_guess guess = {0};
    struct start start;
    if (!start_find(program, BOT_LINES, &start, &(struct error){0}) || !start.form ||
        start.form->language != FORM_PYTHON || code_reads_input(start.file))
        return guess;
    guess.is_deaf = true;
    char *code = code_bare(start.file);
    guess.only_defines = !code_has(code, ACTS);
    /* A bot may also throw blindly, in lines. */
    bool may_speak = !guess.only_defines && code_has(code, "\\b(print|stdout|write)\\b");
    bool has_kaggles_words = code_has(buffer_text(&start.file->content), "lastOpponentAction") ||
                             code_has(code, "\\b(obs|conf)[a-z]*\\.(step|signs)\\b");
    if (has_kaggles_words || code_has(code, "^def \\w+ *\\( *obs")) {
        guess.protocol = BOT_KAGGLE;
        guess.is_plain = has_kaggles_words || !may_speak;
    } else if (code_has(code, guess.only_defines ? "^" SETS_OUTPUT : "\\b" SETS_OUTPUT) &&
               (!may_speak || code_has(code, "\\binput\\b"))) {
        guess.protocol = BOT_RPSCONTEST;
        guess.is_plain = true;
    }
    guess.only_defines &= code_has(code, "^(def|class) ");
    guess.is_plain = guess.is_plain && !any_reads_input(program);
    free(code);
    return guess;
}

enum bot_protocol python_detect(const struct program *program)
{
    struct python_guess guess = python_guess(program);
    return guess.is_plain ? guess.protocol : BOT_LINES;
}
