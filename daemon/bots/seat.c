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

static void note_arrival(struct seat *seat)
{
    if (seat->arrival_count == seat->arrival_room) {
        seat->arrival_room = 2 * seat->arrival_room + 2;
        seat->arrivals = memory_resize(seat->arrivals, seat->arrival_room, sizeof *seat->arrivals);
    }
    seat->arrivals[seat->arrival_count++] =
        (struct arrival){seat->process.bytes_read, seat->clock.this_move};
}

void seat_restart_clock(struct seat *seat)
{
    seat->is_timed_unasked = seat->is_being_timed = true;
    bot_clock_rewind(&seat->clock, (struct stopwatch){0});
    seat->arrival_count = 0;
    note_arrival(seat);
}

static void flush(struct seat *seat)
{
    struct buffer *input = &seat->input;
    if (input->size == 0)
        return;
    seat->sent += process_send(&seat->process, input->bytes + seat->sent, input->size - seat->sent);
    if (seat->sent == input->size) {
        buffer_cut(input, seat->sent = 0);
    } else if (seat->sent > input->size / 2) {
        memmove(input->bytes, input->bytes + seat->sent, input->size - seat->sent);
        buffer_cut(input, input->size - seat->sent);
        seat->sent = 0;
    }
}

bool seat_send_line(struct seat *seat, const char *text, size_t size)
{
    if (!seat->process.pool)
        return true;
    if (seat->input.size - seat->sent > SEAT_MOST_UNREAD)
        return false;
    char *line = memcpy(buffer_reserve(&seat->input, size + 1), text, size);
    line[size] = '\n';
    buffer_cut(&seat->input, seat->input.size + size + 1);
    seat->is_prompted = true;
    if (seat->is_timed_unasked)
        seat_restart_clock(seat);
    return true;
}

void seat_ask(struct seat *seat, const char *what, bool is_last)
{
    seat->asks_last = is_last;
    seat->is_asked = !seat->fault;
    seat->asked_for = what;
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
    seat->is_silent = !has_line;
    seat->lacked_newline = !has_line && process_untaken(process) > 0;
    buffer_add_text(&seat->cause, seat->lacked_newline ? " (its line has no newline)" : "");
}

static void look(struct seat *seat, bool has_answered)
{
    bool is_thinking = !has_answered && seat->clock.this_move.passed > 0;
    bot_clock_take_look(&seat->clock,
                        meter_look(&seat->meter, seat->process.reaper.pid, is_thinking));
}

static bool is_late(const struct seat *seat)
{
    return bot_clock_match_is_late(&seat->clock) || bot_clock_move_is_late(&seat->clock);
}

/* The clock stops once there is no more to learn from it, or if we hold the program up. */
static void listen_unasked(struct seat *seat)
{
    struct process *process = &seat->process;
    uint64_t noted = seat->arrivals[seat->arrival_count - 1].bytes_read;
    if (seat->is_being_timed && process->running &&
        bot_clock_wants_look(&seat->clock, process->bytes_read > noted)) {
        process_read_output(process);
        look(seat, process->bytes_read > noted);
    }
    if (process->bytes_read > noted)
        note_arrival(seat);
    seat->is_being_timed &= !is_late(seat) && !process->output_ended && process_has_room(process);
}

static void listen_for_line(struct seat *seat)
{
    struct process *process = &seat->process;
    bool has_line = process_take_line(process, &seat->line, &seat->line_size);
    if (process->running && (!has_line || seat->asks_last) &&
        bot_clock_wants_look(&seat->clock, has_line)) {
        look(seat, has_line);
        /* We may have been held up since we last listened. */
        if (!has_line && is_late(seat) && !seat->was_read_late) {
            seat->was_read_late = true;
            process_read_output(process);
            has_line = process_take_line(process, &seat->line, &seat->line_size);
        }
    }
    if (!has_line && (is_late(seat) || (process->output_ended && !process->running)))
        blame_lateness(seat, false);
    if (has_line || seat->fault)
        seat->is_asked = false;
}

void seat_listen(struct seat *seat)
{
    if (seat->is_asked)
        listen_for_line(seat);
    else if (seat->is_timed_unasked && !seat->fault)
        listen_unasked(seat);
}

/* Returns whether the move's last line had come before it was asked for. */
static bool rewind_to_arrival(struct seat *seat)
{
    uint64_t taken = seat->process.bytes_read - process_untaken(&seat->process);
    for (size_t i = 0; i < seat->arrival_count; i++) {
        if (seat->arrivals[i].bytes_read >= taken) {
            bot_clock_rewind(&seat->clock, seat->arrivals[i].move);
            return true;
        }
    }
    return false;
}

void seat_end_move(struct seat *seat)
{
    if (seat->fault)
        return;
    if (rewind_to_arrival(seat) ? is_late(seat) : bot_clock_match_is_late(&seat->clock)) {
        blame_lateness(seat, true);
        return;
    }
    bot_clock_end_move(&seat->clock);
    seat->moves++;
    seat->is_prompted = seat->was_read_late = false;
    if (seat->is_timed_unasked)
        seat_restart_clock(seat);
}

void seat_get_ready(struct seat *seat)
{
    struct process *process = &seat->process;
    flush(seat);
    process->awaits_room = seat->input.size > 0;
    process->awaits_output =
        seat->is_asked || (seat->is_timed_unasked && process_has_room(process));
}

bool seat_has_spoken_since(struct seat *seat)
{
    process_read_output(&seat->process);
    return process_take_line(&seat->process, &seat->line, &seat->line_size);
}

void seat_end_input(struct seat *seat)
{
    seat->has_spare_lines = !seat->is_prompted && process_untaken(&seat->process) > 0;
    if (seat->process.running) {
        flush(seat);
        process_end_input(&seat->process);
    }
    seat->process.awaits_output = seat->process.awaits_room = false;
    if (seat->is_timed_unasked && seat->fault != MATCH_TIMEOUT) /* nobody asked for that move */
        seat_restart_clock(seat);
}

void seat_report(struct seat *seat, struct match_bot *report)
{
    excerpt_write(&seat->process.errors, &report->errors);
    report->thinking_ms = bot_clock_thinking_ms(&seat->clock);
    report->fault = seat->fault;
    report->move = seat->moves + 1;
    report->cause = seat->fault ? memory_copy_text(buffer_text(&seat->cause)) : NULL;
    report->has_quit = seat->has_quit;
}

void seat_destroy(struct seat *seat)
{
    process_destroy(&seat->process);
    if (seat->build)
        cache_return_build(seat->cache, seat->build, seat->has_spoiled_build);
    launch_destroy(&seat->launch);
    buffer_destroy(&seat->input);
    free(seat->arrivals);
    buffer_destroy(&seat->conduct);
    buffer_destroy(&seat->cause);
    buffer_destroy(&seat->last_words);
}
