/* Any archive is either refused, or unpacks to files that stay inside. Any source can be glanced
 * at. */
#include "daemon/bots/files/archive.h"
#include "daemon/bots/forms/python.h"
#include "daemon/bots/forms/start.h"
#include "tests/support/fuzz.h"

#include <archive.h>
#include <archive_entry.h>

enum { MOST_PACKED = 1 << 20 };

/* The fuzzer would hardly find a tar's checksums. So each line that begins with / names a file, and
 * one with a > in it is a link. The other lines are their contents. */
static void pack(const char *text, struct buffer *out)
{
    struct archive *writer = archive_write_new();
    size_t size = 0;
    archive_write_set_format_gnutar(writer);
    archive_write_open_memory(writer, buffer_reserve(out, MOST_PACKED), MOST_PACKED, &size);
    char *lines = memory_copy_text(text);
    for (char *name = lines, *next; name; name = next) {
        if ((next = strstr(name, "\n/"))) {
            *next = '\0';
            next += 2;
        }
        char *content = name;
        strsep(&content, "\n");
        char *target = name;
        strsep(&target, ">");
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, target ? AE_IFLNK : content ? AE_IFREG : AE_IFDIR);
        archive_entry_set_symlink(entry, target);
        archive_entry_set_size(entry, content ? (la_int64_t)strlen(content) : 0);
        if (*name && archive_write_header(writer, entry) == ARCHIVE_OK && content)
            archive_write_data(writer, content, strlen(content));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    buffer_cut(out, size);
    free(lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    buffer_add(&text, data, size);
    struct program program = {0};
    pack(buffer_text(&text), &program_add(&program, "it.tar", false)->content);
    struct error error = {0};
    struct start start;
    bool is_unpacked = archive_unpack(&program, program.files, &error);
    require(!is_unpacked || program_stays_inside(&program));
    if (is_unpacked && start_find(&program, BOT_LINES, &start, &error)) {
        python_detect(&program);
        start_drop_cover(&program, &start);
        require(start.file && program_stays_inside(&program));
        if (start.form && start.form->prepare)
            start.form->prepare(&program, start.file);
    } else {
        require(error.kind == ERROR_REFUSED);
    }
    program_destroy(&program);
    buffer_destroy(&text);
    return 0;
}
