#include "tools/input/answer_folder.h"

#include "daemon/bots/files/tree.h"
#include "engine/base/text.h"
#include "tools/input/contest.h"
#include "tools/output/message.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In order of preference. */
static const char *const extensions[] = {".out", ".ans", ".ok"};

struct found {
    char *path;
    int depth;
    size_t test;
    unsigned extension; /* a bit for its index; 0 if the file is named after no test */
    bool is_taken;
};

struct search {
    const char *folder;
    const struct words *tests;
    struct found *files;
    size_t count;
};

/* Windows hides the .txt that Notepad adds. */
static unsigned extension_after(const char *test, const char *name)
{
    if (strncasecmp(name, test, strlen(test)) != 0)
        return 0;
    name += strlen(test);
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        size_t size = strlen(extensions[i]);
        if (strncasecmp(name, extensions[i], size) == 0 &&
            (!name[size] || strcasecmp(name + size, ".txt") == 0))
            return 1U << i;
    }
    return 0;
}

const char *answer_folder_extension(const char *test, const char *path)
{
    unsigned bit = extension_after(test, basename(path));
    return bit ? extensions[ffs((int)bit) - 1] : NULL;
}

/* A link could lead to the right answer, or to another pupil's. */
static void add_file(struct search *search, const FTSENT *entry)
{
    struct found file = {.path = memory_copy_text(entry->fts_path), .depth = entry->fts_level};
    for (size_t i = 0; entry->fts_info == FTS_F && !file.extension && i < search->tests->count;
         i++) {
        file.test = i;
        file.extension = extension_after(search->tests->items[i], entry->fts_name);
    }
    search->files = memory_resize(search->files, search->count + 1, sizeof file);
    search->files[search->count++] = file;
}

static int by_version(const FTSENT **a, const FTSENT **b)
{
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

static void list_files(struct search *search)
{
    char *paths[] = {memory_copy_text(search->folder), NULL};
    FTS *walk = fts_open(paths, FTS_PHYSICAL | FTS_NOCHDIR | FTS_COMFOLLOW, by_version);
    if (!walk)
        message("warning: cannot read %s: %s", search->folder, strerror(errno));
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        int info = entry->fts_info;
        if (entry->fts_level > 0 && tree_is_litter(entry->fts_path))
            fts_set(walk, entry, FTS_SKIP);
        else if (info == FTS_DNR || info == FTS_NS || info == FTS_ERR)
            message("warning: cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (info != FTS_D && info != FTS_DP && !contest_is_input(entry->fts_name))
            add_file(search, entry);
    }
    if (walk)
        fts_close(walk);
    free(paths[0]);
}

/* Beside a 1.out, a 1.ok is a copy of the right answer, and so is a 2.ok that stands alone. */
static unsigned extensions_of_copies(const struct search *search)
{
    unsigned *seen = memory_zeroed(search->tests->count, sizeof *seen), copies = 0;
    for (size_t i = 0; i < search->count; i++) {
        unsigned bits = seen[search->files[i].test] |= search->files[i].extension;
        copies |= bits & (bits - 1); /* all but the lowest */
    }
    free(seen);
    return copies;
}

static void take_nearest(struct search *search, struct words *answers)
{
    unsigned wanted = ~extensions_of_copies(search);
    int *nearest = memory_zeroed(search->tests->count, sizeof *nearest);
    struct found *end = search->files + search->count;
    for (const struct found *file = search->files; file < end; file++)
        if (file->extension & wanted && (!nearest[file->test] || file->depth < nearest[file->test]))
            nearest[file->test] = file->depth;
    for (struct found *file = search->files; file < end; file++) {
        file->is_taken = file->extension & wanted && file->depth == nearest[file->test];
        if (file->is_taken)
            words_add(&answers[file->test], file->path);
    }
    free(nearest);
}

static void name_the_rest(const struct search *search)
{
    enum { MOST_NAMED = 5 };
    struct buffer names = {0};
    for (size_t i = 0, named = 0; i < search->count && named <= MOST_NAMED; i++) {
        const char *name = search->files[i].path + strlen(search->folder);
        if (!search->files[i].is_taken)
            buffer_format(&names, ", %s", named++ < MOST_NAMED ? name + (*name == '/') : "...");
    }
    if (names.size)
        message("warning: %s: not taken as answers: %s", search->folder, names.bytes + 2);
    buffer_destroy(&names);
}

/* Two answers in different folders at the top may be two pupils'. */
static void name_duplicates(const char *folder, const char *one, const char *two)
{
    struct buffer hint = {0};
    const char *below_one = one + strlen(folder) + 1, *below_two = two + strlen(folder) + 1;
    size_t size = strcspn(below_one, "/");
    if (below_one[size] && strncmp(below_one, below_two, size + 1) != 0) {
        char *word = shell_word(folder);
        buffer_format(&hint, "; if each folder there is one pupil's, write %s/*/", word);
        free(word);
    }
    message("warning: %s and %s answer the same test, which passes only if all its answers do%s",
            one, two, buffer_text(&hint));
    buffer_destroy(&hint);
}

static void warn(const struct search *search, const struct words *answers)
{
    bool lacks_one = false;
    const struct words *several = NULL;
    for (size_t i = 0; i < search->tests->count; i++) {
        lacks_one |= answers[i].count == 0;
        if (!several && answers[i].count > 1)
            several = &answers[i];
    }
    if (several)
        name_duplicates(search->folder, several->items[0], several->items[1]);
    if (lacks_one)
        name_the_rest(search);
}

struct words *answer_folder_search(const char *folder, const struct words *tests)
{
    struct search search = {.folder = folder, .tests = tests};
    struct words *answers = memory_zeroed(tests->count, sizeof *answers);
    list_files(&search);
    if (search.count > 0)
        take_nearest(&search, answers);
    warn(&search, answers);
    for (size_t i = 0; i < search.count; i++)
        free(search.files[i].path);
    free(search.files);
    return answers;
}
