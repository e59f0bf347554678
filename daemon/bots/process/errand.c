#include "daemon/bots/process/errand.h"

#include "daemon/bots/process/meter.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SECONDS = 120, STOP_CHECK_MS = 20 };

struct launch errand_launch(const struct workshop *workshop)
{
    const struct launch_settings *base = &workshop->base->settings;
    struct launch launch = {.settings = {.sandboxed = base->sandboxed,
                                         .memory_mb = base->memory_mb,
                                         .processors = base->processors,
                                         .way = base->way}};
    words_add_all(&launch.allowed, workshop->base->allowed.items);
    return launch;
}

static bool fail_for_now(const struct launch *launch, const char *why, struct error *error)
{
    error_set(error, ERROR_BUSY, "%s %s", basename(launch->command.items[0]), why);
    return false;
}

bool errand_run(const struct workshop *workshop, const struct launch *launch,
                struct process *process, struct error *error)
{
    if (!process_start(process, workshop->pool, launch, error))
        return false;
    process_end_input(process);
    struct bot_clock clock = bot_clock_start_evenly(LONGEST_SECONDS * 1000);
    struct meter meter = {0};
    for (int64_t now = process_now_ns(); process->running && !bot_clock_move_is_late(&clock);) {
        if (stop_requested(workshop->stop))
            return error_fail(error, ERRAND_STOPPED);
        process_await(&process, 1, STOP_CHECK_MS);
        int64_t before = now;
        now = process_now_ns();
        bot_clock_pass(&clock, now - before, true);
        if (process->running && bot_clock_wants_look(&clock, false))
            bot_clock_take_look(&clock, meter_look(&meter, process->reaper.pid, true));
    }
    if (process->running) {
        process_kill(process);
        process->fate.kind = FATE_OVER_CAP;
        snprintf(process->fate.text, sizeof process->fate.text, "took more than %d s",
                 LONGEST_SECONDS);
        return !bot_clock_is_in_doubt(&clock) ||
               fail_for_now(launch, "ran out of time on a busy machine", error);
    }
    if (process->fate.kind == FATE_SUCCEEDED)
        return true;
    return process_check(process, launch, meter.ran, error) &&
           (process->fate.kind != FATE_KILLED || fail_for_now(launch, process->fate.text, error));
}
