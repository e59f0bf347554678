#include "daemon/bots/files/archive.h"

#include "daemon/bots/files/rehearsal.h"
#include "daemon/bots/files/tree.h"
#include "engine/base/words.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PACKED "@(zip|7z|rar|tar|tgz|tbz|tbz2|txz|tzst|gz|bz2|xz|zst)"

/* Litter is not kept, but passing over it takes time. */
enum { MOST_ENTRIES = 100000, MOST_MB_WITH_LITTER = 256, MOST_LITTER_FOLDERS = 64, BLOCK = 65536 };

size_t archive_stem_size(const char *name)
{
    for (const char *dot = name; (dot = strchr(dot + (*dot != '\0'), '.'));)
        if (tree_name_matches("?(.tar)." PACKED, dot))
            return (size_t)(dot - name);
    return 0;
}

int archive_seconds(size_t size)
{
    enum { SECONDS = 4, SECONDS_PER_MB = 1 };
    return SECONDS + (int)(size >> 20) * SECONDS_PER_MB;
}

struct unpacking {
    const struct program_file *packed; /* or else */
    const struct archive_part *part;
    struct buffer wanted_as; /* the part's name for the entry in hand */
    struct archive *reader;
    struct words litter;         /* folders that a file in them marks as such */
    struct words links, targets; /* a target is empty if it lies outside */
    struct program contents;
    size_t room; /* bytes */
};

/* Adds the parts of a path to `out`, and follows any "..". Returns false if it leads outside. */
static bool follow(struct buffer *out, const char *path)
{
    if (*path == '/' || tree_name_matches("[a-z]:/*", path))
        return false;
    for (size_t size; *path; path += size + (path[size] == '/')) {
        size = strcspn(path, "/");
        if (size == 2 && strncmp(path, "..", 2) == 0) {
            if (out->size == 0)
                return false;
            const char *slash = memrchr(out->bytes, '/', out->size);
            buffer_cut(out, slash ? (size_t)(slash - out->bytes) : 0);
        } else if (size > 1 || (size == 1 && *path != '.')) {
            buffer_format(out, "%s%.*s", out->size ? "/" : "", (int)size, path);
        }
    }
    return true;
}

static bool refuse_damage(const struct unpacking *unpacking, struct error *error)
{
    const char *said = archive_error_string(unpacking->reader);
    return error_refuse(
        error,
        "it is damaged, or is no archive that can be read%s%s; pack it again, as a plain .zip or .tar.gz",
        said ? ": " : "", said ? said : "");
}

static bool refuse_size(struct error *error)
{
    return error_refuse(error, "it unpacks to more than %d MB", PROGRAM_MOST_MB);
}

static bool note_litter(struct unpacking *unpacking, struct archive_entry *entry, const char *path,
                        struct error *error)
{
    if (archive_entry_is_encrypted(entry))
        return error_refuse(error, "it has a password; pack it again without one");
    const char *name = basename(path);
    for (const char *const *mark = tree_litter_marks; *mark; mark++)
        if (name > path && strcmp(name, *mark) == 0 &&
            unpacking->litter.count < MOST_LITTER_FOLDERS)
            words_format(&unpacking->litter, "%.*s", (int)(name - path - 1), path);
    return true;
}

static bool is_litter(const struct unpacking *unpacking, const char *path)
{
    bool found = false;
    for (size_t i = 0; !found && i < unpacking->litter.count; i++)
        found = program_path_is_within(path, unpacking->litter.items[i]);
    char *parts = memory_copy_text(path);
    for (char *rest = parts; !found && rest;)
        found = tree_name_is_litter(strsep(&rest, "/"));
    free(parts);
    return found;
}

static bool read_content(struct unpacking *unpacking, struct buffer *content, struct error *error)
{
    la_ssize_t size;
    while ((size = archive_read_data(unpacking->reader, buffer_reserve(content, BLOCK), BLOCK)) >
           0) {
        if ((size_t)size > unpacking->room)
            return refuse_size(error);
        unpacking->room -= (size_t)size;
        buffer_cut(content, content->size + (size_t)size);
    }
    buffer_cut(content, content->size);
    return size == 0 || refuse_damage(unpacking, error);
}

/* A hard link's target is named from the top, and a symbolic one's from its own folder. */
static void note_link(struct unpacking *unpacking, struct archive_entry *entry, const char *path)
{
    const char *hard = archive_entry_hardlink(entry), *symbolic = archive_entry_symlink(entry);
    struct buffer target = {0};
    if (!hard && basename(path) > path)
        buffer_add(&target, path, (size_t)(basename(path) - path - 1));
    bool is_inside = (hard || symbolic) && follow(&target, hard ? hard : symbolic);
    words_add(&unpacking->links, path);
    words_add(&unpacking->targets, is_inside ? buffer_text(&target) : "");
    buffer_destroy(&target);
}

static bool take(struct unpacking *unpacking, struct archive_entry *entry, const char *path,
                 struct error *error)
{
    struct program *contents = &unpacking->contents;
    if (!*path || is_litter(unpacking, path))
        return true;
    if (contents->count + unpacking->links.count >= PROGRAM_MOST_FILES)
        return error_refuse(error, "it has more than %d files and folders", PROGRAM_MOST_FILES);
    mode_t type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry)) {
        note_link(unpacking, entry, path);
    } else if (type == AE_IFDIR) {
        char *folder = memory_format("%s/", path);
        program_add(contents, folder, false);
        free(folder);
    } else if (type == AE_IFREG) {
        bool is_executable = archive_entry_perm(entry) & 0111;
        return archive_entry_size(entry) > (la_int64_t)unpacking->room
                   ? refuse_size(error)
                   : read_content(unpacking, &program_add(contents, path, is_executable)->content,
                                  error);
    }
    return true;
}

/* Only what the library reads by itself: for other kinds it would start programs. */
static bool open_reader(struct unpacking *unpacking)
{
    struct archive *reader = unpacking->reader = archive_read_new();
    if (!reader)
        memory_exhausted();
    if (unpacking->part) {
        archive_read_support_format_zip_seekable(reader);
        return archive_read_open_filename(reader, unpacking->part->zip, BLOCK) == ARCHIVE_OK;
    }
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_format_raw(reader);
    const struct buffer *bytes = &unpacking->packed->content;
    return archive_read_open_memory(reader, buffer_text(bytes), bytes->size) == ARCHIVE_OK;
}

static bool is_wanted(struct unpacking *unpacking, struct archive_entry *entry)
{
    const struct archive_part *part = unpacking->part;
    const char *given = archive_entry_pathname(entry);
    buffer_cut(&unpacking->wanted_as, 0);
    return !part ||
           part->choose(part->context, given ? given : "(unreadable name)", &unpacking->wanted_as);
}

/* A file that is only compressed, such as bot.py.gz, has no name inside. */
static bool find_path(const struct unpacking *unpacking, struct archive_entry *entry,
                      struct buffer *path, struct error *error)
{
    const char *given =
        unpacking->part ? buffer_text(&unpacking->wanted_as) : archive_entry_pathname(entry);
    buffer_cut(path, 0);
    if (unpacking->packed && archive_format(unpacking->reader) == ARCHIVE_FORMAT_RAW) {
        const char *own = basename(unpacking->packed->path);
        buffer_add(path, own, archive_stem_size(own));
        return archive_filter_count(unpacking->reader) > 1 || refuse_damage(unpacking, error);
    }
    if (!given || strlen(given) > 2 * PROGRAM_LONGEST_PATH)
        return error_refuse(error, "a name in it is too long, or cannot be read; rename that");
    return follow(path, given) || error_refuse(error, "'%.300s' leads out of it", given);
}

static bool walk(struct unpacking *unpacking,
                 bool (*visit)(struct unpacking *, struct archive_entry *, const char *path,
                               struct error *),
                 struct error *error)
{
    const int64_t most_bytes = (int64_t)MOST_MB_WITH_LITTER << 20;
    bool sound = open_reader(unpacking) || refuse_damage(unpacking, error);
    struct archive *reader = unpacking->reader;
    struct buffer path = {0};
    struct archive_entry *entry;
    for (int64_t count = 0, room = most_bytes, status;
         sound && (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            sound = refuse_damage(unpacking, error);
        else if (!is_wanted(unpacking, entry))
            continue;
        else if (++count > MOST_ENTRIES)
            sound =
                error_refuse(error, "it has more than %d files and folders", PROGRAM_MOST_FILES);
        else if ((room -= MAXIMUM(0, archive_entry_size(entry))) < 0 ||
                 (unpacking->packed && archive_filter_bytes(reader, 0) > most_bytes))
            sound = refuse_size(error);
        else
            sound = find_path(unpacking, entry, &path, error) &&
                    visit(unpacking, entry, buffer_text(&path), error);
        if (archive_format(reader) == ARCHIVE_FORMAT_RAW)
            break; /* rather than pass over all of its one file */
    }
    buffer_destroy(&path);
    archive_read_free(reader);
    return sound;
}

/* A link becomes a copy. */
static bool copy_links(struct unpacking *unpacking, struct error *error)
{
    struct program *contents = &unpacking->contents;
    for (size_t i = 0; i < unpacking->links.count; i++) {
        const struct program_file *found = program_find(contents, unpacking->targets.items[i]);
        if (!found)
            return error_refuse(error, "'%.300s' is a link, and not to a file in it",
                                unpacking->links.items[i]);
        struct program_file target = *found;
        if (target.content.size > unpacking->room)
            return refuse_size(error);
        unpacking->room -= target.content.size;
        buffer_add(&program_add(contents, unpacking->links.items[i], target.is_executable)->content,
                   buffer_text(&target.content), target.content.size);
    }
    return true;
}

static void replace(struct program *program, struct program_file *archive, struct program *contents)
{
    char *folder = memory_copy_text(archive->path);
    program_remove(program, archive);
    for (size_t i = 0; i < contents->count; i++) {
        struct program_file *file = &contents->files[i];
        char *path = memory_format("%s/%s", folder, file->path);
        program_add(program, path, file->is_executable)->content = file->content;
        file->content = (struct buffer){0};
        free(path);
    }
    program->is_folder = true;
    free(folder);
}

/* Leaves only `contents` to destroy. */
static bool unpack(struct unpacking *unpacking, struct error *error)
{
    /* The library gives names in the thread's encoding. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), usual = uselocale(utf8);
    bool unpacked = walk(unpacking, note_litter, error) && walk(unpacking, take, error) &&
                    copy_links(unpacking, error);
    uselocale(usual);
    if (utf8)
        freelocale(utf8);

    words_destroy(&unpacking->litter);
    words_destroy(&unpacking->links);
    words_destroy(&unpacking->targets);
    buffer_destroy(&unpacking->wanted_as);
    return unpacked;
}

bool archive_unpack(struct program *program, struct program_file *archive, struct error *error)
{
    struct unpacking unpacking = {.packed = archive, .room = (size_t)PROGRAM_MOST_MB << 20};
    for (const struct program_file *file = program->files; file < program->files + program->count;
         file++)
        unpacking.room -= file == archive ? 0 : file->content.size;

    bool unpacked = unpack(&unpacking, error);
    if (unpacked)
        replace(program, archive, &unpacking.contents);
    else if (program->is_folder)
        error_prefix(error, "%.300s", archive->path);
    program_destroy(&unpacking.contents);
    return unpacked && program_arrange(program, error);
}

static bool unpack_part(void *unpacking, struct error *error)
{
    return unpack(unpacking, error);
}

bool archive_read_part(const struct archive_part *part, struct program *program,
                       struct error *error)
{
    struct stat status;
    if (stat(part->zip, &status) != 0)
        return error_refuse(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode) || !tree_name_matches("*.zip", basename(part->zip)))
        return error_refuse(error, "it is neither a .zip nor a folder");
    struct unpacking unpacking = {.part = part, .room = (size_t)PROGRAM_MOST_MB << 20};
    bool unpacked =
        rehearse(unpack_part, &unpacking, archive_seconds((size_t)status.st_size), NULL, error) &&
        unpack(&unpacking, error);
    *program = unpacking.contents;
    return unpacked;
}
