#include "daemon/bots/forms/start.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_ARCHIVES = 3, MOST_LISTED = 6 };

#define DOCUMENT "@(readme*|license*|*.@(md|txt|pdf|doc|docx|odt|rtf|htm|html|png|jpg|jpeg))"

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
    bool *is_used; /* by the program's files */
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
    IS_MAIN,
    IS_UNUSED,
    READS,
    GROUNDS
};

static bool is_highest(const struct candidates *candidates, const struct program_file *file)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (depth_of(candidates->files[i]) < depth_of(file))
            return false;
    return true;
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
    case IS_MAIN:
        return is_main(file) && is_highest(candidates, file);
    case IS_UNUSED:
        return !candidates->is_used[file - candidates->program->files];
    default:
        return code_reads_input(file);
    }
}

/* A program that reads nothing, and uses one that can play by itself, is only trying that out. */
static void mark_used(struct candidates *candidates)
{
    const struct program *program = candidates->program;
    bool *by_deaf = memory_zeroed(program->count, sizeof *by_deaf);
    for (size_t i = 0; i < candidates->count; i++)
        code_mark_used(program, candidates->files[i],
                       code_reads_input(candidates->files[i]) ? candidates->is_used : by_deaf);
    for (size_t i = 0; i < program->count; i++)
        candidates->is_used[i] |= by_deaf[i] && !(code_defines_main(&program->files[i]) &&
                                                  code_reads_input(&program->files[i]));
    free(by_deaf);
}

/* Keeps those that have the ground, if any has. */
static void narrow(struct candidates *candidates, enum ground ground)
{
    if (ground == IS_UNUSED)
        mark_used(candidates);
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

static bool choose(const struct program *program, enum bot_protocol protocol,
                   struct program_file **found, struct error *error)
{
    struct candidates candidates = {
        program, protocol, memory_zeroed(program->count + 1, sizeof(struct program_file *)), 0,
        memory_zeroed(program->count + 1, sizeof(bool))};
    for (struct program_file *file = program->files; file < program->files + program->count; file++)
        if (can_start(file))
            candidates.files[candidates.count++] = file;
    for (enum ground ground = 0; ground < GROUNDS && candidates.count > 1; ground++)
        narrow(&candidates, ground);
    *found = candidates.files[0];
    bool is_chosen =
        candidates.count == 1 || (candidates.count ? refuse_for_several(&candidates, error)
                                                   : refuse_for_none(program, error));
    free(candidates.files);
    free(candidates.is_used);
    return is_chosen;
}

/* A `run` or a main file at the top needs no guessing. */
static bool find_file(const struct program *program, enum bot_protocol protocol,
                      struct program_file **found, struct error *error)
{
    *found = program->files;
    if (!program->is_folder)
        return form_find((*found)->path) || can_start(*found) || refuse_for_none(program, error);
    struct program_file *first = NULL, *second = NULL;
    for (size_t i = 0; i < program->count; i++) {
        struct program_file *file = *found = &program->files[i];
        if (depth_of(file) == 0 && is_run(file))
            return true;
        if (depth_of(file) == 0 && is_main(file))
            *(first ? &second : &first) = file;
    }
    *found = first;
    if (second)
        return error_refuse(error, "it has both %s and %s; keep one", first->path, second->path);
    return first || choose(program, protocol, found, error);
}

static bool is_archive(const struct program_file *file)
{
    return archive_stem_size(basename(file->path)) && !form_is_program(&file->content);
}

bool start_read(const char *path, struct program *program, struct error *error)
{
    bool read = tree_read(path, program, error);
    for (int i = 0; read && i < MOST_NESTED_ARCHIVES; i++) {
        struct program_file *file;
        if (!find_file(program, BOT_LINES, &file, &(struct error){0}) || !is_archive(file))
            break;
        read = archive_unpack(program, file, error);
    }
    return read;
}

bool start_find(const struct program *program, enum bot_protocol protocol, struct start *start,
                struct error *error)
{
    bool adapts = protocol != BOT_LINES;
    /* Under these protocols a file with no extension is Python too. */
    bool is_bare = adapts && !program->is_folder && !form_find(program->files->path);
    start->file = program->files;
    if (!is_bare && !find_file(program, protocol, &start->file, error))
        return false;
    if (is_archive(start->file))
        return error_refuse(error, "its archives lie more than %d deep", MOST_NESTED_ARCHIVES);
    start->form = form_find(is_bare ? ".py" : start->file->path);
    return !adapts || (start->form && start->form->language == FORM_PYTHON) ||
           error_refuse(error, "the %s protocol is for Python, and %s is not",
                        bot_protocol_names[protocol], start->file->path);
}

/* A project's `src` is not its top, and a text file that the bot names is its data. */
void start_drop_cover(struct program *program, struct start *start)
{
    for (size_t size; start->file->path[size = strcspn(start->file->path, "/")];) {
        char *path = memory_copy_text(start->file->path);
        const char *code = buffer_text(&start->file->content);
        bool is_covered = strncmp(path, "src/", size + 1) != 0;
        for (size_t i = 0; is_covered && i < program->count; i++) {
            const char *other = program->files[i].path, *name = basename(other);
            is_covered = strncmp(other, path, size + 1) == 0 || !*name ||
                         (tree_name_matches(DOCUMENT, name) && !strstr(code, name));
        }
        if (is_covered) {
            program_enter(program, path, size + 1);
            start->file = program_find(program, path + size + 1);
        }
        free(path);
        if (!is_covered)
            return;
    }
}
