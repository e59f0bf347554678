#include "daemon/bots/advice.h"

#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/python.h"
#include "engine/base/text.h"
#include "engine/referee/transcript.h"
#include "engine/throws/throws.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define SEVERAL_FILES "A program of several files is a folder, or an archive of one."

/* What there is to go on. */
struct evidence {
    const struct bot_source *source;
    enum { THROWER, REFEREED_BOT, REFEREE } role;
    enum bot_protocol protocol;
    const struct match_bot *bot;
    const char *errors;
    int64_t moves; /* that it had made */
    bool is_folder;
    struct program program;
    struct protocol_guess guess;
};

static const char *advise_protocol(const struct evidence *evidence)
{
    if (evidence->role != THROWER || evidence->protocol != BOT_LINES || evidence->moves > 0)
        return NULL;
    switch (evidence->guess.protocol) {
    case BOT_KAGGLE:
        return "It looks like a Kaggle agent: put kaggle: before its path.";
    case BOT_RPSCONTEST:
        return "It looks like an rpscontest script: put rpscontest: before its path.";
    default:
        return NULL;
    }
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

static const char *advise_neighbours(const struct evidence *evidence)
{
    const char *path = evidence->source->path;
    if (!path || evidence->program.is_folder || evidence->bot->fault != MATCH_CRASH)
        return NULL;
    const char *own = basename(path);
    char *parent = memory_format("%.*s.", (int)(own - path), path);
    DIR *folder = opendir(parent);
    bool found = false;
    for (struct dirent *entry; folder && !found && (entry = readdir(folder));)
        found = entry->d_name[0] != '.' && !strstr(own, entry->d_name) &&
                mentions(evidence->errors, entry->d_name);
    if (folder)
        closedir(folder);
    free(parent);
    return found ? "It seems to need a file that lies beside it. " SEVERAL_FILES : NULL;
}

static const char *advise_on_words(const struct evidence *evidence)
{
    static const struct {
        const char *pattern, *advice;
    } signs[] = {
        {"multiple definition of",
         "Two of its files define the same thing. If one is a stray copy, take that out."},
        {"UnsupportedClassVersionError",
         "It was compiled for a newer Java than this machine's. Hand in its source."},
        {"no main manifest attribute",
         "The .jar does not name its main class. Export a runnable one, or hand in its source."},
        {"Main method (not found|is not static)|are a preview feature|error: class, interface.* expected\n\\s*void main",
         "Before Java 25, a bot starts at 'public static void main(String[] args)', in a class."},
        {"fatal error: (windows|conio)\\.h",
         "Bots run on Linux, which has none of Windows' headers."},
        {"partially initialized module 'random'|module 'random' has no attribute",
         "A file called random.py hides Python's own module of that name. Rename it."},
        {"attempted relative import",
         "It is started as a script. Import its other files by their plain names, with no dot in front."},
        {"Missing parentheses in call to", "It is run by Python 3, where print needs brackets."},
        {"^ *%%?[a-z]+ ", "It has a notebook's line that begins with %. Take that out."},
        {"python: (command )?not found", "Here Python is called python3."},
        {"^(ModuleNotFoundError|Error: Cannot find module)",
         "It imports a module that is neither installed here nor among its files. " SEVERAL_FILES},
        {"^FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT|: No such file or directory",
         "It can open only its own files, by their exact paths from its own folder, capitals included. " SEVERAL_FILES},
    };
    for (size_t i = 0; evidence->bot->fault == MATCH_CRASH && i < COUNT_OF(signs); i++)
        if (code_has(evidence->errors, signs[i].pattern))
            return signs[i].advice;
    return NULL;
}

static const char *advise_moves(const struct evidence *evidence)
{
    const struct match_bot *bot = evidence->bot;
    if (evidence->role != REFEREED_BOT)
        return NULL;
    if (strstr(bot->cause, "###Start"))
        return "The referee may have taken the line ###Start 2 for a move. It must read that first, and ###Seed before it if --seed-line is given.";
    if (bot->fault == MATCH_ILLEGAL)
        return "Print only what the game's rules ask for, and send everything else to stderr.";
    if (bot->fault == MATCH_TIMEOUT && evidence->moves == 0)
        return "Read just the lines that the rules say are sent, and flush after every move: "
               "fflush(stdout) in C, print(..., flush=True) in Python.";
    return bot->has_quit
               ? "Keep reading and moving until the input ends; one process plays the whole match."
               : NULL;
}

static const char *advise_throws(const struct evidence *evidence)
{
    const struct match_bot *bot = evidence->bot;
    if (evidence->role != THROWER)
        return NULL;
    if (evidence->protocol == BOT_KAGGLE && bot->fault == MATCH_ILLEGAL)
        return "On Kaggle only an int below configuration.signs is a throw; int(...) makes one.";
    if (evidence->protocol != BOT_LINES)
        return NULL;
    if (bot->fault == MATCH_ILLEGAL)
        return "Print one throw a line, by name or letter, and send everything else to stderr.";
    if (bot->fault == MATCH_TIMEOUT && evidence->moves == 0)
        return "Print the first throw before reading anything, and flush after every line: "
               "fflush(stdout) in C, print(..., flush=True) in Python.";
    if (!bot->has_quit)
        return NULL;
    if (evidence->moves > 0)
        return "Keep reading and throwing until the input ends; one process plays the whole match.";
    return evidence->guess.only_defines
               ? "It only defines functions, and nothing calls them. Add a loop that calls yours, "
                 "prints the throw with print(..., flush=True), and reads the opponent's with "
                 "input(), which gives a name such as 'rock'."
               : "Run it in a terminal: it should print a throw at once.";
}

static const char *advise(struct evidence *evidence)
{
    static const char *(*const advisers[])(const struct evidence *) = {
        advise_protocol, advise_neighbours, advise_on_words, advise_moves, advise_throws};
    const char *advice = NULL;
    if (bot_source_read(evidence->source, &evidence->program, &(struct error){0}))
        python_guess(&evidence->program, &evidence->guess);
    for (size_t i = 0; !advice && i < COUNT_OF(advisers); i++)
        advice = advisers[i](evidence);
    evidence->is_folder = evidence->program.is_folder;
    program_destroy(&evidence->program);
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

static void add_line(struct buffer *lines, const char *line)
{
    if (line)
        buffer_format(lines, "%s%s", lines->size ? "\n" : "", line);
}

static void add_last_lines(const struct buffer *log, enum side side, struct buffer *lines)
{
    enum { MOST_LINES = 6, MOST_BYTES = 100 };
    struct transcript_entry last[MOST_LINES];
    size_t count = 0;
    for (struct transcript_entry entry = {0}; transcript_next(log, &entry);)
        if (entry.side == side && entry.kind != ENTRY_REMARK)
            last[count++ % MOST_LINES] = entry;
    for (size_t i = count - MINIMUM(count, MOST_LINES); i < count; i++) {
        const struct transcript_entry *entry = &last[i % MOST_LINES];
        add_line(lines, entry->kind == ENTRY_INPUT ? "It was sent: " : "It printed:  ");
        text_add_printable(lines, entry->text, MINIMUM(entry->size, MOST_BYTES));
    }
}

char *advice_for(const struct seat *seat, const struct game *game, const struct match *match,
                 int index)
{
    const struct match_bot *bot = &match->bots[index];
    struct evidence evidence = {.source = seat->source,
                                .role = index == SEAT_REFEREE    ? REFEREE
                                        : game_is_refereed(game) ? REFEREED_BOT
                                                                 : THROWER,
                                .protocol = seat_protocol(seat),
                                .bot = bot,
                                .errors = buffer_text(&bot->errors),
                                .moves = seat->moves};
    struct buffer lines = {0};
    if (bot->fault && evidence.role == REFEREED_BOT)
        add_last_lines(&match->log, (enum side)index, &lines);
    if (bot->fault)
        add_line(&lines, advise(&evidence));
    else if (evidence.role == REFEREED_BOT && seat->has_spare_lines)
        add_line(
            &lines,
            "It printed more lines than it was asked for. Those are taken as its later moves.");
    const struct build *build = seat->build;
    if (build && build->main_file &&
        (build->had_rivals || (evidence.is_folder && evidence.moves == 0))) {
        add_line(&lines, "It starts at ");
        text_add_printable(&lines, build->main_file, strlen(build->main_file));
        buffer_add_text(&lines, ".");
    }
    if (bot->fault && evidence.role == THROWER && has_just_met_new_sign(match, (enum side)index))
        add_line(
            &lines,
            "It failed on meeting Spock or lizard; was it written for --game rps? In this game an opponent may throw spock or lizard.");
    if (evidence.protocol == BOT_RPSCONTEST && seat->interpreter && seat->interpreter != &python_2)
        add_line(&lines,
                 "There is no working python2.7 here, so it ran in an imitation of Python 2, "
                 "and may not play as it did in its contest.");
    return lines.bytes;
}
