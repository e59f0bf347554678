#include "daemon/bots/forms/form.h"

#include "daemon/bots/files/tree.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

/* A main file may include another source, or lie beside one with a main() of its own: the first
 * definition stands. */
#define C_OPTIONS "-O2 -pthread -Wl,-z,muldefs -I. -o " FORM_PROGRAM

static const struct form forms[] = {
    {"*.py", .language = FORM_PYTHON, .interpreter = {"python3", "python3", "-B"}},
    {"*.sh", .interpreter = {"bash", "bash", ""}, .needs_plain_text = true},
    {"*.?(m|c)js", .interpreter = {"node", "nodejs", ""},
     .heap_option = "--max-old-space-size=", .heap_unit = "", .needs_plain_text = true},
    {"*.c", .compiler = {"cc", "gcc", C_OPTIONS}, .link_options = "-lm", .compiles_all = true},
    {"*.@(cpp|cc|cxx)", .compiler = {"c++", "g++", "-std=gnu++20 " C_OPTIONS},
     .compiles_all = true},
    {"*.java", .language = FORM_JAVA,
     .compiler = {"javac", "default-jdk-headless",
                  "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx1g -proc:none -encoding UTF-8"
                  " -d " FORM_BUILT},
     .interpreter = {"java", "default-jdk-headless", "-XX:+UseSerialGC -XX:-UsePerfData"},
     .heap_option = "-Xmx", .heap_unit = "m", .compiles_all = true, .needs_plain_text = true},
    {"*.rs", .compiler = {"rustc", "rustc",
                          "-O --edition 2021 --crate-name bot -C strip=symbols -o " FORM_PROGRAM}},
};

static bool matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

const struct form *form_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (matches(forms[i].pattern, name))
            return &forms[i];
    return NULL;
}

enum beginning { DATA, PROGRAM, SCRIPT, WINDOWS_SCRIPT };

static enum beginning beginning_of(const struct buffer *content)
{
    const char *text = buffer_text(content);
    if (strncmp(text, "\177ELF", 4) == 0)
        return PROGRAM;
    if (strncmp(text, "#!", 2) == 0)
        return text[strcspn(text, "\r\n")] == '\r' ? WINDOWS_SCRIPT : SCRIPT;
    return strncmp(text, "\xEF\xBB\xBF#!", 5) == 0 ? WINDOWS_SCRIPT : DATA;
}

static enum beginning read_beginning(const char *path)
{
    enum { LONGEST_FIRST_LINE = 256 };
    struct buffer start = {0};
    tree_read_file(path, LONGEST_FIRST_LINE, &start);
    enum beginning found = beginning_of(&start);
    buffer_destroy(&start);
    return found;
}

bool form_starts_by_itself(const char *path)
{
    if (access(path, X_OK) != 0 || tree_is_folder(path))
        return false;
    enum beginning found = read_beginning(path);
    return found == PROGRAM || found == SCRIPT || access(path, R_OK) != 0;
}

bool form_needs_no_build(const char *path)
{
    return form_starts_by_itself(path) ||
           (!form_find(path) && (access(path, X_OK) != 0 || read_beginning(path) == DATA));
}

static bool refuse_file(const char *name, struct error *error)
{
    static const struct {
        const char *pattern, *reason;
    } near_misses[] = {
        {"*.@(zip|7z|rar|tar|tgz|gz)", "it is an archive; unpack it into a folder"},
        {"*.@(py|sh|js|c|cpp|java|rs).txt", "it was saved as text; take the .txt off its name"},
        {"*.ipynb", "it is a notebook; export it as a .py file"},
        {"*.@(exe|class|jar|pyc)", "it is compiled, and not for Linux; hand in its source"},
    };
    for (size_t i = 0; i < COUNT_OF(near_misses); i++)
        if (matches(near_misses[i].pattern, name))
            return error_refuse(error, "%s", near_misses[i].reason);
    return error_refuse(error, "it is not a .py, .sh, .js, .c, .cpp, .java or .rs file, nor a "
                               "Linux program, and another script must begin with #!");
}

static bool is_main(const char *name)
{
    return matches("main.+([a-z])", name) && form_find(name);
}

#define NEEDS_MAIN                                                                                 \
    "a folder needs a main.py, main.c or the like, or a program called run, directly in it"

static bool refuse_folder(const struct program *program, struct error *error)
{
    const char *source = NULL;
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path;
        if (is_main(basename(path)))
            return error_refuse(error, NEEDS_MAIN "; %s lies too deep", path);
        if (!source && form_find(path))
            source = path;
    }
    return source ? error_refuse(error, NEEDS_MAIN "; if it starts at %s, rename that", source)
                  : error_refuse(error, NEEDS_MAIN);
}

static bool find_main(const struct program *program, struct program_file **found,
                      struct error *error)
{
    *found = program->files;
    if (!program->is_folder)
        return form_find((*found)->path) || beginning_of(&(*found)->content) != DATA ||
               refuse_file((*found)->path, error);
    struct program_file *first = NULL, *second = NULL;
    for (size_t i = 0; i < program->count; i++) {
        struct program_file *file = *found = &program->files[i];
        if (strcmp(file->path, "run") == 0 && beginning_of(&file->content) != DATA)
            return true;
        if (is_main(file->path))
            *(first ? &second : &first) = file;
    }
    *found = first;
    if (second)
        return error_refuse(error, "it has both %s and %s; keep one", first->path, second->path);
    return first || refuse_folder(program, error);
}

bool form_find_start(const struct program *program, enum bot_protocol protocol,
                     struct form_start *start, struct error *error)
{
    bool adapts = protocol != BOT_LINES;
    /* Under these protocols a file with no extension is Python too. */
    bool is_bare = adapts && !program->is_folder && !form_find(program->files->path);
    start->file = program->files;
    if (!is_bare && !find_main(program, &start->file, error))
        return false;
    start->form = form_find(is_bare ? ".py" : start->file->path);
    return !adapts || (start->form && start->form->language == FORM_PYTHON) ||
           error_refuse(error, "the %s protocol is for Python, and %s is not",
                        bot_protocol_names[protocol], start->file->path);
}
