#include "daemon/bots/forms/python.h"

#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/start.h"
#include "engine/base/embed.h"
#include "engine/base/text.h"

EMBED_TEXT(kaggle_adapter, "daemon/bots/adapters/kaggle.py");
EMBED_TEXT(rpscontest_adapter, "daemon/bots/adapters/rpscontest.py");
EMBED_TEXT(imitation, "daemon/bots/adapters/imitation.py");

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

bool python_guess(const struct program *program, struct protocol_guess *guess)
{
    *guess = (struct protocol_guess){0};
    struct start start;
    if (!start_find(program, BOT_LINES, &start, &(struct error){0}) || !start.form ||
        start.form->language != FORM_PYTHON || code_reads_input(start.file))
        return false;
    *guess = bot_protocol_guess(start.file);
    guess->is_plain = guess->is_plain && !any_reads_input(program);
    return true;
}

enum bot_protocol python_detect(const struct program *program)
{
    struct protocol_guess guess;
    return python_guess(program, &guess) && guess.is_plain ? guess.protocol : BOT_LINES;
}

enum bot_protocol python_choose_protocol(const struct program *program, const char *latest,
                                         bool *is_news)
{
    struct protocol_guess guess;
    int kept = BOT_LINES;
    if (python_guess(program, &guess) && latest)
        text_choose(latest, bot_protocol_names, "protocol", &kept, &(struct error){0});
    *is_news = guess.is_plain && (int)guess.protocol != kept;
    return guess.is_plain ? guess.protocol : (enum bot_protocol)kept;
}
