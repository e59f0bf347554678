#include "daemon/bots/forms/build.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/java.h"
#include "daemon/bots/process/sandbox.h"
#include "engine/base/embed.h"
#include "engine/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

EMBED_TEXT(kaggle_adapter, "daemon/bots/adapters/kaggle.py");
EMBED_TEXT(rpscontest_adapter, "daemon/bots/adapters/rpscontest.py");

#define ADAPTER FORM_BUILT "/adapter.py"

enum {
    LONGEST_BUILD_SECONDS = 120,
    COMPILER_MEMORY_MB = 2048,
    STOP_CHECK_MS = 20,
    HEAP_PERCENT = 70, /* of a bot's memory; its runtime needs the rest */
};

bool build_run(struct process *process, const struct launch *launch, struct reaper_pool *pool,
               const atomic_bool *stop, struct error *error)
{
    if (!process_start(process, pool, launch, error))
        return false;
    process_end_input(process);
    int64_t left_ns = LONGEST_BUILD_SECONDS * INT64_C(1000000000);
    while (process->running && left_ns > 0) {
        if (stop_requested(stop))
            return error_fail(error, BUILD_STOPPED);
        int64_t before = process_now_ns();
        process_await(&process, 1, STOP_CHECK_MS);
        int64_t waited = process_now_ns() - before;
        left_ns -= MINIMUM(waited, 2 * STOP_CHECK_MS * INT64_C(1000000)); /* we may be held up */
    }
    if (process->running) {
        process_kill(process);
        snprintf(process->fate.text, sizeof process->fate.text, "took more than %d s",
                 LONGEST_BUILD_SECONDS);
    }
    return process_check(process, error);
}

static char *find_tool(const struct tool *tool, const struct launch *base, struct error *error)
{
    char *path = sandbox_find_program(base, tool->program);
    if (!path)
        error_set(error, ERROR_FAILED, "this machine has no %s%s: install the package %s",
                  tool->program, base->settings.sandboxed ? " that the sandbox can see" : "",
                  tool->package);
    return path;
}

/* Takes out a byte order mark and Windows line endings. Returns whether there were any. */
static bool make_plain(struct buffer *text)
{
    size_t size = text->size, kept = 0;
    for (size_t i = strncmp(text->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < size; i++)
        if (text->bytes[i] != '\r' || (text->bytes[i + 1] != '\n' && i + 1 < size))
            text->bytes[kept++] = text->bytes[i];
    buffer_cut(text, kept);
    return kept < size;
}

/* On Windows, javac takes the local code page; here it refuses what is not UTF-8, even in a
 * comment. Reads such text as Latin-1, and returns whether it was so. */
static bool make_utf8(struct buffer *text)
{
    if (text_is_utf8(text->bytes, text->size))
        return false;
    struct buffer recoded = {0};
    for (const unsigned char *byte = (unsigned char *)text->bytes; *byte; byte++) {
        if (*byte < 0x80)
            buffer_add(&recoded, byte, 1);
        else
            buffer_add(&recoded, (unsigned char[]){0xC0 | *byte >> 6, 0x80 | (*byte & 0x3F)}, 2);
    }
    buffer_destroy(text);
    *text = recoded;
    return true;
}

static bool mend_text(const struct form *form, struct buffer *text)
{
    bool changed = (!form || form->needs_plain_text) && make_plain(text);
    return (form && form->language == FORM_JAVA && make_utf8(text)) || changed;
}

static bool tidy(struct build *build, struct program *program, struct program_file *main_file,
                 struct error *error)
{
    const char *start = buffer_text(&main_file->content);
    if (strncmp(start, "\xFF\xFE", 2) == 0 || strncmp(start, "\xFE\xFF", 2) == 0)
        return error_refuse(error, "%s is saved as UTF-16; save it as UTF-8", main_file->path);
    for (struct program_file *file = program->files; file < program->files + program->count;
         file++) {
        const struct form *form = form_find(file->path);
        struct buffer *text = &file->content;
        bool changed = (form || file == main_file) && text->size > 0 &&
                       !memchr(text->bytes, '\0', text->size) && mend_text(form, text);
        if (file == main_file) {
            file->is_executable |= !form;
            build->is_unchanged = form && !changed;
        }
    }
    return true;
}

static void name_after_class(const struct program *program, struct program_file *main_file)
{
    char *name = java_file_name(buffer_text(&main_file->content));
    bool is_free = name && strlen(name) <= NAME_MAX;
    for (size_t i = 0; is_free && i < program->count; i++)
        is_free = strcspn(program->files[i].path, "/") != strlen(name) ||
                  strncmp(program->files[i].path, name, strlen(name)) != 0;
    free(is_free ? main_file->path : name);
    if (is_free)
        main_file->path = name;
}

/* Refuses if the program is at fault. */
static bool write_out(struct build *build, struct program *program, struct error *error)
{
    struct form_start start;
    if (!form_find_start(program, build->protocol, &start, error) ||
        !tidy(build, program, start.file, error))
        return false;
    build->form = start.form;
    if (start.form && start.form->language == FORM_JAVA)
        name_after_class(program, start.file);
    build->main_file = memory_copy_text(start.file->path);
    if (build->protocol != BOT_LINES)
        buffer_add_text(&program_add(program, ADAPTER, false)->content,
                        build->protocol == BOT_KAGGLE ? kaggle_adapter : rpscontest_adapter);
    else if (start.form && start.form->compiler.program)
        program_add(program, FORM_BUILT "/", false);
    return tree_write(program, build->folder, true, error);
}

static bool is_disk_full(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           disk.f_bavail * disk.f_frsize < (unsigned long)PROGRAM_MOST_MB << 20;
}

/* Refuses if the source is at fault. */
static bool judge_compiler(struct build *build, const struct process *compiler, struct error *error)
{
    if (compiler->fate.kind != FATE_SUCCEEDED) {
        if (strstr(buffer_text(&compiler->errors.end), "No space") && is_disk_full(build->folder)) {
            error_set(error, ERROR_FULL, "there is no space to build it in %s", build->folder);
            return false;
        }
        excerpt_write(&compiler->errors, &build->messages);
        return error_refuse(error, "%s %s", build->form->compiler.program, compiler->fate.text);
    }
    if (build->form->language != FORM_JAVA)
        return true;
    char *classes = memory_format("%s/" FORM_BUILT, build->folder);
    build->main_class = java_main_class(classes, build->main_file);
    free(classes);
    return build->main_class ||
           error_refuse(error, "%s has no 'public static void main(String[] args)'",
                        build->main_file);
}

static bool compile(struct build *build, const struct program *program, const struct launch *base,
                    struct reaper_pool *pool, const atomic_bool *stop, struct error *error)
{
    const struct form *form = build->form;
    char *compiler = find_tool(&form->compiler, base, error);
    if (!compiler)
        return false;
    struct launch launch = {.settings = base->settings, .folder = memory_copy_text(build->folder)};
    launch.settings.memory_mb = COMPILER_MEMORY_MB;
    words_add_all(&launch.allowed, base->allowed.items);
    words_add(&launch.variables, "LC_ALL=C.UTF-8");
    words_add(&launch.command, compiler);
    words_split(&launch.command, form->compiler.options);
    words_format(&launch.command, "./%s", build->main_file);
    for (size_t i = 0; form->compiles_all && i < program->count; i++) {
        const char *path = program->files[i].path;
        if (form_find(path) == form && strcmp(path, build->main_file) != 0)
            words_format(&launch.command, "./%s", path);
    }
    words_split(&launch.command, form->link_options);

    struct process process = {.errors.cap = EXCERPT_USUAL_CAP};
    bool compiled =
        build_run(&process, &launch, pool, stop, error) && judge_compiler(build, &process, error);
    process_destroy(&process);
    launch_destroy(&launch);
    free(compiler);
    return compiled;
}

static bool take_stamp(struct build *build, struct error *error)
{
    struct tree tree;
    bool listed = tree_list(build->folder, TREE_BUILD, &tree, error);
    build->stamp = tree.stamp;
    build->bytes = tree.bytes;
    tree_destroy(&tree);
    return listed;
}

bool build_is_whole(const struct build *build)
{
    struct build now = {.folder = build->folder};
    return build->flaw || (take_stamp(&now, &(struct error){0}) && now.stamp == build->stamp);
}

/* Turns a refusal into the bot's flaw. */
static bool blame(struct build *build, const char *what, const struct error *error)
{
    if (error->kind != ERROR_REFUSED)
        return false;
    build->flaw = memory_format("%s: %s", what, error->text);
    build->bytes = 0;
    tree_remove(build->folder);
    return true;
}

bool build_make(struct build *build, struct program *program, const struct launch *base,
                struct reaper_pool *pool, const atomic_bool *stop, struct error *error)
{
    if (!write_out(build, program, error))
        return blame(build, "could not start", error);
    const struct form *form = build->form;
    if (form && form->compiler.program && !compile(build, program, base, pool, stop, error))
        return blame(build, "did not compile", error);
    if (!take_stamp(build, error))
        return blame(build, "could not start once built", error);
    if (!form || !form->interpreter.program)
        return true;
    build->interpreter = find_tool(&form->interpreter, base, error);
    return build->interpreter;
}

void build_prepare_launch(const struct build *build, const char *original, struct launch *launch)
{
    bool in_copy = !original;
    const struct form *form = build->form;
    const char *home = in_copy ? "." : build->folder;
    struct words *command = &launch->command;
    launch->settings.in_copy = in_copy;
    launch->folder = in_copy ? memory_copy_text(build->folder) : NULL;
    if (!build->interpreter) {
        words_format(command, "%s/%s", home, form ? FORM_PROGRAM : build->main_file);
        return;
    }
    words_add(command, build->interpreter);
    words_split(command, form->interpreter.options);
    if (form->heap_option && launch->settings.sandboxed)
        words_format(command, "%s%d%s", form->heap_option,
                     launch->settings.memory_mb * HEAP_PERCENT / 100, form->heap_unit);
    if (build->protocol != BOT_LINES)
        words_format(command, "%s/" ADAPTER, home);
    if (build->protocol == BOT_KAGGLE)
        words_add(command, "--strict");
    if (build->main_class) {
        words_add(command, "-cp");
        words_format(command, "%s/" FORM_BUILT ":%s", home, home);
        words_add(command, build->main_class);
    } else if (original && build->is_unchanged) {
        words_add(command, original);
    } else {
        words_format(command, "%s/%s", home, build->main_file);
    }
}

void build_destroy(struct build *build)
{
    if (build->folder)
        tree_remove(build->folder);
    free(build->folder);
    free(build->flaw);
    buffer_destroy(&build->messages);
    free(build->interpreter);
    free(build->main_file);
    free(build->main_class);
}
