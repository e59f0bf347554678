#include "daemon/bots/forms/choice.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/form.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 6 };

/* Says what is wrong with a file that is nearly a bot. */
static const char *find_near_miss(const char *name)
{
    static const struct {
        const char *pattern, *reason;
    } near_misses[] = {
        {"*.@(py|sh|js|c|cpp|java|rs).txt", "was saved as text; take the .txt off its name"},
        {"*.ipynb", "is a notebook; export it as a .py file"},
        {"*.@(exe|class|pyc)", "is compiled, and not for Linux; hand in its source"},
    };
    for (size_t i = 0; i < COUNT_OF(near_misses); i++)
        if (tree_name_matches(near_misses[i].pattern, name))
            return near_misses[i].reason;
    return NULL;
}

static bool refuse_for_none(const struct program *program, struct error *error)
{
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path, *reason = find_near_miss(path);
        const struct form *form = form_find(path);
        if (reason)
            return error_refuse(error, "%.300s %s", program->is_folder ? path : "it", reason);
        if (form && form->compiler)
            return error_refuse(error, "none of its files has a main function to start at");
    }
    return error_refuse(error,
                        "%s .py, .sh, .js, .c, .cpp, .java, .jar or .rs file, nor a Linux program, "
                        "and another script must begin with #!",
                        program->is_folder ? "it holds no" : "it is not a");
}

/* The files that may yet be the start. */
struct candidates {
    const struct program *program;
    enum bot_protocol protocol;
    struct program_file **files;
    size_t count;

    /* By the program's files, once it comes to that. */
    bool *reads;   /* its input, itself or through a file that it uses */
    bool *is_part; /* of another candidate */
};

static bool is_run(const struct program_file *file)
{
    return strcmp(basename(file->path), "run") == 0 && form_is_program(&file->content);
}

static bool is_main(const struct program_file *file)
{
    const struct form *form = form_find(file->path);
    return tree_name_matches("main.+([a-z+])", basename(file->path)) && form &&
           form->language != FORM_JAR;
}

static bool can_start(const struct program_file *file)
{
    const struct form *form = form_find(file->path);
    if (!form)
        return archive_stem_size(basename(file->path)) ||
               (form_is_program(&file->content) &&
                !tree_name_matches("*.@(o|so|so.*)", file->path));
    return form->compiler ? code_defines_main(file)
                          : strcmp(basename(file->path), "__init__.py") != 0 || file->content.size;
}

static size_t depth_of(const struct program_file *file)
{
    size_t depth = 0;
    for (const char *at = file->path; *at; at++)
        depth += *at == '/';
    return depth;
}

/* The grounds for preferring one candidate to another, from the weightiest. */
enum ground {
    FITS_PROTOCOL,
    IS_NOT_ASIDE,
    IS_UNPACKED,
    IS_SOURCE,
    IS_RUN,
    CAN_PLAY,
    IS_MAIN,
    IS_NO_PART,
    GROUNDS,
};

static bool is_highest(const struct candidates *candidates, const struct program_file *file)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (depth_of(candidates->files[i]) < depth_of(file))
            return false;
    return true;
}

static bool can_play(const struct candidates *candidates, const struct program_file *file)
{
    enum bot_protocol guess = tree_name_matches("*.py", file->path) && !code_reads_input(file)
                                  ? bot_protocol_guess(file).protocol
                                  : BOT_LINES;
    if (candidates->protocol != BOT_LINES)
        return guess == candidates->protocol;
    return guess != BOT_LINES || candidates->reads[file - candidates->program->files];
}

static bool has_ground(const struct candidates *candidates, const struct program_file *file,
                       enum ground ground)
{
    const struct form *form = form_find(file->path);
    switch (ground) {
    case FITS_PROTOCOL:
        return candidates->protocol == BOT_LINES || (form && form->language == FORM_PYTHON);
    case IS_NOT_ASIDE:
        return !code_is_aside(file->path) && strcmp(basename(file->path), "__init__.py") != 0;
    case IS_UNPACKED:
        return !archive_stem_size(basename(file->path));
    case IS_SOURCE:
        return form ? form->language != FORM_JAR
                    : is_run(file) || *buffer_text(&file->content) == '#';
    case IS_RUN:
        return is_run(file) && is_highest(candidates, file);
    case CAN_PLAY:
        return can_play(candidates, file);
    case IS_MAIN:
        return (is_main(file) || strcmp(basename(file->path), "index.js") == 0) &&
               is_highest(candidates, file);
    default:
        return !candidates->is_part[file - candidates->program->files];
    }
}

/* `uses` has a row for each file. */
static void spread_reading(size_t count, const bool *uses, bool *reads)
{
    bool *has_spread = memory_zeroed(count, sizeof *has_spread);
    for (size_t reader = 0; reader < count; reader++) {
        if (!reads[reader] || has_spread[reader])
            continue;
        has_spread[reader] = true;
        for (size_t user = 0; user < count; user++)
            reads[user] |= uses[user * count + reader];
        reader = (size_t)-1;
    }
    free(has_spread);
}

/* A file that could play by itself is only a part of one that does nothing but start it. One that
 * prints or reads for itself may be there to try the bot out, or be a copy of it. */
static void find_parts(struct candidates *candidates, const bool *uses)
{
    const struct program *program = candidates->program;
    bool *stands_alone = memory_zeroed(program->count, sizeof *stands_alone);
    for (size_t i = 0; i < candidates->count; i++) {
        size_t own = (size_t)(candidates->files[i] - program->files);
        stands_alone[own] = candidates->reads[own] && code_defines_main(candidates->files[i]);
    }
    for (size_t i = 0; i < candidates->count; i++) {
        const struct program_file *user = candidates->files[i];
        const bool *row = uses + (size_t)(user - program->files) * program->count;
        bool only_starts = !code_prints(user) && !code_reads_input(user);
        for (size_t used = 0; used < program->count; used++)
            candidates->is_part[used] |= row[used] && (only_starts || !stands_alone[used]);
    }
    free(stands_alone);
}

static void read_code(struct candidates *candidates)
{
    const struct program *program = candidates->program;
    bool *uses = memory_zeroed(program->count, program->count * sizeof *uses);
    for (size_t i = 0; i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        if (form_find(file->path) || tree_name_matches("*.@(h|hh|hpp)", file->path) ||
            strncmp(buffer_text(&file->content), "#!", 2) == 0) {
            code_mark_used(program, file, uses + i * program->count);
            candidates->reads[i] = code_reads_input(file);
        }
    }
    spread_reading(program->count, uses, candidates->reads);
    find_parts(candidates, uses);
    free(uses);
}

/* Keeps those that have the ground, if any has. */
static void narrow(struct candidates *candidates, enum ground ground)
{
    if (ground == CAN_PLAY)
        read_code(candidates);
    struct program_file **kept = memory_zeroed(candidates->count, sizeof(struct program_file *));
    size_t count = 0;
    for (size_t i = 0; i < candidates->count; i++)
        if (has_ground(candidates, candidates->files[i], ground))
            kept[count++] = candidates->files[i];
    free(count ? candidates->files : kept);
    candidates->files = count ? kept : candidates->files;
    candidates->count = count ? count : candidates->count;
}

static bool refuse_for_several(const struct candidates *candidates, struct error *error)
{
    const char *first = candidates->files[0]->path, *extension = strrchr(basename(first), '.');
    error_set(error, ERROR_REFUSED, "it could start at %.100s", first);
    for (size_t i = 1; i < MINIMUM(candidates->count, MOST_LISTED); i++)
        error_append(error, "%s %.100s", i + 1 == candidates->count ? " or" : ",",
                     candidates->files[i]->path);
    if (candidates->count > MOST_LISTED)
        error_append(error, " or %zu more", candidates->count - MOST_LISTED);
    error_append(error, "; keep only one of them");
    if (!archive_stem_size(basename(first)) && !tree_name_matches("*.jar", first))
        error_append(error, ", or put the right one at the top, named %s%s",
                     form_find(first) ? "main" : "run", form_find(first) ? extension : "");
    return false;
}

static bool choose(const struct program *program, enum bot_protocol protocol, struct choice *choice,
                   struct error *error)
{
    struct candidates candidates = {
        program,
        protocol,
        memory_zeroed(program->count + 1, sizeof(struct program_file *)),
        0,
        memory_zeroed(program->count + 1, sizeof(bool)),
        memory_zeroed(program->count + 1, sizeof(bool))};
    for (struct program_file *file = program->files; file < program->files + program->count; file++)
        if (can_start(file))
            candidates.files[candidates.count++] = file;
    choice->had_rivals = candidates.count > 1;
    for (enum ground ground = 0; ground < GROUNDS && candidates.count > 1; ground++)
        narrow(&candidates, ground);
    choice->file = candidates.files[0];
    bool is_chosen =
        candidates.count == 1 || (candidates.count ? refuse_for_several(&candidates, error)
                                                   : refuse_for_none(program, error));
    free(candidates.files);
    free(candidates.reads);
    free(candidates.is_part);
    return is_chosen;
}

/* The sample with which an IDE begins a project. */
static bool is_greeting(const struct program_file *file)
{
    return code_has(buffer_text(&file->content), "[\"'](Hello|Hi,)") && !code_reads_input(file);
}

/* A `run` or a main file at the top needs no guessing. */
bool choice_make(const struct program *program, enum bot_protocol protocol, struct choice *choice,
                 struct error *error)
{
    *choice = (struct choice){program->files, false};
    if (!program->is_folder)
        return form_find(choice->file->path) || can_start(choice->file) ||
               refuse_for_none(program, error);
    struct program_file *first = NULL, *second = NULL;
    for (size_t i = 0; i < program->count; i++) {
        struct program_file *file = choice->file = &program->files[i];
        if (depth_of(file) == 0 && is_run(file))
            return true;
        if (depth_of(file) == 0 && is_main(file))
            *(first ? &second : &first) = file;
    }
    choice->file = first;
    if (second)
        return error_refuse(error, "it has both %s and %s; keep one", first->path, second->path);
    return (first && !is_greeting(first)) || choose(program, protocol, choice, error);
}
