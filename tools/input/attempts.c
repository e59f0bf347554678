#include "tools/input/attempts.h"

#include "tools/input/answer_folder.h"
#include "tools/input/contest.h"
#include "tools/output/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

struct folder {
    char *name; /* as it was first written */
    struct stat status;
    bool has_tests, has_answers;
    struct words *found;         /* for each test, if the folder itself was named */
    const struct file *answered; /* the last test for which it had an answer */
};

struct file {
    char *path;
    struct folder *folder;
    enum { FILE_TEST, FILE_ANSWER, FILE_FOLDER, FILE_STRAY } role;
    const struct file *test; /* that it answers, if any */
};

struct listing {
    struct file *files;
    struct folder *folders;
    size_t file_count, folder_count;
    bool has_folders;   /* among the paths, other than one that is a single test */
    bool has_pupils;    /* folders to search, with answers that go by name */
    struct words tests; /* their names, in the order of `files` */
};

static char *folder_name(const struct file *file)
{
    size_t size = strlen(file->path);
    if (file->role == FILE_FOLDER) {
        while (size > 1 && file->path[size - 1] == '/')
            size--;
        return memory_format("%.*s", (int)size, file->path);
    }
    const char *slash = strrchr(file->path, '/');
    return slash ? memory_format("%.*s", (int)MAXIMUM(slash - file->path, 1), file->path)
                 : memory_copy_text(".");
}

/* By identity, so that p and ./p are one. Those that do not exist are one too, and have inode 0. */
static struct folder *find_folder(struct listing *listing, const struct file *file)
{
    struct folder found = {.name = folder_name(file)};
    if (stat(found.name, &found.status) != 0)
        found.status = (struct stat){0};
    struct folder *folder = listing->folders;
    for (; folder < listing->folders + listing->folder_count; folder++) {
        if (folder->status.st_dev == found.status.st_dev &&
            folder->status.st_ino == found.status.st_ino) {
            free(found.name);
            return folder;
        }
    }
    listing->folder_count++;
    *folder = found;
    return folder;
}

static bool is_empty_pattern(const struct file *file)
{
    return file->folder->status.st_ino && strpbrk(basename(file->path), "*?[") &&
           access(file->path, F_OK) != 0;
}

/* Whether the files' names are the same but for folder and extension. */
static bool are_named_alike(const char *one, const char *two)
{
    size_t size = strcspn(basename(one), ".");
    return size == strcspn(basename(two), ".") && strncmp(basename(one), basename(two), size) == 0;
}

static void pass_over(struct file *file, const char *reason)
{
    message("warning: %s: passed over, since %s", file->path, reason);
    file->role = FILE_STRAY;
    file->test = NULL;
}

static bool find_test(const struct listing *listing, struct file *answer, bool by_name,
                      struct error *error)
{
    int matches = 0;
    for (size_t i = 0, index = 0; i < listing->file_count; i++) {
        const struct file *file = &listing->files[i];
        if (file->role != FILE_TEST)
            continue;
        const char *name = listing->tests.items[index++];
        if (listing->has_pupils ? answer_folder_extension(name, answer->path) != NULL
                                : !by_name || are_named_alike(file->path, answer->path)) {
            answer->test = file;
            matches++;
        }
    }
    if (matches == 1)
        return true;
    struct stat status;
    if (listing->has_folders && lstat(answer->path, &status) != 0)
        return error_refuse(error, "%s: %s", answer->path, strerror(errno));
    if (listing->has_pupils) {
        pass_over(answer, "it is neither a folder nor named as the answer to a test");
        return true;
    }
    return error_refuse(
        error, "%s: with several .in files, answers go by name, and this matches no one of them",
        answer->path);
}

/* Whether the folder was written as the parent of a pupil's, as the shell writes a pattern's. */
static bool holds_pupils(const struct listing *listing, const struct folder *folder)
{
    bool holds = false;
    for (size_t i = 0; !holds && i < listing->file_count; i++) {
        if (listing->files[i].role == FILE_FOLDER) {
            char *parent = folder_name(&(struct file){.path = listing->files[i].folder->name});
            holds = strcmp(parent, folder->name) == 0;
            free(parent);
        }
    }
    return holds;
}

/* A first folder stays one test, of all its deals, if only files follow and none has a test's name.
 */
static bool expand(struct listing *listing, char *const *paths, int count, struct words *expanded,
                   struct error *error)
{
    if (source_is_folder(paths[0]) && !contest_list_inputs(paths[0], expanded, error))
        return false;
    for (int i = 1; i < count && !listing->has_folders; i++) {
        listing->has_folders = source_is_folder(paths[i]);
        for (size_t test = 0; test < expanded->count; test++)
            listing->has_folders |= are_named_alike(expanded->items[test], paths[i]);
    }
    if (!listing->has_folders)
        words_destroy(expanded);
    for (int i = expanded->count > 0; i < count; i++)
        words_add(expanded, paths[i]);
    return true;
}

static void add_test(struct listing *listing, const char *path)
{
    const char *name = basename(path), *dot = strrchr(name, '.');
    size_t size = listing->has_folders && dot ? (size_t)(dot - name) : strcspn(name, ".");
    words_format(&listing->tests, "%.*s", (int)size, name);
}

static bool sort_out(struct listing *listing, const struct words *paths, struct error *error)
{
    bool by_name = listing->has_folders && contest_is_input(paths->items[0]);
    listing->file_count = paths->count;
    listing->files = memory_zeroed(paths->count, sizeof *listing->files);
    listing->folders = memory_zeroed(paths->count, sizeof *listing->folders);
    for (size_t i = 1; i < paths->count; i++)
        by_name |= contest_is_input(paths->items[i]) && !source_is_folder(paths->items[i]);
    for (size_t i = 0; i < paths->count; i++) {
        struct file *file = &listing->files[i];
        file->path = paths->items[i];
        if (i > 0 && source_is_folder(file->path))
            file->role = FILE_FOLDER;
        else
            file->role =
                (by_name ? contest_is_input(file->path) : i == 0) ? FILE_TEST : FILE_ANSWER;
        file->folder = find_folder(listing, file);
        listing->has_pupils |= by_name && file->role == FILE_FOLDER;
    }
    struct file *end = listing->files + paths->count;
    for (struct file *file = listing->files; file < end; file++) {
        if (file->role == FILE_TEST && file->folder != listing->files[0].folder &&
            holds_pupils(listing, file->folder))
            pass_over(file, "it is among the pupils' folders, and not with the tests");
        if (file->role == FILE_TEST)
            add_test(listing, file->path);
    }
    for (struct file *file = listing->files; file < end; file++) {
        if (file->role == FILE_ANSWER && !is_empty_pattern(file) &&
            !find_test(listing, file, by_name, error))
            return false;
        file->folder->has_tests |= file->role == FILE_TEST;
        file->folder->has_answers |= file->role == FILE_ANSWER || file->role == FILE_FOLDER;
    }
    return listing->tests.count < paths->count ||
           error_refuse(error, "these are all .in files; name the answers too");
}

static bool check_names_differ(const struct words *tests, struct error *error)
{
    for (size_t i = 0; i < tests->count; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcasecmp(tests->items[i], tests->items[earlier]) == 0)
                return error_refuse(error, "two tests are named '%s', and answers go by name",
                                    tests->items[i]);
    return true;
}

/* The extension that all of a searched folder's answers have, if there is one. */
static const char *only_extension(const struct words *tests, const struct folder *folder)
{
    const char *only = NULL;
    for (size_t test = 0; test < tests->count; test++) {
        for (size_t i = 0; i < folder->found[test].count; i++) {
            const char *extension =
                answer_folder_extension(tests->items[test], folder->found[test].items[i]);
            if (only && strcmp(only, extension) != 0)
                return NULL;
            only = extension;
        }
    }
    return only;
}

/* Right answers are right whoever wrote them, so only their names can tell. An .out is what every
 * pupil's program writes, and tells nothing. */
static void warn_of_copies(const struct listing *listing, const struct folder *folder)
{
    const char *extension = only_extension(&listing->tests, folder);
    if (folder->has_tests || !extension || strcmp(extension, ".out") == 0)
        return;
    const struct words *answers = folder->found;
    bool has_warned = false;
    for (size_t i = 0; !has_warned && i < listing->file_count; i++) {
        const struct file *test = &listing->files[i];
        if (test->role != FILE_TEST)
            continue;
        if (answers->count > 0) {
            char *yours = memory_format("%s/%s", test->folder->name, basename(answers->items[0]));
            has_warned = access(yours, F_OK) == 0;
            if (has_warned)
                message("warning: %s: its only answers are %s files, which may be copies of yours: "
                        "%s has the name of %s",
                        folder->name, extension, answers->items[0], yours);
            free(yours);
        }
        answers++;
    }
}

static bool search_folders(const struct listing *listing, struct error *error)
{
    if (listing->has_folders && !check_names_differ(&listing->tests, error))
        return false;
    for (size_t i = 0; i < listing->file_count; i++) {
        struct folder *folder = listing->files[i].folder;
        if (listing->files[i].role == FILE_FOLDER && !folder->found) {
            folder->found = answer_folder_search(folder->name, &listing->tests);
            warn_of_copies(listing, folder);
        }
    }
    return true;
}

/* `index` counts only tests. */
static bool visit_test(const struct listing *listing, const struct file *test, size_t index,
                       attempt_visitor *visit, void *context, struct error *error)
{
    const char *name = listing->tests.items[index];
    bool visited = false;
    for (size_t i = 0; i < listing->file_count; i++) {
        const struct file *file = &listing->files[i];
        if (file->test != test)
            continue;
        file->folder->answered = test;
        visited = true;
        struct attempt attempt = {name, test->path, file->folder->name, &file->path, 1, false};
        if (!visit(context, &attempt, error))
            return false;
    }
    for (size_t i = 0; i < listing->folder_count; i++) {
        const struct folder *folder = &listing->folders[i];
        bool owes = folder->has_answers && (!folder->has_tests || folder == test->folder);
        if (!owes || folder->answered == test)
            continue;
        visited = true;
        struct words found = folder->found ? folder->found[index] : (struct words){0};
        struct attempt attempt = {name,        test->path,  folder->name,
                                  found.items, found.count, folder->found != NULL};
        if (!visit(context, &attempt, error))
            return false;
    }
    struct attempt none = {.test = name, .input = test->path, .folder = test->folder->name};
    return visited || visit(context, &none, error);
}

static void listing_destroy(struct listing *listing)
{
    for (size_t i = 0; i < listing->folder_count; i++) {
        struct folder *folder = &listing->folders[i];
        for (size_t test = 0; folder->found && test < listing->tests.count; test++)
            words_destroy(&folder->found[test]);
        free(folder->found);
        free(folder->name);
    }
    free(listing->folders);
    free(listing->files);
    words_destroy(&listing->tests);
}

bool attempts_visit(char *const *paths, int count, attempt_visitor *visit, void *context,
                    struct error *error)
{
    struct listing listing = {0};
    struct words expanded = {0};
    bool sound = expand(&listing, paths, count, &expanded, error) &&
                 sort_out(&listing, &expanded, error) && search_folders(&listing, error);
    for (size_t i = 0, index = 0; sound && i < listing.file_count; i++)
        if (listing.files[i].role == FILE_TEST)
            sound = visit_test(&listing, &listing.files[i], index++, visit, context, error);
    listing_destroy(&listing);
    words_destroy(&expanded);
    return sound;
}
