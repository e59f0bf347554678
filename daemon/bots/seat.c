#include "daemon/bots/seat.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/sandbox.h"
#include "engine/base/text.h"

#include <stdlib.h>
#include <string.h>

/* The start of a compiler's messages says the most. */
static void blame_build(struct seat *seat, const char *flaw, const struct buffer *messages)
{
    seat->fault = MATCH_CRASH;
    text_add_printable(&seat->cause, flaw, strlen(flaw));
    excerpt_add(&seat->process.errors, buffer_text(messages), messages->size);
    struct excerpt start = {0};
    excerpt_add(&start, buffer_text(messages), MINIMUM(messages->size, EXCERPT_LINE_BYTES));
    excerpt_write_line(&start, &seat->last_words);
    excerpt_destroy(&start);
}

static bool choose_command(struct seat *seat, const atomic_bool *stop, struct error *error)
{
    const struct bot_source *source = seat->source;
    struct launch *launch = &seat->launch;
    struct workshop workshop = {launch, cache_reapers(seat->cache), stop};
    const char *path = source->path;
    bool is_plain = !launch->settings.sandboxed && source->protocol == BOT_LINES &&
                    !tree_is_folder(path) && !archive_stem_size(basename(path));
    enum bot_home home = is_plain ? source->home : BOT_IN_COPY;
    if (home == BOT_HAS_NO_COPY && form_needs_no_build(path)) {
        words_add(&launch->command, path);
        return true;
    }
    seat->build = cache_take_build(seat->cache, source, &workshop, error);
    if (!seat->build && error->kind != ERROR_REFUSED)
        return false;
    if (!seat->build) {
        error_prefix(error, "could not start");
        blame_build(seat, error->text, &(struct buffer){0});
    } else if (seat->build->flaw) {
        blame_build(seat, seat->build->flaw, &seat->build->messages);
    } else {
        bool has_copy = home != BOT_HAS_NO_COPY || seat->build->protocol != BOT_LINES;
        if (!proofs_choose_interpreter(cache_proofs(seat->cache), seat->build, &workshop,
                                       &seat->interpreter, error) ||
            !build_prepare_launch(seat->build, seat->interpreter, has_copy ? NULL : path, launch,
                                  error))
            return false;
    }
    if (!seat->fault && home == BOT_STARTS_WHERE_IT_LIES && form_starts_by_itself(path)) {
        char *absolute = realpath(path, NULL);
        words_destroy(&launch->command);
        words_add(&launch->command, absolute ? absolute : path);
        free(absolute);
    }
    return true;
}

bool seat_prepare(struct seat *seat, struct bot_cache *cache, const struct bot_source *source,
                  const atomic_bool *stop, struct error *error)
{
    seat->cache = cache;
    seat->source = source;
    bool prepared = choose_command(seat, stop, error);
    words_split(&seat->launch.command, source->args);
    return prepared;
}

bool seat_start(struct seat *seat, struct error *error)
{
    return !seat->cache || seat->fault ||
           process_start(&seat->process, cache_reapers(seat->cache), &seat->launch, error);
}

enum bot_protocol seat_protocol(const struct seat *seat)
{
    return seat->build ? seat->build->protocol : seat->source->protocol;
}

static bool flush(struct seat *seat)
{
    if (seat->unsent_size && process_send(&seat->process, seat->unsent, seat->unsent_size))
        seat->unsent_size = 0;
    return seat->unsent_size == 0;
}

bool seat_send_line(struct seat *seat, const char *text)
{
    size_t size = strlen(text);
    if (!seat->process.pool)
        return true;
    if (seat->unsent_size + size >= sizeof seat->unsent && (seat->is_backed_up || !flush(seat))) {
        seat->is_backed_up = true;
        return false;
    }
    memcpy(seat->unsent + seat->unsent_size, text, size + 1);
    seat->unsent_size += size + 1;
    seat->unsent[seat->unsent_size - 1] = '\n';
    return true;
}

void seat_ask(struct seat *seat, const char *what)
{
    seat->asked_for = seat->fault ? NULL : what;
}

void seat_blame(struct seat *seat, enum match_ending fault)
{
    seat->fault = fault;
    seat->had_ended = seat->process.output_ended;
    process_read_errors(&seat->process);
    excerpt_write_line(&seat->process.errors, &seat->last_words);
}

static void blame_lateness(struct seat *seat, bool has_line)
{
    const struct process *process = &seat->process;
    seat->has_run_out_of_time = process->running;
    if (process->output_ended && !has_line) {
        seat_blame(seat, MATCH_CRASH);
        buffer_add_text(&seat->cause, process->running ? "closed its output" : process->fate.text);
        caps_add_guess(&seat->launch,
                       (struct symptoms){&process->fate, buffer_text(&seat->last_words), 0},
                       &seat->cause);
        seat->has_quit = !process->running && process->fate.kind == FATE_SUCCEEDED;
        return;
    }
    seat_blame(seat, MATCH_TIMEOUT);
    bot_clock_describe(&seat->clock, seat->asked_for, &seat->cause);
    seat->lacked_newline = !has_line && process->output_end > process->output_start;
    buffer_add_text(&seat->cause, seat->lacked_newline ? " (its line has no newline)" : "");
}

void seat_listen(struct seat *seat)
{
    struct process *process = &seat->process;
    struct bot_clock *clock = &seat->clock;
    bool has_line = process_take_line(process, &seat->line, &seat->line_size);
    if (process->running && bot_clock_wants_look(clock, has_line)) {
        bool is_thinking = !has_line && clock->this_move.passed > 0;
        bot_clock_take_look(clock, meter_look(&seat->meter, process->reaper.pid, is_thinking));
        /* We may have been held up since we last listened. */
        if (!has_line && bot_clock_move_is_late(clock) && process_read_output(process))
            has_line = process_take_line(process, &seat->line, &seat->line_size);
    }
    if (bot_clock_match_is_late(clock) ||
        (!has_line &&
         (bot_clock_move_is_late(clock) || (process->output_ended && !process->running))))
        blame_lateness(seat, has_line);
    else if (has_line)
        bot_clock_end_move(clock);

    process->awaits_output = !has_line && !seat->fault;
    /* If a line was turned away, the wait must end as soon as that can be sent again. */
    process->awaits_room = process->awaits_output && (!flush(seat) || seat->is_backed_up);
    seat->is_backed_up &= seat->unsent_size > 0;
    if (!process->awaits_output)
        seat->asked_for = NULL;
}

void seat_end_input(struct seat *seat)
{
    if (seat->process.running) {
        flush(seat);
        process_end_input(&seat->process);
    }
    seat->process.awaits_output = false;
}

void seat_report(struct seat *seat, struct match_bot *report)
{
    excerpt_write(&seat->process.errors, &report->errors);
    report->thinking_ms = bot_clock_thinking_ms(&seat->clock);
    report->fault = seat->fault;
    report->cause = seat->fault ? memory_copy_text(buffer_text(&seat->cause)) : NULL;
    report->has_quit = seat->has_quit;
}

void seat_destroy(struct seat *seat)
{
    process_destroy(&seat->process);
    if (seat->build)
        cache_return_build(seat->cache, seat->build, seat->has_spoiled_build);
    launch_destroy(&seat->launch);
    buffer_destroy(&seat->cause);
    buffer_destroy(&seat->last_words);
}
