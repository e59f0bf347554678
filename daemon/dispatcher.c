#include "daemon/dispatcher.h"

#include "schema/results/advance.h"

#include <stdlib.h>

/* With more batches than this, an idle job lets go of its plan. */
enum { MANY_JOBS = 64 };

void dispatcher_settle(struct job *job)
{
    bool is_parked = job->exhausted && job->tasks == 0 && !job->dropped;
    if (is_parked && !job->is_parked && job->is_barred)
        log_line("'%s' waits: it has stored programs, which run only with --run-submissions",
                 job->name);
    job->dispatcher->parked += (size_t)is_parked - job->is_parked;
    job->is_parked = is_parked;
    policy_file(&job->dispatcher->policy, job);
    if (job->tasks == 0 && job->dropped)
        job_free(job);
    else if (job->tasks == 0 && job->retry_at == 0 && job->dispatcher->jobs.count > MANY_JOBS)
        job_unload(job);
}

struct task *dispatcher_new_task(struct job *job, enum task_kind kind)
{
    struct task *task = memory_zeroed(1, sizeof *task);
    task->kind = kind;
    task->job = job;
    job->tasks++;
    job->dispatcher->tasks++;
    return task;
}

void dispatcher_free_task(struct task *task)
{
    struct job *job = task->job;
    job->tasks--;
    if (task->kind == TASK_CHUNK || task->kind == TASK_CHECK)
        job_take_back(job, task);
    job->dispatcher->tasks--;
    job->dispatcher->policy.bytes -= task->begun > 0 ? task->bytes : 0;
    chunk_destroy(&task->chunk);
    advance_free(task->advance);
    free(task->failure);
    free(task->paths[SIDE_A]);
    free(task->paths[SIDE_B]);
    free(task);
}

void dispatcher_tell_writer(struct task *task)
{
    task->priority = task->job->priority;
    channel_add(&task->job->dispatcher->writer->inbox, task);
}

void dispatcher_doubt(struct dispatcher *dispatcher, int64_t id)
{
    buffer_add(&dispatcher->doubts, &id, sizeof id);
}

void dispatcher_refresh(struct job *job)
{
    job->exhausted = false;
    buffer_add(&job->dispatcher->revised, &job->id, sizeof job->id);
}

void dispatcher_drop(struct job *job)
{
    if (job->dropped)
        return;
    job->dropped = true;
    job_index_remove(&job->dispatcher->jobs, job);
    dispatcher_doubt(job->dispatcher, job->id);
    for (struct task *task = job->oldest; task; task = task->later)
        if (task->bots)
            bot_match_abort(task->bots);
}

void dispatcher_fail(struct job *job, const struct error *error)
{
    if (job->is_failing || job->dropped)
        return;
    job->is_failing = true;
    struct task *task = dispatcher_new_task(job, TASK_FAIL);
    task->failure = memory_copy_text(error->text);
    dispatcher_tell_writer(task);
}

bool dispatcher_is_idle(const struct dispatcher *dispatcher)
{
    bool knows_all =
        dispatcher->is_current && dispatcher->doubts.size + dispatcher->revised.size == 0;
    return dispatcher->tasks == 0 && dispatcher->jobs.count == dispatcher->parked &&
           (knows_all || dispatcher->stopping);
}

void dispatcher_destroy(struct dispatcher *dispatcher)
{
    policy_destroy(&dispatcher->policy);
    buffer_destroy(&dispatcher->doubts);
    buffer_destroy(&dispatcher->revised);
    bot_cache_free(dispatcher->bot_cache);
}
