#include "daemon/bots/forms/build.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/python.h"
#include "engine/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
            build->is_unchanged = form && !changed && !program->is_folder;
            build->is_binary = *buffer_text(text) == 0x7F;
        }
    }
    return true;
}

/* Refuses if the program is at fault. */
static bool prepare(struct build *build, struct program *program, struct error *error)
{
    struct start start;
    if (!start_find(program, build->protocol, &start, error))
        return false;
    build->had_rivals = start.had_rivals;
    start_drop_cover(program, &start);
    if (!tidy(build, program, start.file, error))
        return false;
    const struct form *form = build->form = start.form;
    bool compiles = form && form->compiler;
    build->main_file =
        memory_copy_text((compiles ? form->prepare(program, start.file) : start.file)->path);
    if (compiles)
        program_add(program, BUILT "/", false);
    if (build->protocol != BOT_LINES)
        python_add_adapter(program, build->protocol);
    return true;
}

static bool compile(struct build *build, const struct program *program,
                    const struct workshop *workshop, struct error *error)
{
    struct compilation compilation = {workshop, build->folder, program,
                                      .main_file = program_find(program, build->main_file)};
    bool compiled = build->form->compile(&compilation, error);
    build->is_compilers_word = !compiled;
    build->messages = compilation.messages;
    build->main_class = compilation.main_class;
    build->class_path = compilation.class_path;
    return compiled;
}

static bool take_stamp(struct build *build, struct error *error)
{
    struct tree tree;
    bool listed = tree_list(build->folder, TREE_BUILD, &tree, error);
    build->stamp = tree.stamp;
    build->bytes = tree.bytes;
    build->file_count = tree.count;
    tree_destroy(&tree);
    return listed;
}

enum build_condition build_inspect(const struct build *build)
{
    struct build now = {.folder = build->folder};
    if (build->flaw || (take_stamp(&now, &(struct error){0}) && now.stamp == build->stamp))
        return BUILD_WHOLE;
    return now.file_count < build->file_count ? BUILD_HAS_LOST_FILES : BUILD_CHANGED;
}

static bool holds(const struct build *build, const char *name)
{
    char *path = memory_format("%s/%s", build->folder, name);
    bool is_there = access(path, F_OK) == 0;
    free(path);
    return is_there;
}

static bool is_still_there(const struct build *build, const struct program *program, bool is_made)
{
    for (size_t i = 0; i < program->count; i++)
        if (!holds(build, program->files[i].path))
            return false;
    return !is_made || !build->form || build->form->interpreter || holds(build, BUILT_PROGRAM);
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

bool build_make(struct build *build, struct program *program, const struct workshop *workshop,
                struct error *error)
{
    if (!prepare(build, program, error))
        return blame(build, "could not start", error);
    if (!tree_write(program, build->folder, true, error))
        return false;
    bool compiled =
        !build->form || !build->form->compiler || compile(build, program, workshop, error);
    bool is_made = compiled && take_stamp(build, error);
    if (!is_still_there(build, program, is_made)) {
        error_set(error, ERROR_BUSY, "files have gone from %s", build->folder);
        return false;
    }
    return is_made ||
           blame(build, compiled ? "could not start once built" : "did not compile", error);
}

static void add_main_class(const struct build *build, const char *home, struct words *command)
{
    struct buffer class_path = {0};
    for (size_t i = 0; i < build->class_path.count; i++)
        buffer_format(&class_path, "%s%s/%s", i ? ":" : "", home, build->class_path.items[i]);
    words_add(command, "-cp");
    words_add(command, buffer_text(&class_path));
    words_add(command, build->main_class);
    buffer_destroy(&class_path);
}

bool build_prepare_launch(const struct build *build, const struct tool *interpreter,
                          const char *original, struct launch *launch, struct error *error)
{
    bool in_copy = !original;
    const struct form *form = build->form;
    const char *home = in_copy ? "." : build->folder;
    struct words *command = &launch->command;
    launch->settings.in_copy = in_copy;
    launch->settings.stamp = build->stamp;
    launch->settings.is_compiled = form ? form->compiler != NULL : build->is_binary;
    launch->folder = in_copy ? memory_copy_text(build->folder) : NULL;
    if (!form || !interpreter) {
        words_format(command, "%s/%s", home, form ? BUILT_PROGRAM : build->main_file);
        return true;
    }
    if (!tool_begin_command(interpreter, launch, error))
        return false;
    if (form->language == FORM_PYTHON && strchr(build->main_file, '/'))
        words_add(&launch->variables, "PYTHONPATH=.:src"); /* as an IDE would have it */
    if (build->protocol != BOT_LINES)
        words_format(command, "%s/" PYTHON_ADAPTER, home);
    words_split(command, build->protocol == BOT_KAGGLE ? "--strict" : "");
    words_split(command, form->language == FORM_JAR ? "-jar" : "");
    if (build->main_class)
        add_main_class(build, home, command);
    else if (original && build->is_unchanged)
        words_add(command, original);
    else
        words_format(command, "%s/%s", home, build->main_file);
    return true;
}

void build_destroy(struct build *build)
{
    if (build->folder)
        tree_remove(build->folder);
    free(build->folder);
    free(build->flaw);
    buffer_destroy(&build->messages);
    free(build->main_file);
    free(build->main_class);
    words_destroy(&build->class_path);
}
