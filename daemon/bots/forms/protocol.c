#include "daemon/bots/forms/protocol.h"

#include "daemon/bots/forms/code.h"

#include <stdlib.h>
#include <string.h>

#define ACTS "^((for|while|if|try|with)\\b|[[:alnum:]_.]+\\()" /* at the top level */
#define SETS_OUTPUT "output *(, *\\w+ *)?=[^=]"
#define TESTS_INPUT "\\binput *(==|!=|<>|in\\b)|(\\b(if|not|in)|==|\\+=?|\\[) *input\\b"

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

struct protocol_guess bot_protocol_guess(const struct program_file *file)
{
    char *code = code_bare(file);
    bool acts = code_has(code, ACTS);
    bool may_speak = acts && code_has(code, "\\b(print|stdout|write)\\b"); /* blindly, in lines */
    struct protocol_guess guess = {.only_defines = !acts && code_has(code, "^(def|class) ")};
    bool has_kaggles_words = strstr(buffer_text(&file->content), "lastOpponentAction") ||
                             code_has(code, "\\b(obs|conf)[a-z]*\\.(step|signs)\\b");
    if (has_kaggles_words || code_has(code, "(\\bdef \\w+ *\\( *(self, *)?|\\blambda +)obs")) {
        guess.protocol = BOT_KAGGLE;
        guess.is_plain = has_kaggles_words || !may_speak;
    } else if (code_has(code, acts ? "\\b" SETS_OUTPUT : "^" SETS_OUTPUT) &&
               (!may_speak || code_has(code, TESTS_INPUT))) {
        guess.protocol = BOT_RPSCONTEST;
        guess.is_plain = true;
    }
    free(code);
    return guess;
}
