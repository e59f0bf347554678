#include "daemon/bots/forms/native.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"
#include "engine/base/embed.h"

#include <stdlib.h>
#include <string.h>

EMBED_TEXT(stack_source, "daemon/bots/adapters/stack.c");

#define STACK BUILT "/stack.c"
#define UNUSED_MAIN "#define main unused_main_"

/* With -g1, the linker says in which file and line each of two definitions is. With DWARF 5
 * it may name the wrong file. */
#define C_OPTIONS "-O2 -gdwarf-4 -g1 -s -pthread -Wl,--wrap=main -I. -o " BUILT_PROGRAM

const struct tool native_cc = {"cc", "gcc", C_OPTIONS " -fcommon", .cure = NULL};
const struct tool native_cxx = {"c++", "g++", C_OPTIONS " -std=gnu++20", .cure = NULL};
const struct tool native_rustc = {
    "rustc", "rustc",
    "-O --edition 2021 --crate-name bot -C strip=symbols -C link-arg=-Wl,--wrap=main"
    " -C link-arg=" STACK " -C link-arg=-lc -o " BUILT_PROGRAM,
    .cure = "If it is rustup's, allow the folder that 'rustc --print sysroot' names instead"};

static bool is_c(const struct program_file *file)
{
    return tree_name_matches(NATIVE_C, file->path);
}

static bool is_source(const struct program_file *file)
{
    return *file->path != '.' && (is_c(file) || tree_name_matches(NATIVE_CPP, file->path));
}

static bool is_header(const struct program_file *file)
{
    return tree_name_matches("*.@(h|hh|hpp)", file->path);
}

/* For each file, whether another includes it. The caller frees the list. */
static bool *list_included(const struct program *program)
{
    bool *included = memory_zeroed(program->count, sizeof *included);
    for (const struct program_file *file = program->files; file < program->files + program->count;
         file++)
        if (is_header(file) || (is_source(file) && !code_is_aside(file->path)))
            code_mark_used(program, file, included);
    return included;
}

struct program_file *native_prepare(struct program *program, struct program_file *main_file)
{
    size_t main_index = (size_t)(main_file - program->files);
    bool *included = list_included(program);
    for (size_t i = 0; i < program->count; i++) {
        struct program_file *file = &program->files[i];
        if (i == main_index || included[i] || !is_source(file) || !code_defines_main(file))
            continue;
        struct buffer renamed = {0};
        buffer_format(&renamed, UNUSED_MAIN "%zu\n#line 1\n", i);
        buffer_add(&renamed, file->content.bytes, file->content.size);
        buffer_destroy(&file->content);
        file->content = renamed;
    }
    free(included);
    buffer_add_text(&program_add(program, STACK, false)->content, stack_source);
    return &program->files[main_index];
}

/* Which files are compiled with the main one. Each takes in more than the one before, and is tried
 * only if the linker has missed something. */
enum reach {
    OWN_LANGUAGE,
    BOTH_LANGUAGES,
    EVERY_FILE, /* also tests, and those that had a main() */
    ALL_AS_CPP, /* as `g++ *.c *.cpp` does */
};

struct recipe {
    enum reach reach;
    bool allows_repeats;
};

static bool is_reached(const struct compilation *compilation, const struct program_file *file,
                       enum reach reach)
{
    if (!is_source(file) || file == compilation->main_file)
        return false;
    if (code_is_aside(file->path) ||
        strncmp(buffer_text(&file->content), UNUSED_MAIN, strlen(UNUSED_MAIN)) == 0)
        return reach >= EVERY_FILE;
    return reach >= BOTH_LANGUAGES || is_c(file) == is_c(compilation->main_file);
}

/* Left to itself, gcc takes BOT.C for C++, and Bot.Cpp for a linker script. */
static bool add_source(struct words *arguments, const struct program_file *file, enum reach reach)
{
    bool is_cpp = !is_c(file) || reach == ALL_AS_CPP;
    words_add(arguments, is_cpp ? "-xc++" : "-xc");
    words_format(arguments, "./%s", file->path);
    return is_cpp;
}

/* Of two headers with one name, one is a stray copy. It must not be found by chance. */
static bool may_search(const struct program *program, const char *folder)
{
    if (tree_name_matches("?(*/)@(include|inc|src)/", folder))
        return !code_is_aside(folder);
    const struct program_file *end = program->files + program->count;
    for (const struct program_file *own = program->files; own < end; own++)
        for (const struct program_file *other = program->files;
             strncmp(own->path, folder, strlen(folder)) == 0 && other < end; other++)
            if (other != own && strcmp(basename(own->path), basename(other->path)) == 0 &&
                is_header(own))
                return false;
    return true;
}

static void add_header_folders(const struct program *program, struct words *arguments)
{
    char *last = memory_copy_text("");
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path;
        if (!is_header(&program->files[i]))
            continue;
        char *folder = memory_format("%.*s", (int)(basename(path) - path), path);
        if (*folder && strcmp(folder, last) != 0 && may_search(program, folder))
            words_format(arguments, "-iquote./%s", folder);
        free(last);
        last = folder;
    }
    free(last);
}

static const struct tool *list_arguments(const struct compilation *compilation,
                                         struct recipe recipe, struct words *arguments)
{
    const struct program *program = compilation->program;
    bool *included = list_included(program);
    bool has_cpp = add_source(arguments, compilation->main_file, recipe.reach);
    for (size_t i = 0; i < program->count; i++)
        if (is_reached(compilation, &program->files[i], recipe.reach) && !included[i])
            has_cpp |= add_source(arguments, &program->files[i], recipe.reach);
    add_header_folders(program, arguments);
    words_split(arguments, has_cpp ? "-xc++ " STACK " -lm" : "-xc " STACK " -lm");
    words_split(arguments, recipe.allows_repeats ? "-Wl,-z,muldefs" : "");
    free(included);
    return has_cpp ? &native_cxx : &native_cc;
}

/* Whether all that is defined twice is defined in one place, in a header that two files include. */
static bool has_only_repeats(const char *messages)
{
    bool has_any = false, are_alike = true;
    char *lines = memory_copy_text(messages);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        if (!strstr(line, "multiple definition of"))
            continue;
        char *later = code_find(line, "/([^/:]+\\.h[hp]*:[0-9]+): multiple definition of");
        char *first = code_find(line, "/([^/:]+:[0-9]+): first defined here");
        has_any = true;
        are_alike &= later && first && strcmp(later, first) == 0;
        free(later);
        free(first);
    }
    free(lines);
    return has_any && are_alike;
}

/* Returns false if nothing else is worth a try. */
static bool choose_next(const struct compilation *compilation, struct recipe *recipe)
{
    const char *messages = buffer_text(&compilation->messages),
               *path = compilation->main_file->path;
    if (!recipe->allows_repeats && has_only_repeats(messages))
        return recipe->allows_repeats = true;
    if (recipe->reach == ALL_AS_CPP || strstr(messages, "multiple definition of"))
        return false;
    if (strcmp(strrchr(path, '.'), ".C") == 0 && !strstr(messages, "undefined reference")) {
        recipe->reach = ALL_AS_CPP; /* which is what that extension means on Unix */
        return true;
    }
    const struct program *program = compilation->program;
    bool has_cpp = false;
    for (enum reach before = recipe->reach; strstr(messages, "undefined reference");) {
        if (++recipe->reach == ALL_AS_CPP)
            return has_cpp;
        for (size_t i = 0; i < program->count; i++) {
            const struct program_file *file = &program->files[i];
            has_cpp |= is_source(file) && !is_c(file);
            if (is_reached(compilation, file, recipe->reach) &&
                !is_reached(compilation, file, before))
                return true;
        }
    }
    return false;
}

/* What is said of a far-fetched try would only mislead. */
bool native_compile_c(struct compilation *compilation, struct error *error)
{
    struct recipe recipe = {OWN_LANGUAGE, false};
    struct buffer kept = {0};
    bool compiled;
    do {
        struct words arguments = {0};
        const struct tool *compiler = list_arguments(compilation, recipe, &arguments);
        compiled = compilation_run(compilation, compiler, &arguments, error);
        words_destroy(&arguments);
        const char *messages = buffer_text(&compilation->messages);
        if (recipe.reach < EVERY_FILE || strstr(messages, "multiple definition of")) {
            kept.size = 0;
            buffer_add_text(&kept, messages);
        }
    } while (!compiled && compilation_may_go_on(compilation, error) &&
             choose_next(compilation, &recipe));
    buffer_destroy(&compilation->messages);
    compilation->messages = kept;
    return compiled;
}

bool native_compile_rust(struct compilation *compilation, struct error *error)
{
    struct words arguments = {0};
    words_format(&arguments, "./%s", compilation->main_file->path);
    bool compiled = compilation_run(compilation, &native_rustc, &arguments, error);
    words_destroy(&arguments);
    return compiled;
}
