#include "tools/progress.h"

#include "engine/base/text.h"
#include "schema/db/bulletin.h"
#include "schema/db/locks.h"
#include "schema/league/versions.h"
#include "schema/query/status.h"
#include "tools/output/hunt.h"
#include "tools/output/uncounted.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 25000, POLLS_PER_FRAME = 4, BAR_WIDTH = 20 };

#define CLEAR_LINE "\r\033[K"

/* From a row of report_progress(). */
static struct progress read_progress(struct db *db, struct rows *row)
{
    struct progress progress = {.batches = rows_int_of(row, "batches")};
    for (int state = 0; state < STATE_COUNT; state++)
        progress.in_state[state] = rows_int_of(row, batch_state_names[state]);
    batch_load(db, rows_int_of(row, "foremost"), &progress.foremost);
    return progress;
}

struct progress progress_survey(struct db *db, const struct batch_list *list)
{
    struct progress progress = {0};
    char *ids = batch_list_ids(list);
    for (struct rows *row = report_progress(db, ids); rows_next(row);)
        progress = read_progress(db, row);
    free(ids);
    return progress;
}

/* "40 batches: 19 paused, 21 done". The caller frees it. */
static char *describe_states(const struct progress *progress)
{
    struct buffer text = {0};
    buffer_add_text(&text, number_counted(progress->batches, "batch", "batches").text);
    for (int state = 0, listed = 0; state < STATE_COUNT; state++)
        if (progress->in_state[state])
            buffer_format(&text, "%s %s %s", listed++ ? "," : ":",
                          number_grouped(progress->in_state[state]).text, batch_state_names[state]);
    return text.bytes;
}

void progress_tell(const struct invocation *call, const struct progress *progress)
{
    const struct batch *batch = &progress->foremost;
    if (progress->batches == 1) {
        message("'%s' is %s, with %s played", batch->name, batch_state_names[batch->state],
                batch_describe_done(batch).text);
    } else {
        char *states = describe_states(progress);
        message("%s", states);
        free(states);
    }
    if (batch_is_runnable(batch))
        command_check_daemon(call, batch);
}

static void add_bar(double percent, struct buffer *line)
{
    for (int i = 0; i < BAR_WIDTH; i++)
        buffer_add_text(line, i < (int)(percent * BAR_WIDTH / 100) ? "#" : "-");
    buffer_format(line, " %3d%%  ", (int)percent);
}

static void add_activity(struct buffer *line, const char *verb, const char *object)
{
    if (!object)
        return;
    buffer_format(line, "  %s ", verb);
    text_add_printable(line, object, strlen(object));
}

/* From a row of report_progress(). `goal` may be NULL. */
static void describe(struct db *db, struct rows *row, const struct progress_goal *goal,
                     struct buffer *line)
{
    struct progress progress = read_progress(db, row);
    struct batch *batch = &progress.foremost;
    double rate = rows_real_of(row, "rate");
    struct value percent = rows_value_of(row, "percent"), left = rows_value_of(row, "seconds_left");
    if (goal) {
        int64_t total = MAXIMUM(goal->total, goal->done);
        batch->done = goal->done;
        percent = value_real(100 * (double)goal->done / (double)MAXIMUM(total, 1));
        left = rate > 0 ? value_real((double)(total - goal->done) / rate) : value_null();
    }
    if (percent.type != VALUE_NULL)
        add_bar(percent.real, line);
    if (progress.batches == 1) {
        text_add_printable(line, batch->name, strlen(batch->name));
        buffer_format(line, "  %s", number_grouped(batch->done).text);
    } else {
        buffer_format(line, "%s of %s batches", number_grouped(progress.in_state[STATE_DONE]).text,
                      number_grouped(progress.batches).text);
    }
    add_activity(line, "waiting for", rows_text_of(row, "waiting_for"));
    if (rate >= 1)
        buffer_format(line, "  %s/s", number_grouped((int64_t)rate).text);
    if (left.type != VALUE_NULL)
        buffer_format(line, "  %s left", describe_seconds(left.real).text);
    add_activity(line, "playing", rows_text_of(row, "playing"));
}

static void draw(struct db *db, const struct batch_list *list, const struct progress_goal *goal)
{
    struct buffer line = {0};
    char *ids = batch_list_ids(list);
    for (struct rows *row = report_progress(db, ids); rows_next(row);)
        if (rows_int_of(row, "batches"))
            describe(db, row, goal, &line);
    free(ids);

    /* A line that wrapped could not be drawn over. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, CLEAR_LINE "%.*s", window.ws_col ? window.ws_col - 1 : 79, buffer_text(&line));
    buffer_destroy(&line);
}

static bool explain_end(struct db *db, const struct batch *batch, struct error *error)
{
    char *hindrance = batch_is_runnable(batch) ? versions_hindrance(db, batch->id) : NULL;
    if (hindrance) {
        error_set(error, ERROR_FAILED, "all that is left of '%s' waits for %s", batch->name,
                  hindrance);
        free(hindrance);
        return false;
    }
    if (batch->state == STATE_FAILED)
        return error_fail(error, "'%s' failed: %s", batch->name, batch->error);
    return batch->state == STATE_DONE ||
           error_fail(error, "'%s' is %s", batch->name, batch_state_names[batch->state]);
}

struct waiter {
    const struct invocation *call;
    bool on_terminal, has_looked;
    long daemon; /* its pid at the last look, or 0 */
    unsigned polls;

    progress_tender *tend; /* or NULL */
    progress_gauge *gauge; /* or NULL */
    void *context;
    struct error *error;
    bool gave_up;
    struct progress_goal goal;
};

static void watch_daemon(struct waiter *waiter, const struct batch *batch)
{
    long daemon = lock_daemon_pid(waiter->call->db);
    if (waiter->has_looked && daemon == waiter->daemon)
        return;
    waiter->has_looked = true;
    waiter->daemon = daemon;
    fputs(waiter->on_terminal ? CLEAR_LINE : "", stderr);
    command_check_daemon(waiter->call, batch);
}

static bool is_short_of_goal(struct waiter *waiter)
{
    if (!waiter->gauge)
        return true;
    char *said = waiter->goal.note;
    waiter->goal.note = NULL;
    bool is_short = waiter->gauge(waiter->context, &waiter->goal);
    if (waiter->goal.note && (!said || strcmp(said, waiter->goal.note) != 0)) {
        fputs(waiter->on_terminal ? CLEAR_LINE : "", stderr);
        message("%s of %s played. %s", number_grouped(waiter->goal.done).text,
                number_grouped(waiter->goal.total).text, waiter->goal.note);
    }
    free(said);
    return is_short;
}

/* Returns whether there was anything to wait for. The bar shows the whole list. */
static bool wait_for_one(struct waiter *waiter, int64_t id, const struct batch_list *list)
{
    struct db *db = waiter->call->db;
    bool has_waited = false;
    for (struct batch batch; batch_load(db, id, &batch) && batch_is_runnable(&batch) &&
                             !bulletin_is_stalled(db, id, batch.revision) &&
                             is_short_of_goal(waiter);) {
        waiter->gave_up = waiter->tend && !waiter->tend(waiter->context, waiter->error);
        if (waiter->gave_up)
            break;
        /* Not at once: a daemon started just before us needs a moment. */
        if (++waiter->polls % POLLS_PER_FRAME == 0) {
            if (!waiter->tend)
                watch_daemon(waiter, &batch);
            if (waiter->on_terminal)
                draw(db, list, waiter->gauge ? &waiter->goal : NULL);
        }
        usleep(POLL_MICROSECONDS);
        db_catch_up(db);
        has_waited = true;
    }
    return has_waited;
}

/* A batch may be resumed or extended while we wait for a later one, so it takes a whole pass with
 * no wait to end this. */
static void wait_for(struct waiter *waiter, const struct batch_list *list)
{
    for (bool has_waited = true; has_waited && !waiter->gave_up;) {
        has_waited = false;
        for (size_t i = 0; i < list->count && !waiter->gave_up; i++)
            has_waited |= wait_for_one(waiter, list->entries[i].id, list);
    }
    if (waiter->on_terminal) {
        draw(waiter->call->db, list, NULL);
        fputc('\n', stderr);
    }
}

/* Tells of the first that is not done, and counts the others. */
static bool explain_ends(const struct invocation *call, const struct batch_list *list,
                         struct error *error)
{
    struct db *db = call->db;
    int64_t unfinished = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct batch batch;
        bool exists = batch_load(db, list->entries[i].id, &batch);
        if (exists && batch.state == STATE_DONE) {
            uncounted_tell(db, &batch);
            /* A command that takes --format keeps stdout for its own rows. */
            hunt_tell(db, &batch, call->options.fits[OPT_FORMAT].is_allowed ? stderr : stdout);
            continue;
        }
        if (unfinished++)
            continue;
        if (exists)
            explain_end(db, &batch, error);
        else
            error_set(error, ERROR_FAILED, "%s batch was deleted", list->count > 1 ? "a" : "the");
    }
    if (unfinished > 1)
        error_append(error, "; %s not done either",
                     number_counted(unfinished - 1, "other is", "others are").text);
    return db_check(db, error) && !unfinished;
}

bool progress_wait_tending(const struct invocation *call, const struct batch_list *list,
                           progress_tender *tend, void *context, struct error *error)
{
    struct waiter waiter = {.call = call,
                            .on_terminal = isatty(STDERR_FILENO),
                            .tend = tend,
                            .context = context,
                            .error = error};
    wait_for(&waiter, list);
    return !waiter.gave_up && explain_ends(call, list, error);
}

bool progress_wait_for_list(const struct invocation *call, const struct batch_list *list,
                            struct error *error)
{
    return progress_wait_tending(call, list, NULL, NULL, error);
}

bool progress_wait(const struct invocation *call, int64_t batch, struct error *error)
{
    struct batch_entry only = {.id = batch};
    return progress_wait_for_list(call, &(struct batch_list){.entries = &only, .count = 1}, error);
}

bool progress_wait_for_goal(const struct invocation *call, int64_t batch, progress_gauge *gauge,
                            void *context, struct error *error)
{
    struct waiter waiter = {
        .call = call, .on_terminal = isatty(STDERR_FILENO), .gauge = gauge, .context = context};
    struct batch_list list = {.entries = &(struct batch_entry){.id = batch}, .count = 1};
    wait_for_one(&waiter, batch, &list);
    bool is_short = is_short_of_goal(&waiter);
    fputs(waiter.on_terminal ? CLEAR_LINE : "", stderr);
    free(waiter.goal.note);
    return !is_short || (explain_ends(call, &list, error) &&
                         error_fail(error, "the batch has ended, with that work left undone"));
}

static int64_t count_cancelled(struct db *db)
{
    int64_t count = 0;
    for (struct batch batch = {0}; batch_next(db, &batch);)
        count += batch.state == STATE_CANCELLED;
    return count;
}

bool progress_wait_for_all(const struct invocation *call, struct error *error)
{
    struct waiter waiter = {.call = call, .on_terminal = isatty(STDERR_FILENO)};
    int64_t cancelled = count_cancelled(call->db);
    struct batch_entry next = {0};
    for (int64_t stalled = 0; (next.id = batch_foremost(call->db, stalled));) {
        wait_for(&waiter, &(struct batch_list){.entries = &next, .count = 1});
        stalled = batch_foremost(call->db, stalled) == next.id ? stalled + 1 : 0;
    }
    if (!db_check(call->db, error))
        return false;

    for (struct batch batch = {0}; batch_next(call->db, &batch);)
        hunt_tell(call->db, &batch, stdout);
    for (struct batch batch = {0}; batch_next(call->db, &batch);)
        if (batch.state == STATE_FAILED || batch.state == STATE_PAUSED ||
            bulletin_is_stalled(call->db, batch.id, batch.revision))
            return explain_end(call->db, &batch, error);
    return count_cancelled(call->db) <= cancelled || error_fail(error, "a batch was cancelled");
}
