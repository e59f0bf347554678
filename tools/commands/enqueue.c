#include "tools/commands/enqueue.h"

#include "engine/base/text.h"
#include "tools/estimate.h"
#include "tools/progress.h"
#include "tools/stand_in.h"

#include <stdio.h>
#include <unistd.h>

static bool read_text(const struct invocation *call, enum option_name option, struct value *value,
                      struct error *error)
{
    *value = value_text(command_option(call, option));
    return text_is_utf8(value->bytes, value->size) ||
           error_refuse(error, "--%s: not UTF-8", command_options[option].name);
}

bool enqueue_read_options(const struct invocation *call, enum game_family family,
                          struct request *request, const struct game **game, struct error *error)
{
    for (enum setting_name setting = 0; setting < SETTING_COUNT; setting++) {
        struct value *value = &request->settings[setting];
        enum option_name option = (enum option_name)setting;
        if (!command_option(call, option) || option == OPT_HANDS || option == OPT_REFEREE)
            continue; /* those two name files */
        *value = value_int(1);
        if (!command_options[option].value)
            continue;
        if (setting_is_number(&batch_settings[setting])
                ? !command_number(call, option, &value->integer, error)
                : !read_text(call, option, value, error))
            return false;
    }
    if (!read_text(call, OPT_BATCH, &(struct value){0}, error) ||
        !game_find(command_option(call, OPT_GAME), family, game, error))
        return false;
    request->batch = command_option(call, OPT_BATCH);
    if (command_option(call, OPT_GAME) || !command_option(call, OPT_FROM))
        request->settings[SETTING_GAME] = value_text((*game)->name);
    return true;
}

bool enqueue_refused(struct error *error)
{
    size_t size = strspn(error->text, "abcdefghijklmnopqrstuvwxyz_");
    if (error->kind != ERROR_REFUSED || error->text[size] != ':')
        return false;
    struct error cause = *error;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strncmp(batch_settings[i].name, cause.text, size) == 0 && !batch_settings[i].name[size])
            return error_refuse(error, "--%s%s", command_options[i].name, cause.text + size);
    return error_refuse(error, "--%s", cause.text);
}

static void print_batches(const struct invocation *call)
{
    struct output output;
    for (size_t i = 0; i < call->batches.count; i++) {
        struct rows *rows = enqueue_receipt(call->db, call->batches.entries[i].id);
        if (call->format != FORMAT_TABLE) {
            if (i == 0)
                output_begin_query(&output, call->format, rows);
            output_add_rows(&output, rows);
            if (i + 1 == call->batches.count)
                output_end(&output);
            continue;
        }
        while (rows_next(rows)) {
            if (isatty(STDOUT_FILENO))
                print_line("%s", rows_text(rows, 0));
            else
                puts(rows_text(rows, 0)); /* a script needs the name exactly */
        }
    }
    fflush(stdout);
}

bool enqueue_announce_all(const struct invocation *call, const char *added, double bytes,
                          struct error *error)
{
    print_batches(call);
    if (bytes >= ESTIMATE_WORTH_TELLING)
        message("%s will take about %s", added, describe_bytes(bytes).text);
    struct batch first = progress_survey(call->db, &call->batches).foremost;
    if (first.state == STATE_PAUSED)
        message("'%s' is paused; 'tourney resume' will play it", first.name);
    if (command_option(call, OPT_PLAY))
        return stand_in_play(call, error);
    if (command_option(call, OPT_WAIT))
        return progress_wait_for_list(call, &call->batches, error);
    command_check_daemon(call, &first);
    return true;
}

bool enqueue_announce(struct invocation *call, const struct batch *batch, int64_t added,
                      double bytes, struct error *error)
{
    batch_list_add(&call->batches, batch->id);
    struct number_text counted = kind_has_matches(batch->kind)
                                     ? number_counted(added, "match", "matches")
                                     : number_counted(added, "game", "games");
    return enqueue_announce_all(call, counted.text, bytes, error);
}
