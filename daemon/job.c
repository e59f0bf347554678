#include "daemon/job.h"

#include "daemon/bots/folder.h"
#include "schema/queue/audit.h"

#include <stdlib.h>

/* A chunk is short enough for batches to take turns often. The first is one game, and sizes grow
 * from there. */
#define CHUNK_SECONDS 0.04
enum { CHUNK_GROWTH = 16, MOST_MATCHES_AMONG_BOTS = 64 };

/* What even the smallest chunk keeps alive. */
enum { OVERHEAD_BYTES = sizeof(struct plan) + sizeof(struct notables) + sizeof(struct task) };

static bool is_in_flight(const void *context, int64_t number)
{
    const struct job *job = context;
    for (const struct task *task = job->oldest; task; task = task->later)
        if (number >= task->chunk.first && number < task->chunk.first + (int64_t)task->chunk.count)
            return true;
    return false;
}

struct job *job_new(int64_t id)
{
    struct job *job = memory_zeroed(1, sizeof *job);
    job->id = id;
    job->advance = ADVANCE_NOW;
    job->handed_out = (struct cursor){.most = 1, .is_taken = is_in_flight, .context = job};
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
        const struct entrant *entrant = &job->plan->entrants[player];
        job->has_bots |= entrant->is_bot;
        if (!entrant->is_bot || entrant->program)
            continue;
        const char *name = entrant->name;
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
    if (!job->name && batch_is_runnable(&batch))
        audit_progress(db, job->id, job->plan);
    free(job->name);
    job->name = memory_copy_text(batch.name);
    memcpy(job->identity, batch.identity, sizeof job->identity);
    if (db_commit(db, error) && find_bots(job, bots_folder, error))
        return true;
    job_unload(job);
    return false;
}

static void cut_at_bots(struct job *job, struct chunk *chunk)
{
    size_t count = 0;
    while (count < chunk->count && !chunk_entrant(chunk, job->plan, count, SIDE_A)->is_bot &&
           !chunk_entrant(chunk, job->plan, count, SIDE_B)->is_bot)
        count++;
    job->has_bots |= count < chunk->count;
    job->wants = count == 0 ? POOL_BOTS : POOL_WORKERS;
    chunk->count = MAXIMUM(count, 1);
}

bool job_peek(struct job *job, struct db *db, struct chunk *chunk, struct error *error)
{
    *chunk = (struct chunk){0};
    db_begin_read(db);
    struct span span;
    bool found = load_find_next(db, job->id, job->plan, &job->handed_out, &span);
    if (found)
        load_chunk(db, job->id, job->plan, span, chunk);
    if (!db_commit(db, error))
        return false;
    job->exhausted = !found;
    job->wants = POOL_WORKERS;
    if (found && chunk->matches)
        cut_at_bots(job, chunk);
    return true;
}

bool job_peek_check(struct job *job, struct db *db, int64_t after, struct chunk *chunk)
{
    struct cursor cursor = job->handed_out;
    cursor.number = after;
    return load_check(db, job->id, job->plan, &cursor, chunk);
}

void job_hand_out(struct job *job, struct task *task)
{
    const struct chunk *chunk = &task->chunk;
    task->bytes =
        chunk->count * chunk_bytes_per_game(job->plan) + 3 * chunk->text.size + OVERHEAD_BYTES;
    if (task->kind == TASK_CHUNK) {
        job->handed_out.number = chunk->first + (int64_t)chunk->count - 1;
        job->handed_out.stage = chunk->matches ? chunk->matches[chunk->count - 1].stage : 0;
    }
    job->checks += task->kind == TASK_CHECK;
    job->chunks += task->kind == TASK_CHUNK;
    *(job->oldest ? &job->newest->later : &job->oldest) = task;
    job->newest = task;
}

void job_take_back(struct job *job, struct task *task)
{
    struct task **link = &job->oldest, *before = NULL;
    for (; *link != task; link = &before->later)
        before = *link;
    *link = task->later;
    if (job->newest == task)
        job->newest = before;
    job->checks -= task->kind == TASK_CHECK;
    job->chunks -= task->kind == TASK_CHUNK;
}

void job_rewind(struct job *job)
{
    job->handed_out.stage = job->handed_out.number = 0;
    job->exhausted = false;
    job->wants = POOL_WORKERS;
}

void job_size_chunks(struct job *job, const struct task *task)
{
    double fitting = (double)task->chunk.count * CHUNK_SECONDS / MAXIMUM(task->seconds, 1e-6);
    size_t most = MINIMUM(chunk_most_games(job->plan), CHUNK_GROWTH * task->chunk.count);
    if (job->has_bots)
        most = MINIMUM(most, MOST_MATCHES_AMONG_BOTS);
    job->handed_out.most = (int64_t)MAXIMUM(1, MINIMUM(fitting, (double)most));
}

struct task *job_take_played(struct job *job)
{
    for (struct task *task = job->oldest; task; task = task->later) {
        if (task->progress == TASK_PLAYED) {
            task->progress = TASK_WITH_WRITER;
            return task;
        }
        if (task->progress == TASK_UNPLAYED && plan_keeps_order(job->plan))
            break;
    }
    return NULL;
}
