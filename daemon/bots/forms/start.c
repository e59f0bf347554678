#include "daemon/bots/forms/start.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/rehearsal.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/choice.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_ARCHIVES = 3 };

#define DOCUMENT "@(readme*|license*|*.@(md|txt|pdf|doc|docx|odt|rtf|htm|html|png|jpg|jpeg))"

static bool is_archive(const struct program_file *file)
{
    return archive_stem_size(basename(file->path)) && !form_is_program(&file->content);
}

struct packed {
    struct program *program;
    struct program_file *archive;
};

static bool unpack(void *context, struct error *error)
{
    const struct packed *packed = context;
    return archive_unpack(packed->program, packed->archive, error);
}

bool start_unpack(struct program *program, const atomic_bool *stop, struct error *error)
{
    bool read = true;
    for (int i = 0; read && i < MOST_NESTED_ARCHIVES; i++) {
        struct choice choice;
        if (!choice_make(program, BOT_LINES, &choice, &(struct error){0}) ||
            !is_archive(choice.file))
            break;
        struct packed packed = {program, choice.file};
        read = rehearse(unpack, &packed, archive_seconds(choice.file->content.size), stop, error) &&
               unpack(&packed, error);
    }
    return read;
}

bool start_read(const char *path, struct program *program, struct error *error)
{
    return tree_read(path, program, error) && start_unpack(program, NULL, error);
}

bool start_find(const struct program *program, enum bot_protocol protocol, struct start *start,
                struct error *error)
{
    bool adapts = protocol != BOT_LINES;
    /* Under these protocols a file with no extension is Python too. */
    bool is_bare = adapts && !program->is_folder && !form_find(program->files->path);
    struct choice choice = {program->files, false};
    if (!is_bare && !choice_make(program, protocol, &choice, error))
        return false;
    start->file = choice.file;
    start->had_rivals = choice.had_rivals;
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
