/* Finding the students in a download. */
#include "tools/roster/download.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "tools/roster/names.h"

#include <dirent.h>
#include <errno.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_UPLOADS = 20 * LIMIT_PLAYERS };

/* What lies at the top of a download. */
struct listing {
    const char *download;
    struct buffer top;  /* the folders that only wrap it, each with its slash */
    struct words names; /* in order, without litter; a folder's ends in a slash */
};

static void add_name(struct listing *listing, const char *name, size_t size, bool is_folder)
{
    struct words *names = &listing->names;
    char *bare = memory_format("%.*s", (int)size, name);
    bool is_new = size > 0 && !tree_name_is_litter(bare) && names->count <= MOST_UPLOADS;
    for (size_t i = names->count; is_new && i-- > 0;)
        is_new = strncmp(names->items[i], bare, size) != 0 || !strchr("/", names->items[i][size]);
    if (is_new)
        words_format(names, "%s%s", bare, is_folder ? "/" : "");
    free(bare);
}

static bool note_entry(void *context, const char *path, struct buffer *wanted_as)
{
    (void)wanted_as;
    struct listing *listing = context;
    if (strncmp(path, buffer_text(&listing->top), listing->top.size) == 0) {
        const char *name = path + listing->top.size;
        add_name(listing, name, strcspn(name, "/"), strchr(name, '/'));
    }
    return false;
}

static bool list_folder(struct listing *listing, struct error *error)
{
    char *path = memory_format("%s/%s", listing->download, buffer_text(&listing->top));
    DIR *folder = opendir(path);
    bool is_open = folder || error_refuse(error, "%s", strerror(errno));
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char *inner = memory_format("%s%s", path, entry->d_name);
        add_name(listing, entry->d_name, strlen(entry->d_name), tree_is_folder(inner));
        free(inner);
    }
    if (folder)
        closedir(folder);
    free(path);
    return is_open;
}

static int by_text(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static bool is_folder_name(const char *name)
{
    return name[strlen(name) - 1] == '/';
}

/* Canvas makes no folders, and a course's name, such as cs_101_2027_bots, may look like its labels.
 */
static bool is_upload(enum course_site site, const char *name, bool is_folder)
{
    struct label label;
    char *bare = memory_format("%.*s", (int)strcspn(name, "/"), name);
    bool is = !(is_folder && site == SITE_CANVAS) && label_read(&label, site, bare);
    if (is)
        label_destroy(&label);
    free(bare);
    return is;
}

static bool list_top(struct listing *listing, enum course_site site, struct error *error)
{
    struct words *names = &listing->names;
    struct archive_part nothing = {listing->download, note_entry, listing};
    for (int depth = 0; depth < PROGRAM_MOST_DEPTH; depth++) {
        if (!(tree_is_folder(listing->download)
                  ? list_folder(listing, error)
                  : archive_read_part(&nothing, &(struct program){0}, error)))
            return false;
        if (names->count != 1 || !is_folder_name(*names->items) ||
            is_upload(site, *names->items, true))
            break;
        buffer_add_text(&listing->top, *names->items);
        words_destroy(names);
    }
    if (names->count > 1)
        qsort(names->items, names->count, sizeof *names->items, by_text);
    return names->count <= MOST_UPLOADS ||
           error_refuse(error, "it has more than %d uploads", MOST_UPLOADS);
}

static struct student *add_student(struct students *students, const char *path)
{
    size_t count = (size_t)(students->end - students->all);
    students->all = memory_resize(students->all, count + 1, sizeof *students->all);
    students->end = students->all + count + 1;
    students->all[count] = (struct student){.path = memory_copy_text(path)};
    return &students->all[count];
}

static struct student *find_student(const struct students *students, const char *download,
                                    const char *account)
{
    for (struct student *student = students->all; student < students->end; student++)
        if (student->is.account && strcmp(student->is.account, account) == 0 &&
            strcmp(student->download, download) == 0)
            return student;
    return NULL;
}

static void add_upload(struct students *students, const char *download, const char *upload,
                       const struct label *label)
{
    char *path = memory_format("%s/%s", download, upload);
    struct student *student = find_student(students, download, label->account);
    if (!student) {
        student = add_student(students, path);
        student->download = memory_copy_text(download);
        student->is = (struct identity){.name = names_tidy(label->student),
                                        .account = memory_copy_text(label->account)};
        identity_fold(&student->is);
    }
    bool is_new = label->file;
    for (size_t i = 0; i < student->uploads.count; i++)
        is_new &= strcmp(student->uploads.items[i], upload) != 0;
    if (is_new) {
        words_add(&student->uploads, upload);
        words_add(&student->files, label->file);
    }
    free(path);
}

/* Returns how many uploads it found. With an `account`, it passes over all but that one's. */
static size_t add_listed(struct students *students, const struct listing *listing,
                         const char *account)
{
    size_t found = 0;
    for (size_t i = 0; i < listing->names.count; i++) {
        const char *name = listing->names.items[i];
        char *upload =
            memory_format("%s%.*s", buffer_text(&listing->top), (int)strcspn(name, "/"), name);
        struct label label;
        if (label_read(&label, students->site, basename(upload))) {
            if (!account || strcmp(account, label.account) == 0) {
                add_upload(students, listing->download, upload, &label);
                found++;
            }
            label_destroy(&label);
        } else if (!account) {
            char *path = memory_format("%s/%s", listing->download, upload);
            add_student(students, path)->refusal =
                memory_format("its name is not one that %s gives, so it is nobody's",
                              course_site_names[students->site]);
            free(path);
        }
        free(upload);
    }
    return found;
}

static size_t count_uploads(const struct listing *listing, enum course_site site)
{
    size_t count = 0;
    for (char **name = listing->names.items; name && *name; name++)
        count += is_upload(site, *name, is_folder_name(*name));
    return count;
}

/* The folder or the zip that a path lies in. The caller frees it. */
static char *find_download(const char *path)
{
    char *download = memory_format("%s%s", strchr(path, '/') ? "" : "./", path), *slash;
    do {
        if ((slash = strrchr(download, '/')))
            slash[slash == download] = '\0';
    } while (slash && slash > download && access(download, F_OK) != 0 && errno == ENOTDIR);
    return download;
}

static bool add_found(struct students *students, const char *path, struct error *error)
{
    struct label own = {0};
    if (is_upload(students->site, basename(path), tree_is_folder(path)))
        label_read(&own, students->site, basename(path));
    char *download = own.account ? find_download(path) : memory_copy_text(path);
    struct listing listing = {.download = download};
    enum course_site other = students->site;
    bool sound = list_top(&listing, students->site, error);
    if (sound &&
        !(count_uploads(&listing, students->site) && add_listed(students, &listing, own.account))) {
        sound =
            error_refuse(error, "it holds no uploads from %s", course_site_names[students->site]);
        if (download_recognise(path, &other) && other != students->site)
            error_append(error, "; try --lms %s", course_site_names[other]);
    }
    buffer_destroy(&listing.top);
    words_destroy(&listing.names);
    label_destroy(&own);
    free(download);
    return sound;
}

static char *without_end_slashes(const char *path)
{
    size_t size = strlen(path);
    while (size > 1 && path[size - 1] == '/')
        size--;
    return memory_format("%.*s", (int)size, path);
}

void download_list(struct students *students, const char *path)
{
    char *bare = without_end_slashes(path);
    struct error error;
    if (!add_found(students, bare, &error))
        add_student(students, path)->refusal = memory_copy_text(error.text);
    free(bare);
}

bool download_recognise(const char *path, enum course_site *site)
{
    char *bare = without_end_slashes(path);
    bool is_folder = tree_is_folder(bare), found = false;
    for (int each = 0; !found && each < COURSE_SITES; each++) {
        struct listing listing = {.download = bare};
        *site = (enum course_site)each;
        found = is_upload(*site, basename(bare), is_folder) ||
                ((is_folder || tree_name_matches("*.zip", basename(bare))) &&
                 list_top(&listing, *site, &(struct error){0}) &&
                 2 * count_uploads(&listing, *site) > listing.names.count);
        buffer_destroy(&listing.top);
        words_destroy(&listing.names);
    }
    free(bare);
    return found;
}

void students_destroy(struct students *students)
{
    for (struct student *student = students->all; student < students->end; student++) {
        free(student->path);
        free(student->download);
        words_destroy(&student->uploads);
        words_destroy(&student->files);
        identity_destroy(&student->is);
        free(student->refusal);
    }
    free(students->all);
}
