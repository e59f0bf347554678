#include "schema/league/versions.h"
#include "schema/parts/parts.h"
#include "schema/queue/spans.h"
#include "tools/command.h"
#include "tools/output/files.h"

#include <stdlib.h>

/* A league numbers its matches only as it draws them, so there are no ranges to give. */
static void say_what_a_league_lacks(struct db *db, const struct batch *batch)
{
    int64_t checks = versions_count_pending(db, batch->id);
    char *matches = memory_format("%s of %s%s", number_grouped(batch->total - batch->done).text,
                                  number_grouped(batch->total).text, checks ? ", and " : "");
    message("'%s' is still missing %s%s%s", batch->name,
            checks && batch->done == batch->total ? "" : matches,
            checks ? number_counted(checks, "entry check", "entry checks").text : "",
            batch_is_runnable(batch) ? ""
                                     : ". Merge any parts that are out; then split it again, or "
                                       "'tourney resume' to play the rest here");
    free(matches);
}

static void say_what_is_missing(struct db *db, int64_t id)
{
    enum { MOST_RANGES = 8 };
    struct batch batch;
    if (!batch_load(db, id, &batch))
        return;
    if (batch.state == STATE_DONE || batch.state == STATE_CANCELLED) {
        message("'%s' is %s, with %s played", batch.name, batch_state_names[batch.state],
                batch_describe_done(&batch).text);
        return;
    }
    if (batch_last_drawn(db, id) > 0) {
        say_what_a_league_lacks(db, &batch);
        return;
    }
    struct buffer ranges = {0};
    struct span span = {0};
    for (int i = 0; i <= MOST_RANGES && spans_next(db, id, SPAN_TODO, span.last, &span); i++) {
        if (i == MOST_RANGES)
            buffer_add_text(&ranges, "; ...");
        else
            buffer_format(&ranges, "%s%s to %s", i ? "; " : "", number_grouped(span.first).text,
                          number_grouped(span.last).text);
    }
    message("'%s' is still missing %s of %s: numbers %s%s", batch.name,
            number_grouped(spans_size(db, id, SPAN_TODO)).text, number_grouped(batch.total).text,
            buffer_text(&ranges),
            batch_is_runnable(&batch)
                ? ""
                : ". Merge their parts, or 'tourney resume' to play them here");
    buffer_destroy(&ranges);
}

static bool merge_one(struct db *db, const char *path, int64_t *batch, struct error *error)
{
    struct merger merger;
    bool merged = merge_part(db, path, &merger, error);
    if (merged && merger.why_not)
        print_line("%s: nothing merged: %s", path, merger.why_not);
    else if (merged)
        print_line(
            "%s: merged %s, already here %s, not yet played %s", path,
            number_grouped(merger.added).text,
            number_grouped(merger.played - merger.added - merger.unwanted - merger.called_off).text,
            number_grouped(merger.unplayed).text);
    if (merged && merger.called_off > 0)
        print_line("%s: left out %s, which a change to the league had called off", path,
                   number_grouped(merger.called_off).text);
    *batch = merger.batch;
    if (merged && merger.unwanted > 0)
        return error_refuse(error,
                            "%s: %s left out: the batch here has no place for them. It was "
                            "cancelled after the split, or restored from an earlier backup",
                            path,
                            number_counted(merger.unwanted, "result was", "results were").text);
    return merged;
}

/* One bad file does not hold up the rest. */
static bool run(struct invocation *call, struct error *error)
{
    if (!command_open(call, DB_WRITE, error))
        return false;
    int count = call->options.operand_count, failures = 0;
    int64_t *batches = memory_zeroed((size_t)count, sizeof *batches);
    for (int i = 0; i < count; i++) {
        if (file_companion_stem(command_operand(call, i)))
            continue; /* a glob has caught a part's -wal or -lock file */
        if (!merge_one(call->db, command_operand(call, i), &batches[i], error)) {
            message("%s", error->text);
            failures++;
        }
    }
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (batches[first] != batches[i])
            first++;
        if (first == i)
            say_what_is_missing(call->db, batches[i]);
    }
    free(batches);
    if (failures)
        error_set(error, error->kind, "not merged: %d of %d files", failures, count);
    return failures == 0;
}

const struct command merge_command = {
    .name = "merge",
    .operands = "PART...",
    .description = "Bring home the results in parts. Any order will do, and merging a part twice"
                   " does no harm. It says what is still missing. See cluster.md.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run,
};
