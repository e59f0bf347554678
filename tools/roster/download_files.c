/* Reading one student's files out of a download. */
#include "tools/roster/download.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct reading {
    const struct student *student;
};

static bool choose_entry(void *context, const char *path, struct buffer *wanted_as)
{
    const struct student *student = ((const struct reading *)context)->student;
    for (size_t i = 0; i < student->uploads.count; i++) {
        const char *upload = student->uploads.items[i];
        if (program_path_is_within(path, upload)) {
            buffer_format(wanted_as, "./%s%s", student->files.items[i], path + strlen(upload));
            return true;
        }
    }
    return false;
}

/* `file` is from the upload's label. */
static bool add_from_disk(const char *path, const char *file, struct program *program,
                          struct error *error)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
        return error_refuse(error, "'%.300s' is a link", basename(path));
    struct program upload;
    bool is_read = tree_read(path, &upload, error) &&
                   (upload.is_folder || *file || error_refuse(error, "its file has no name"));
    for (size_t i = 0; is_read && i < upload.count; i++) {
        char *name = memory_format("%s%s%s", file, *file && upload.is_folder ? "/" : "",
                                   upload.is_folder ? upload.files[i].path : "");
        program_add(program, name, false)->content = upload.files[i].content;
        upload.files[i].content = (struct buffer){0};
        free(name);
    }
    program_destroy(&upload);
    size_t size = 0;
    for (size_t i = 0; i < program->count; i++)
        size += program->files[i].content.size;
    return is_read && (size <= (size_t)PROGRAM_MOST_MB << 20 ||
                       error_refuse(error, "it is larger than %d MB", PROGRAM_MOST_MB));
}

static bool read_folder(const struct student *student, struct program *program, struct error *error)
{
    bool is_read = true;
    for (size_t i = 0; is_read && i < student->uploads.count; i++) {
        char *path = memory_format("%s/%s", student->download, student->uploads.items[i]);
        const char *file = student->files.items[i];
        is_read = tree_name_is_litter(file) || add_from_disk(path, file, program, error);
        free(path);
    }
    return is_read;
}

static bool check_uploads(const struct student *student, struct error *error)
{
    char *const *uploads = student->uploads.items, *const *files = student->files.items;
    for (size_t i = 0; i < student->files.count; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(files[i], files[earlier]) == 0)
                return error_refuse(error,
                                    "'%.300s' and '%.300s' are uploads of one name; remove the "
                                    "older or, if both are needed, have them handed in as a zip",
                                    uploads[earlier], uploads[i]);
    return student->files.count > 0 || error_refuse(error, "it is text or a link, and not a file");
}

bool download_read(const struct student *student, struct program *program, struct error *error)
{
    *program = (struct program){0};
    struct archive_part part = {student->download, choose_entry, &(struct reading){student}};
    if (!check_uploads(student, error) ||
        !(tree_is_folder(student->download) ? read_folder(student, program, error)
                                            : archive_read_part(&part, program, error)))
        return false;
    /* The sites keep no modes, so any that are here came from unzipping. */
    for (size_t i = 0; i < program->count; i++)
        program->files[i].is_executable = false;
    program->is_folder = true;
    return program_arrange(program, error);
}
