#include "tools/forfeit.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/form.h"
#include "tools/output/message.h"

#include <dirent.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

static bool has_match(const char *text, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

/* A bot's main file, if that is Python which never reads its input; else "". */
static const char *deaf_python(const struct program *program)
{
    struct form_start start;
    if (!form_find_start(program, BOT_LINES, &start, &(struct error){0}) || !start.form ||
        start.form->language != FORM_PYTHON)
        return "";
    const char *source = buffer_text(&start.file->content);
    return has_match(source, "stdin|\\binput *\\(") ? "" : source;
}

bool forfeit_needs_adapter(const struct program *program)
{
    return *deaf_python(program);
}

const char *forfeit_advise_protocol(const struct program *program)
{
    const char *text = deaf_python(program);
    if (has_match(text, "lastOpponentAction|^def \\w+\\( *obs"))
        return "It looks like a Kaggle agent: put kaggle: before its path.";
    if (has_match(text, "\\boutput *=") && has_match(text, "\\binput\\b"))
        return "It looks like an rpscontest script: put rpscontest: before its path.";
    return NULL;
}

/* A file by its name, or a module as Python or node quotes it. */
static bool mentions(const char *errors, const char *name)
{
    int stem = (int)strcspn(name, ".");
    char *module = memory_format("named '%.*s'", stem, name);
    char *required = memory_format("'./%.*s'", stem, name);
    bool found =
        (name[stem] && strstr(errors, name)) || strstr(errors, module) || strstr(errors, required);
    free(module);
    free(required);
    return found;
}

static const char *advise_folder(const char *path, const char *errors)
{
    const char *own = basename(path);
    char *parent = memory_format("%.*s.", (int)(own - path), path);
    DIR *folder = tree_is_folder(path) ? NULL : opendir(parent);
    bool found = false;
    for (struct dirent *entry; folder && !found && (entry = readdir(folder));)
        found = entry->d_name[0] != '.' && !strstr(own, entry->d_name) &&
                mentions(errors, entry->d_name);
    if (folder)
        closedir(folder);
    free(parent);
    return found ? "It seems to need a file that lies beside it. A bot of several files is a "
                   "folder, which starts at its main.py, main.c or the like."
                 : NULL;
}

static const char *advise_lines(const struct match *match, const struct match_bot *bot)
{
    if (bot->fault == MATCH_ILLEGAL)
        return "Print one throw a line, by name or letter, and send everything else to stderr.";
    if (bot->fault == MATCH_TIMEOUT && match->log.size == 0)
        return "Print the first throw before reading anything, and flush after every line: "
               "fflush(stdout) in C, print(..., flush=True) in Python.";
    if (!bot->has_quit)
        return NULL;
    return match->log.size ? "Keep reading and throwing until the input ends; one process plays "
                             "the whole match."
                           : "Run it in a terminal: it should print a throw at once.";
}

static const char *advise(const struct bot_match_setup *setup, const struct match *match,
                          enum side side)
{
    const struct bot_source *source = &setup->sources[side];
    const struct match_bot *bot = &match->bots[side];
    const char *advice = NULL;
    struct program program = {0};
    if (source->protocol == BOT_LINES && match->log.size == 0 &&
        tree_read(source->path, &program, &(struct error){0}))
        advice = forfeit_advise_protocol(&program);
    program_destroy(&program);
    if (!advice && bot->fault == MATCH_CRASH)
        advice = advise_folder(source->path, buffer_text(&bot->errors));
    if (!advice && source->protocol == BOT_KAGGLE && bot->fault == MATCH_ILLEGAL)
        advice = "On Kaggle only an int below configuration.signs is a throw; int(...) makes one.";
    if (!advice && source->protocol == BOT_LINES)
        advice = advise_lines(match, bot);
    return advice;
}

/* Whether the last round was the first in which it met a throw that rps does not have. */
static bool has_just_met_new_sign(const struct match *match, enum side side)
{
    for (size_t round = 0; round < match->log.size; round++)
        if (round_throw(match->log.bytes[round], side_other(side)) >= THROW_SPOCK)
            return round + 1 == match->log.size;
    return false;
}

void forfeit_explain(const struct bot_match_setup *setup, const struct match *match, enum side side,
                     FILE *file)
{
    print_indented(file, &match->bots[side].errors);
    const char *advice = advise(setup, match, side);
    if (advice)
        fprintf(file, "  %s\n", advice);
    if (has_just_met_new_sign(match, side))
        fputs("  It failed on meeting Spock or lizard; was it written for --game rps?\n", file);
}
