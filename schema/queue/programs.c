#include "schema/queue/programs.h"

#include "schema/db/sql.h"

#include <sha2.h>
#include <stdlib.h>

enum { DIGEST_SIZE = SHA256_DIGEST_STRING_LENGTH - 1, UP_TO_NAME = DIGEST_SIZE + sizeof " x " - 1 };

static void add_digest(struct buffer *out, const struct buffer *bytes)
{
    char text[SHA256_DIGEST_STRING_LENGTH];
    buffer_add_text(out, SHA256Data((const uint8_t *)buffer_text(bytes), bytes->size, text));
}

char *programs_key(const struct program *program)
{
    struct buffer files = {0}, folders = {0}, key = {0};
    for (size_t i = 0; i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        struct buffer *list = program_file_is_folder(file) ? &folders : &files;
        add_digest(list, &file->content);
        buffer_format(list, " %c %s", file->is_executable ? 'x' : '-', file->path);
        buffer_add(list, "", 1);
    }
    if (program->is_folder)
        add_digest(&key, &files);
    else
        buffer_add_text(&key, buffer_text(&files));
    if (folders.size)
        add_digest(&key, &folders);
    buffer_destroy(&files);
    buffer_destroy(&folders);
    return key.bytes;
}

static bool is_lone_file(const char *key)
{
    return strchr(key, ' ');
}

static const char *extension_of(const char *key)
{
    return strrchr(key, '.') ? strrchr(key, '.') : "";
}

bool programs_are_alike(const char *key, const char *other)
{
    return is_lone_file(key) ? strncmp(key, other, UP_TO_NAME) == 0 &&
                                   strcmp(extension_of(key), extension_of(other)) == 0
                             : strcmp(key, other) == 0;
}

void programs_store(struct db *db, const char *key, const struct program *program)
{
    for (size_t i = 0; i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        sql_run(
            db,
            "INSERT INTO _program_file (program, path, is_executable, content) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            key, file->path, file->is_executable,
            value_blob(buffer_text(&file->content), file->content.size));
    }
}

void programs_copy(struct db *from, struct db *to, const char *key)
{
    if (sql_number(to, "SELECT 1 FROM _program_file WHERE program = ?", key) != 1)
        sql_copy(sql_query(from, "SELECT * FROM _program_file WHERE program = ?", key), to,
                 "_program_file");
}

bool programs_load(struct db *db, const char *key, struct program *program, struct error *error)
{
    *program = (struct program){.is_folder = !is_lone_file(key)};
    struct rows *rows =
        sql_query(db,
                  "SELECT path, is_executable, content FROM _program_file WHERE program = ?"
                  " ORDER BY replace(path, '/', char(1))",
                  key);
    while (rows_next(rows)) {
        struct value content = rows_value(rows, 2);
        buffer_add(&program_add(program, rows_text(rows, 0), rows_int(rows, 1))->content,
                   content.bytes, content.size);
    }
    char *found = programs_key(program);
    sql_expect(db, program->count > 0 && strcmp(found, key) == 0 && program_stays_inside(program),
               "a program's files are not those that were handed in");
    free(found);
    return db_check(db, error);
}
