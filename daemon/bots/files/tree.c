#include "daemon/bots/files/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static FTS *open_walk(const char *path, int options)
{
    char *paths[] = {memory_copy_text(path), NULL};
    FTS *walk = fts_open(paths, FTS_PHYSICAL | FTS_NOCHDIR | options, by_name);
    free(paths[0]);
    return walk;
}

static void stir(uint64_t *stamp, uint64_t word)
{
    *stamp = (*stamp ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    *stamp ^= *stamp >> 32;
}

static void add_entry(struct tree *tree, const char *path, size_t top, const struct stat *status)
{
    tree->entries = memory_resize(tree->entries, tree->count + 1, sizeof *tree->entries);
    char *copy = memory_copy_text(path);
    struct tree_entry entry = {copy, copy + top, S_ISDIR(status->st_mode), status->st_mode & 0111};
    tree->entries[tree->count++] = entry;
    for (const char *letter = entry.name; *letter; letter++)
        stir(&tree->stamp, (unsigned char)*letter);
    if (entry.is_folder)
        return;
    tree->bytes += status->st_size;
    stir(&tree->stamp, status->st_ino);
    stir(&tree->stamp, (uint64_t)status->st_size);
    stir(&tree->stamp, (uint64_t)status->st_ctim.tv_sec);
    stir(&tree->stamp, (uint64_t)status->st_ctim.tv_nsec);
}

static bool links_within(const char *link, const char *folder, struct stat *status)
{
    char *target = realpath(link, NULL), *top = realpath(folder, NULL);
    bool within = target && top && strncmp(target, top, strlen(top)) == 0 &&
                  target[strlen(top)] == '/' && stat(target, status) == 0;
    free(target);
    free(top);
    return within && S_ISREG(status->st_mode);
}

static bool check_size(const struct tree *tree, enum tree_kind kind, struct error *error)
{
    int halves = kind == TREE_BUILD ? 3 : 2;
    if (tree->count > (size_t)(PROGRAM_MOST_FILES * halves / 2))
        return error_refuse(error, "it has more than %d files and folders", PROGRAM_MOST_FILES);
    return tree->bytes <= ((int64_t)PROGRAM_MOST_MB << 20) * halves / 2 ||
           error_refuse(error, "it is larger than %d MB", PROGRAM_MOST_MB);
}

/* What a disk or a file server fails to do is not held against the files. */
static bool fail_to_read(const char *name, int cause, struct error *error)
{
    bool is_its_own = cause == EACCES || cause == ELOOP || cause == ENAMETOOLONG;
    error_set(error, is_its_own ? ERROR_REFUSED : ERROR_BUSY, "cannot read '%.300s': %s", name,
              strerror(cause));
    return false;
}

static bool add_found(struct tree *tree, const char *folder, const FTSENT *found,
                      struct error *error)
{
    size_t top = strlen(folder);
    top += found->fts_path[top] == '/';
    const char *name = found->fts_path + top;
    if (found->fts_info == FTS_DNR || found->fts_info == FTS_NS || found->fts_info == FTS_ERR)
        return fail_to_read(found->fts_path, found->fts_errno, error);
    if (found->fts_level == 0 || found->fts_info == FTS_DP)
        return true;
    if (found->fts_level > PROGRAM_MOST_DEPTH)
        return error_refuse(error, "its folders are more than %d deep", PROGRAM_MOST_DEPTH);
    struct stat status = *found->fts_statp;
    if (S_ISLNK(status.st_mode) && !links_within(found->fts_path, folder, &status))
        return error_refuse(error, "'%s' is a link, and not to a file in its folder", name);
    if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
        add_entry(tree, found->fts_path, top, &status);
    return true;
}

bool tree_name_matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

/* An archive may have many long names, and patterns are slow. */
bool tree_name_is_litter(const char *name)
{
    enum { LONGEST = 32 };
    size_t size = strlen(name);
    return size > 0 &&
           (*name == '.' || name[size - 1] == '~' || strncmp(name, "~$", 2) == 0 ||
            (size < LONGEST && strchr("_IiTtDd", *name) &&
             tree_name_matches(
                 "@(__pycache__|__MACOSX|Icon\r|Thumbs.db|desktop.ini|tempCodeRunnerFile.*)",
                 name)));
}

/* Of a virtual environment, and of a cache such as Cargo's `target`. */
const char *const tree_litter_marks[] = {"pyvenv.cfg", "CACHEDIR.TAG", NULL};

bool tree_is_litter(const char *path)
{
    bool is_litter = tree_name_is_litter(basename(path));
    for (const char *const *name = tree_litter_marks; *name && !is_litter; name++) {
        char *mark = memory_format("%s/%s", path, *name);
        is_litter = access(mark, F_OK) == 0;
        free(mark);
    }
    return is_litter;
}

bool tree_list(const char *path, enum tree_kind kind, struct tree *tree, struct error *error)
{
    *tree = (struct tree){0};
    struct stat status;
    if (stat(path, &status) != 0)
        return error_refuse(error, "%s", strerror(errno));
    if (S_ISREG(status.st_mode)) {
        add_entry(tree, path, (size_t)(basename(path) - path), &status);
        return check_size(tree, kind, error);
    }
    tree->is_folder = S_ISDIR(status.st_mode);
    if (!tree->is_folder)
        return error_refuse(error, "it is neither a file nor a folder");
    FTS *walk = open_walk(path, FTS_COMFOLLOW);
    if (!walk)
        return error_fail(error, "cannot read %s: %s", path, strerror(errno));
    bool listed = true;
    for (FTSENT *found; listed && (found = fts_read(walk));) {
        if (kind == TREE_HAND_IN && found->fts_level > 0 && tree_is_litter(found->fts_path))
            fts_set(walk, found, FTS_SKIP);
        else
            listed = add_found(tree, path, found, error) && check_size(tree, kind, error);
    }
    fts_close(walk);
    return listed;
}

void tree_destroy(struct tree *tree)
{
    for (size_t i = 0; i < tree->count; i++)
        free(tree->entries[i].path);
    free(tree->entries);
    *tree = (struct tree){0};
}

bool tree_read(const char *path, struct program *program, struct error *error)
{
    struct tree tree;
    bool read = tree_list(path, TREE_HAND_IN, &tree, error);
    *program = (struct program){.is_folder = tree.is_folder};
    size_t room = (size_t)PROGRAM_MOST_MB << 20;
    for (size_t i = 0; read && i < tree.count; i++) {
        const struct tree_entry *entry = &tree.entries[i];
        if (!entry->is_folder) {
            struct buffer *content =
                &program_add(program, entry->name, entry->is_executable)->content;
            read = tree_read_file(entry->path, room + 1, content) ||
                   fail_to_read(entry->name, errno, error);
            if (content->size > room)
                read = error_refuse(error, "it has grown past %d MB", PROGRAM_MOST_MB);
            room -= content->size;
        } else {
            char *name = memory_format("%s/", entry->name);
            program_add(program, name, false);
            free(name);
        }
    }
    tree_destroy(&tree);
    return read && program_arrange(program, error);
}

static bool fail_to_write(const char *path, struct error *error)
{
    enum error_kind kind = errno == ENOSPC || errno == EDQUOT ? ERROR_FULL : ERROR_FAILED;
    error_set(error, errno == ENOENT ? ERROR_BUSY : kind, /* its folder has just been removed */
              "cannot write %s: %s", path, strerror(errno));
    return false;
}

static bool make_folder(const char *path, bool for_anyone, struct error *error)
{
    return (mkdir(path, 0777) == 0 ? !for_anyone || chmod(path, 0777) == 0 : errno == EEXIST) ||
           fail_to_write(path, error);
}

static bool write_file(const char *path, const char *how, const struct buffer *content,
                       struct error *error)
{
    FILE *file = fopen(path, how);
    bool written = file && fwrite(buffer_text(content), 1, content->size, file) == content->size;
    return (file && fclose(file) == 0 && written) || fail_to_write(path, error);
}

/* A file that is run may be run by whoever may read it. */
static bool set_mode(const char *path, bool is_executable, bool for_anyone, struct error *error)
{
    struct stat status = {.st_mode = 0666};
    return ((for_anyone || stat(path, &status) == 0) &&
            chmod(path, status.st_mode | (is_executable ? (status.st_mode & 0444) >> 2 : 0)) ==
                0) ||
           fail_to_write(path, error);
}

bool tree_write(const struct program *program, const char *folder, bool for_anyone,
                struct error *error)
{
    bool written = true;
    for (size_t i = 0; written && i < program->count; i++) {
        const struct program_file *file = &program->files[i];
        char *path = memory_format("%s/%s", folder, file->path);
        for (char *slash = path + (for_anyone ? strlen(folder) : 1);
             written && (slash = strchr(slash, '/')); *slash++ = '/') {
            *slash = '\0';
            written = make_folder(path, for_anyone, error);
        }
        if (written && !program_file_is_folder(file))
            written = write_file(path, "wxe", &file->content, error) &&
                      set_mode(path, file->is_executable, for_anyone, error);
        free(path);
    }
    return written;
}

static bool copy_file(const struct tree_entry *entry, const char *path, struct error *error)
{
    int from = open(entry->path, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return error_fail(error, "cannot read '%s': %s", entry->name, strerror(errno));
    int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    ssize_t sent = to < 0 || fchmod(to, entry->is_executable ? 0777 : 0666) != 0 ? -1 : 1;
    while (sent > 0)
        sent = sendfile(to, from, NULL, (size_t)PROGRAM_MOST_MB << 20);
    bool copied = sent == 0 || fail_to_write(path, error);
    close(from);
    if (to >= 0)
        close(to);
    return copied;
}

bool tree_copy(const struct tree *tree, const char *folder, struct error *error)
{
    bool copied = true;
    for (size_t i = 0; copied && i < tree->count; i++) {
        const struct tree_entry *entry = &tree->entries[i];
        char *path = memory_format("%s/%s", folder, entry->name);
        copied = entry->is_folder ? make_folder(path, true, error) : copy_file(entry, path, error);
        free(path);
    }
    return copied;
}

char *tree_make_temporary(struct error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent == '/' ? parent : "/tmp";
    char *path = memory_format("%s/tourney-XXXXXX", parent);
    if (mkdtemp(path))
        return path;
    error_set(error, ERROR_FAILED, "cannot make a folder in %s: %s", parent, strerror(errno));
    free(path);
    return NULL;
}

void tree_remove(const char *path)
{
    FTS *walk = open_walk(path, 0);
    for (FTSENT *found; walk && (found = fts_read(walk));) {
        if (found->fts_info != FTS_D)
            remove(found->fts_path);
        else if ((found->fts_statp->st_mode & S_IRWXU) != S_IRWXU)
            chmod(found->fts_path, S_IRWXU);
    }
    if (walk)
        fts_close(walk);
}

bool tree_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool tree_read_file(const char *path, size_t most, struct buffer *out)
{
    enum { BLOCK = 4096 };
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    ssize_t size = 0;
    while (most > 0 && (size = read(fd, buffer_reserve(out, BLOCK), MINIMUM(most, BLOCK))) > 0) {
        buffer_cut(out, out->size + (size_t)size);
        most -= (size_t)size;
    }
    buffer_cut(out, out->size);
    close(fd);
    return size >= 0;
}

bool tree_write_file(const char *path, const struct buffer *content, struct error *error)
{
    return write_file(path, "we", content, error);
}
