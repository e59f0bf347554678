#include "daemon/bots/forms/java.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define RESOURCES "src/main/resources/"
#define PACKAGE "default-jdk-headless"

/* Left to itself, a JVM reserves gigabytes, and prints its warnings where a throw is awaited. */
const struct tool java_compiler = {
    "javac", PACKAGE,
    "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx768m -J-XX:CompressedClassSpaceSize=64m"
    " -J-XX:+DisplayVMOutputToStderr -proc:none -encoding UTF-8 -d " BUILT,
    .processors_option = "-J-XX:ActiveProcessorCount="};
const struct tool java_runtime = {
    "java",
    PACKAGE,
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData"
    " -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"
    " -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr",
    .heap_option = "-Xmx",
    .heap_unit = "m",
    .processors_option = "-XX:ActiveProcessorCount="};

/* A file whose main() is in no class is a class itself, so its name must do for one. */
static char *choose_class(const struct program_file *file)
{
    char *top = code_top_level(file), *name = NULL;
    char *rest = code_find(top, "public\\s+((\\w+\\s+)?class\\s+[^[:space:]<{}/]+)");
    if (code_has(top, "\\bvoid\\s+main\\s*\\("))
        name = memory_copy_text(
            tree_name_matches("[a-z]*([a-z0-9_]).java", basename(file->path)) ? NULL : "Main");
    else if (rest)
        name = code_find(rest, "(\\S+)$");
    free(rest);
    free(top);
    return name;
}

struct program_file *java_prepare(struct program *program, struct program_file *main_file)
{
    const char *old = main_file->path;
    char *class = choose_class(main_file);
    char *path =
        class ? memory_format("%.*s%s.java", (int)(basename(old) - old), old, class) : NULL;
    bool is_free = path && strlen(basename(path)) <= NAME_MAX;
    for (size_t i = 0; is_free && i < program->count; i++)
        is_free = !program_path_is_within(program->files[i].path, path);
    free(is_free ? main_file->path : path);
    if (is_free)
        main_file->path = path;
    free(class);
    return main_file;
}

static bool is_source(const struct program_file *file)
{
    return tree_name_matches("*.java", file->path);
}

/* Leaves out all but the main file, those that it names, those that they name, and so on. Returns
 * whether there were any others. */
static bool choose_needed(const struct compilation *compilation, bool *chosen)
{
    const struct program *program = compilation->program;
    bool *is_read = memory_zeroed(program->count, sizeof *is_read), leaves_out = false;
    memset(chosen, 0, program->count * sizeof *chosen);
    chosen[compilation->main_file - program->files] = true;
    for (size_t i = 0; i < program->count; i++) {
        if (chosen[i] && !is_read[i] && is_source(&program->files[i])) {
            is_read[i] = true;
            code_mark_used(program, &program->files[i], chosen);
            i = (size_t)-1;
        }
    }

    for (size_t i = 0; i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        chosen[i] &= !code_is_aside(file->path) || code_is_aside(compilation->main_file->path);
        leaves_out |= is_source(file) && !chosen[i];
    }
    free(is_read);
    return leaves_out;
}

static bool compile_chosen(struct compilation *compilation, const bool *chosen, struct error *error)
{
    const struct program *program = compilation->program;
    struct buffer class_path = {0};
    for (size_t i = 0; i < compilation->class_path.count; i++)
        buffer_format(&class_path, "%s./%s", i ? ":" : "", compilation->class_path.items[i]);
    struct words arguments = {0};
    words_split(&arguments, "-sourcepath " BUILT " -cp");
    words_add(&arguments, class_path.bytes);
    for (size_t i = 0; i < program->count; i++)
        if (chosen[i] && is_source(&program->files[i]))
            words_format(&arguments, "./%s", program->files[i].path);
    bool compiled = compilation_run(compilation, &java_compiler, &arguments, error);
    words_destroy(&arguments);
    buffer_destroy(&class_path);
    return compiled;
}

/* Resources lie at the top, in src/, or where Maven and Gradle keep them; libraries anywhere. */
static void list_class_path(const struct program *program, struct words *class_path)
{
    words_split(class_path, BUILT " . src");
    for (size_t i = 0; i < program->count; i++) {
        const char *path = program->files[i].path;
        if (tree_name_matches("*.jar", path) && !code_is_aside(path) && !strchr(path, ':'))
            words_add(class_path, path);
        const char *resources = strstr(path, RESOURCES);
        size_t size = resources ? (size_t)(resources - path) + strlen(RESOURCES) : 0;
        if (size && !strchr(path, ':') &&
            strncmp(path, class_path->items[class_path->count - 1], size) != 0)
            words_format(class_path, "%.*s", (int)size, path);
    }
}

/* A class file holds each name that it uses as a tag of 1, two bytes of length, and the text. */
static bool has_name(const struct buffer *class_file, const char *name)
{
    struct buffer constant = {0};
    buffer_add(&constant, (char[]){1, 0, (char)strlen(name)}, 3);
    buffer_add_text(&constant, name);
    bool found = memmem(buffer_text(class_file), class_file->size, constant.bytes, constant.size);
    buffer_destroy(&constant);
    return found;
}

/* Of a file's classes that have a main(), the one with the file's name starts the bot, or else one
 * that reads its input. The rest only test themselves. Returns 0 for one that cannot start it. */
static int rank_class(const struct tree_entry *entry, const char *file_name)
{
    struct buffer class_file = {0};
    int rank = 0;
    if (!entry->is_folder && tree_read_file(entry->path, SIZE_MAX, &class_file) &&
        has_name(&class_file, file_name) && has_name(&class_file, "main")) {
        size_t stem = strlen(file_name) - strlen("java");
        rank = 1 + 2 * has_name(&class_file, "Ljava/io/InputStream;") +
               4 * (strncmp(basename(entry->name), file_name, stem) == 0) +
               has_name(&class_file, "([Ljava/lang/String;)V");
    }
    buffer_destroy(&class_file);
    return rank;
}

static char *find_main_class(const char *folder, const char *file_name)
{
    char *classes = memory_format("%s/" BUILT, folder), *name = NULL;
    struct tree tree;
    tree_list(classes, TREE_BUILD, &tree, &(struct error){0});
    int best = 0;
    for (size_t i = 0; i < tree.count; i++) {
        const struct tree_entry *entry = &tree.entries[i];
        int rank = rank_class(entry, file_name);
        if (rank > best) {
            best = rank;
            free(name);
            name =
                memory_format("%.*s", (int)(strlen(entry->name) - strlen(".class")), entry->name);
        }
    }
    for (char *slash = name; slash && (slash = strchr(slash, '/'));)
        *slash = '.';
    tree_destroy(&tree);
    free(classes);
    return name;
}

/* Every file is tried first, since a class can be loaded without being named. */
bool java_compile(struct compilation *compilation, struct error *error)
{
    const struct program *program = compilation->program;
    const char *path = compilation->main_file->path;
    list_class_path(program, &compilation->class_path);
    bool *chosen = memory_zeroed(program->count, sizeof *chosen);
    for (size_t i = 0; i < program->count; i++)
        chosen[i] = true;
    bool compiled =
        compile_chosen(compilation, chosen, error) ||
        (compilation_may_go_on(compilation, error) && choose_needed(compilation, chosen) &&
         compile_chosen(compilation, chosen, error));
    free(chosen);
    if (!compiled)
        return false;
    buffer_destroy(&compilation->messages);
    compilation->main_class = find_main_class(compilation->folder, basename(path));
    return compilation->main_class ||
           error_refuse(error, "%s has no 'public static void main(String[] args)'", path);
}
