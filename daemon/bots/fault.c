#include "daemon/bots/fault.h"

#include "daemon/bots/forms/code.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A bot that ends in doubt this many times in one match forfeits it. A clock takes long to run out,
 * and a kill takes no time. */
enum { MOST_DOUBTFUL_ENDS = 10, MOST_DOUBTFUL_CLOCKS = 3 };

/* Where a match goes another way when it is begun again, a bot could kill itself until it had a
 * game that it liked. */
enum { MOST_STRAYING_ENDS = 2 };

/* Only a parent learns how its child ended. Shells and Python pass that on in these words. */
#define CHILD_KILLED "\\b(Killed|Terminated|SIGKILL|SIGTERM|terminated abruptly)\\b"

static int64_t count_kills_for_memory(void)
{
    struct buffer figures = {0};
    tree_read_file("/proc/vmstat", SIZE_MAX, &figures);
    const char *found = strstr(buffer_text(&figures), "\noom_kill ");
    int64_t count = found ? strtoll(found + strlen("\noom_kill "), NULL, 10) : 0;
    buffer_destroy(&figures);
    return count;
}

void fault_doubts_destroy(struct fault_doubts *doubts)
{
    buffer_destroy(&doubts->conduct);
}

static enum fault_finding doubt(struct seat *seat, int *count, int most)
{
    if (++*count < most)
        return FAULT_IS_IN_DOUBT;
    buffer_format(&seat->cause, ", on the last of %d tries", *count);
    return FAULT_IS_ITS_OWN;
}

/* In the sandbox, one that takes more than its share is ended by us, and not by the kernel. */
static enum fault_finding doubt_end(struct seat *seat, struct fault_doubts *doubts,
                                    struct error *error)
{
    int64_t before = doubts->kills_for_memory;
    doubts->kills_for_memory = count_kills_for_memory();
    enum fault_finding finding =
        doubt(seat, &doubts->ends, doubts->has_strayed ? MOST_STRAYING_ENDS : MOST_DOUBTFUL_ENDS);
    if (seat->conduct.size > doubts->conduct.size)
        buffer_add(&doubts->conduct, seat->conduct.bytes + doubts->conduct.size,
                   seat->conduct.size - doubts->conduct.size);
    if (finding == FAULT_IS_IN_DOUBT || !seat->launch.settings.sandboxed ||
        doubts->kills_for_memory == before)
        return finding;
    error_set(
        error, ERROR_FAILED,
        "the machine ran out of memory, and killed it; give Tourney more, or fewer --workers");
    return FAULT_IS_THE_MACHINES;
}

static bool rule_out_files(struct seat *seat, struct error *error)
{
    enum build_condition condition = seat->build ? build_inspect(seat->build) : BUILD_WHOLE;
    seat->has_spoiled_build = condition != BUILD_WHOLE;
    /* A sandboxed bot has its copy in memory. */
    if (condition != BUILD_HAS_LOST_FILES || seat->launch.settings.sandboxed)
        return true;
    error_set(error, ERROR_BUSY, "files have gone from %s", seat->build->folder);
    return false;
}

/* A script may run an interpreter by itself. */
static bool rule_out_tools(const struct seat *seat, const atomic_bool *stop, struct error *error)
{
    const struct build *build = seat->build;
    struct workshop workshop = {&seat->launch, cache_reapers(seat->cache), stop};
    struct proofs *proofs = cache_proofs(seat->cache);
    char *path = build ? memory_format("%s/%s", build->folder, build->main_file)
                       : memory_copy_text(seat->source->path);
    const struct form *called = form_run_by(path);
    free(path);
    return (!build || proofs_require(
                          proofs, (struct subject){build->form, build->protocol, seat->interpreter},
                          &workshop, error)) &&
           (!called ||
            proofs_require(proofs, (struct subject){called, BOT_LINES, called->interpreter},
                           &workshop, error));
}

/* How it ended after a fault of its own is no excuse for that. */
static bool may_have_been_killed(const struct seat *seat)
{
    return seat->had_ended && (seat->process.fate.kind == FATE_KILLED ||
                               code_has(buffer_text(&seat->last_words), CHILD_KILLED));
}

enum fault_finding fault_examine(struct seat *seat, struct fault_doubts *doubts,
                                 const atomic_bool *stop, struct error *error)
{
    const struct process *process = &seat->process;
    doubts->has_strayed |= memcmp(buffer_text(&seat->conduct), buffer_text(&doubts->conduct),
                                  MINIMUM(seat->conduct.size, doubts->conduct.size)) != 0;
    if (doubts->has_strayed && doubts->ends >= MOST_STRAYING_ENDS) {
        seat_blame(seat, MATCH_CRASH);
        buffer_destroy(&seat->cause);
        buffer_format(&seat->cause, "was killed in %d tries of a match that then went another way",
                      doubts->ends);
        return FAULT_IS_ITS_OWN;
    }
    if (!seat->fault)
        return FAULT_IS_ITS_OWN;
    const char *path = seat->source->path;
    if (path && access(path, F_OK) != 0) {
        error_set(error, ERROR_BUSY, "%s: %s", path, strerror(errno));
        return FAULT_IS_THE_MACHINES;
    }
    if (!process->pool) /* the cache has examined a build's flaw */
        return FAULT_IS_ITS_OWN;
    if (!rule_out_files(seat, error) ||
        !process_check(process, &seat->launch, seat->meter.ran, error) ||
        !rule_out_tools(seat, stop, error))
        return FAULT_IS_THE_MACHINES;
    if (may_have_been_killed(seat) || process->fate.has_lost_files)
        return doubt_end(seat, doubts, error);
    if (seat->has_run_out_of_time && bot_clock_is_in_doubt(&seat->clock))
        return doubt(seat, &doubts->clocks, MOST_DOUBTFUL_CLOCKS);
    return FAULT_IS_ITS_OWN;
}
