#include "daemon/web/report.h"
#include "schema/league/versions.h"
#include "schema/query/readers.h"
#include "tools/command.h"
#include "tools/output/file_names.h"
#include "tools/output/files.h"

#include <stdio.h>
#include <stdlib.h>

static bool check_path(const char *path, struct error *error)
{
    return !file_is_database(path) ||
           error_refuse(error, "--out: %s belongs to a database; it is left alone", path);
}

static bool deliver(const char *path, const struct buffer *page, struct error *error)
{
    if (strcmp(path, "-") == 0)
        fwrite(page->bytes, 1, page->size, stdout);
    else if (file_make_folder_for(path, error) && file_write(path, page->bytes, 0666, error))
        message("wrote %s (%s)", path, describe_bytes((double)page->size).text);
    else
        return false;
    return true;
}

struct readers {
    struct reader {
        char *player, *path;
    } * each;
    size_t count;
};

static struct readers list_readers(struct db *db, int64_t batch, const char *folder)
{
    struct readers readers = {0};
    struct file_names names = {0};
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (struct rows *row = readers_list(db, batch); rows_next(row);) {
        char *name = file_names_take(&names, rows_text(row, 0));
        readers.each = memory_resize(readers.each, readers.count + 1, sizeof *readers.each);
        readers.each[readers.count++] = (struct reader){
            memory_copy_text(rows_text(row, 0)), memory_format("%s%s%s.html", folder, slash, name)};
        free(name);
    }
    file_names_destroy(&names);
    return readers;
}

static void print_readers(const struct readers *readers, enum format format)
{
    static const char *const columns[] = {"player", "file"};
    struct output output;
    output_begin(&output, format, columns, COUNT_OF(columns));
    for (const struct reader *each = readers->each; each < readers->each + readers->count; each++)
        output_row(&output, (struct value[]){VALUES(each->player, each->path)});
    output_end(&output);
}

/* The rows come last: a mail merge gets all or none, and a closed pipe loses no report. */
static bool write_everyones(struct invocation *call, const struct player_reports *reports,
                            const char *folder, struct error *error)
{
    if (strcmp(folder, "-") == 0 || !*folder)
        return error_refuse(error, "--player '*' writes a file for each; give --out a folder");
    struct readers readers = list_readers(call->db, reports->batch->id, folder);
    bool sound = db_check(call->db, error) && file_make_folder(folder, error);
    for (size_t i = 0; sound && i < readers.count; i++) {
        const struct reader *reader = &readers.each[i];
        struct buffer page = {0};
        sound = check_path(reader->path, error) &&
                report_write_player(reports, reader->player, &page, error) &&
                file_write(reader->path, page.bytes, 0666, error);
        buffer_destroy(&page);
    }
    if (sound) {
        print_readers(&readers, call->format);
        message("wrote %s in %s%s",
                number_counted((int64_t)readers.count, "report", "reports").text, folder,
                readers.count ? "" : "; nobody has handed in a program");
    }
    for (size_t i = 0; i < readers.count; i++) {
        free(readers.each[i].player);
        free(readers.each[i].path);
    }
    free(readers.each);
    return sound;
}

/* A player who is named * keeps that name, but cannot stop the others' reports from being written:
 * one report never goes to a folder's path. */
static bool means_everyone(struct db *db, const struct batch *batch, const char *player,
                           const char *path)
{
    struct version version;
    struct error unknown;
    return strcmp(player, "*") == 0 &&
           (file_means_folder(path) || !versions_find(db, batch, player, &version, &unknown));
}

static bool check_no_format(const struct invocation *call, struct error *error)
{
    return (!command_option(call, OPT_FORMAT) && !command_option(call, OPT_RAW)) ||
           error_refuse(error, "--format is for the list that --player '*' --out DIR/ prints");
}

static bool write_players(struct invocation *call, const char *player, const char *path,
                          struct error *error)
{
    if (call->batches.count > 1)
        return error_refuse(error, "--player takes one BATCH, not %zu", call->batches.count);
    struct batch batch;
    if (!batch_load(call->db, call->batches.entries[0].id, &batch))
        return db_check(call->db, error);
    struct player_reports reports;
    if (!report_prepare_players(&reports, call->db, &batch, time(NULL), error))
        return false;
    struct buffer page = {0};
    bool written = means_everyone(call->db, &batch, player, path)
                       ? write_everyones(call, &reports, path, error)
                       : check_no_format(call, error) &&
                             report_write_player(&reports, player, &page, error) &&
                             deliver(path, &page, error);
    buffer_destroy(&page);
    report_destroy_players(&reports);
    return written;
}

static bool run(struct invocation *call, struct error *error)
{
    const char *path = command_option(call, OPT_OUT), *player = command_option(call, OPT_PLAYER);
    if (!path)
        return error_refuse(error, "--out %s is required",
                            player && strcmp(player, "*") == 0 ? "DIR" : "FILE.html");
    if (!check_path(path, error))
        return false;
    if (player && call->options.operand_count == 0)
        return error_refuse(error, "--player needs a BATCH");
    if (!command_open_batches(call, DB_READ, error))
        return false;
    if (player)
        return write_players(call, player, path, error);

    struct buffer page = {0};
    bool written = check_no_format(call, error) &&
                   report_write(call->db, &call->batches, time(NULL), &page, error) &&
                   deliver(path, &page, error);
    buffer_destroy(&page);
    return written;
}

const struct command report_command = {
    .name = "report",
    .operands = "[BATCH...]",
    .description = "Write the web page as one file. With no BATCH, it holds every batch. If"
                   " writing fails, an older file is left as it was. See web.md.",
    .most_operands = INT_MAX,
    .options = {TAKES(OUT), HELP(OUT, "required: the HTML file, or a folder for every player's"),
                TAKES(PLAYER),
                HELP(PLAYER,
                     "write this player's own report, with nobody else's code or stderr; '*'"
                     " writes every player's"),
                TAKES(FORMAT)},
    .run = run,
};
