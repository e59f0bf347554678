#include "daemon/job.h"

#include "daemon/bots/folder.h"
#include "schema/queue/load.h"

#include <stdlib.h>

/* A chunk is short enough for batches to take turns often. The first is one game, and sizes grow
 * from there. */
#define CHUNK_SECONDS 0.04
enum { CHUNK_GROWTH = 16, MOST_MATCHES_AMONG_BOTS = 64 };

/* What even the smallest chunk keeps alive. */
enum { OVERHEAD_BYTES = sizeof(struct plan) + sizeof(struct notables) + sizeof(struct task) };

struct job *job_new(int64_t id)
{
    struct job *job = memory_zeroed(1, sizeof *job);
    job->id = id;
    job->next_count = 1;
    return job;
}

void job_unload(struct job *job)
{
    if (job->plan)
        plan_destroy(job->plan);
    free(job->plan);
    job->plan = NULL;
}

void job_free(struct job *job)
{
    job_unload(job);
    free(job->name);
    free(job);
}

static bool find_bots(struct job *job, const char *folder, struct error *error)
{
    for (int player = 0; player < job->plan->players; player++) {
        if (!plan_is_bot(job->plan, player))
            continue;
        job->has_bots = true;
        if (plan_is_league(job->plan))
            return true;
        const char *name = job->plan->entrants[player].name;
        if (!folder)
            return error_refuse(
                error, "'%s' is not a built-in player, and tourneyd has no --bots folder", name);
        if (!bot_folder_check(folder, name, error))
            return false;
    }
    return true;
}

bool job_load(struct job *job, struct db *db, const char *bots_folder, struct error *error)
{
    struct batch batch = {0};
    job->plan = memory_zeroed(1, sizeof *job->plan);
    db_begin_read(db);
    job->schema_version = db_schema_version(db);
    batch_load(db, job->id, &batch);
    load_plan(db, job->id, job->plan);
    free(job->name);
    job->name = memory_copy_text(batch.name);
    memcpy(job->identity, batch.identity, sizeof job->identity);
    if (db_commit(db, error) && find_bots(job, bots_folder, error))
        return true;
    job_unload(job);
    return false;
}

static bool has_bot(const struct plan *plan, const struct match *match)
{
    return plan_is_bot(plan, match->player[SIDE_A]) || plan_is_bot(plan, match->player[SIDE_B]);
}

static void cut_at_bots(struct job *job, struct chunk *chunk)
{
    size_t count = 0;
    while (count < chunk->count && !has_bot(job->plan, &chunk->matches[count]))
        count++;
    job->wants = count == 0 ? POOL_BOTS : POOL_WORKERS;
    chunk->count = MAXIMUM(count, 1);
}

bool job_peek(struct job *job, struct db *db, struct chunk *chunk, struct error *error)
{
    *chunk = (struct chunk){0};
    db_begin_read(db);
    struct span span;
    bool found = spans_next(db, job->id, SPAN_TODO, job->handed_out, &span);
    if (found) {
        span.last = span.first + MINIMUM(span_size(span), (int64_t)job->next_count) - 1;
        load_chunk(db, job->id, job->plan, span, chunk);
    }
    if (!db_commit(db, error))
        return false;
    job->exhausted = !found;
    job->wants = POOL_WORKERS;
    if (found && job->has_bots)
        cut_at_bots(job, chunk);
    return true;
}

void job_hand_out(struct job *job, struct task *task)
{
    const struct chunk *chunk = &task->chunk;
    task->bytes =
        chunk->count * chunk_bytes_per_game(job->plan) + 3 * chunk->text.size + OVERHEAD_BYTES;
    job->handed_out = chunk->first + (int64_t)chunk->count - 1;
    job->chunks++;
    *(job->oldest ? &job->newest->later : &job->oldest) = task;
    job->newest = task;
}

void job_size_chunks(struct job *job, const struct task *task)
{
    double fitting = (double)task->chunk.count * CHUNK_SECONDS / MAXIMUM(task->seconds, 1e-6);
    size_t most = MINIMUM(chunk_most_games(job->plan), CHUNK_GROWTH * task->chunk.count);
    if (job->has_bots)
        most = MINIMUM(most, MOST_MATCHES_AMONG_BOTS);
    job->next_count = (size_t)MAXIMUM(1, MINIMUM(fitting, (double)most));
}

struct task *job_take_played(struct job *job)
{
    struct task *task = job->oldest;
    if (!task || !task->played)
        return NULL;
    job->oldest = task->later;
    return task;
}
