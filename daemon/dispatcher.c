#include "daemon/dispatcher.h"

#include "schema/db/clock.h"
#include "schema/results/advance.h"

#include <stdlib.h>

/* With more batches than this, an idle job lets go of its plan. */
enum { MANY_JOBS = 64 };

/* About what advancing a small batch holds, until the writer has taken it. */
enum { ADVANCE_BYTES = 64 << 10 };

/* Handing out work pauses after this long, so that the loop hears of signals and urgent work. */
#define LONGEST_RUN_SECONDS 0.05

/* Call after any change to a job. It may free it. */
static void settle(struct job *job)
{
    policy_file(&job->dispatcher->policy, job);
    if (job->tasks == 0 && job->dropped)
        job_free(job);
    else if (job->tasks == 0 && job->dispatcher->jobs.count > MANY_JOBS)
        job_unload(job);
}

static struct task *new_task(struct job *job, enum task_kind kind)
{
    struct task *task = memory_zeroed(1, sizeof *task);
    task->kind = kind;
    task->job = job;
    job->tasks++;
    job->dispatcher->tasks++;
    return task;
}

static void free_task(struct task *task)
{
    struct job *job = task->job;
    job->tasks--;
    job->chunks -= task->kind == TASK_CHUNK;
    job->dispatcher->tasks--;
    job->dispatcher->policy.bytes -= task->bytes;
    chunk_destroy(&task->chunk);
    advance_free(task->advance);
    free(task->failure);
    free(task->paths[SIDE_A]);
    free(task->paths[SIDE_B]);
    free(task);
}

static void tell_writer(struct task *task)
{
    task->priority = task->job->priority;
    channel_add(&task->job->dispatcher->writer->inbox, task);
}

static void doubt(struct dispatcher *dispatcher, int64_t id)
{
    buffer_add(&dispatcher->doubts, &id, sizeof id);
}

/* Stops the job's play. If its batch is still runnable, the next look makes a new job of it. */
static void drop(struct job *job)
{
    if (job->dropped)
        return;
    job->dropped = true;
    job->dispatcher->barred -= job->is_barred;
    job_index_remove(&job->dispatcher->jobs, job);
    doubt(job->dispatcher, job->id);
    for (struct task *task = job->oldest; task; task = task->later)
        if (task->bots)
            bot_match_abort(task->bots);
}

static void fail(struct job *job, const struct error *error)
{
    if (job->held || job->dropped)
        return;
    job->held = true;
    struct task *task = new_task(job, TASK_FAIL);
    task->failure = memory_copy_text(error->text);
    tell_writer(task);
}

static void take_news(void *context, struct batch_news news)
{
    struct dispatcher *dispatcher = context;
    if (dispatcher->only->count && !batch_list_has(dispatcher->only, news.id))
        return;
    struct job *job = job_index_find(&dispatcher->jobs, news.id);
    /* A started batch that is queued again has been paused and resumed, or reopened. */
    if (job &&
        (!news.is_runnable || (job->started && news.is_queued) || job->revision != news.revision)) {
        drop(job);
    } else if (news.is_runnable) {
        if (!job) {
            job = job_new(news.id);
            job->dispatcher = dispatcher;
            job_index_add(&dispatcher->jobs, job);
        }
        job->priority = news.priority;
        job->revision = news.revision;
    }
    if (job)
        settle(job);
}

/* A deleted batch leaves no news, so those in play are asked after; any other job finds out when
 * its turn comes. A restored backup brings its own count of changes, so all is read again. */
static void read_news(struct dispatcher *dispatcher)
{
    struct db *db = dispatcher->db;
    int64_t schema_version = db_schema_version(db);
    if (schema_version != dispatcher->schema_version || !dispatcher->is_current)
        dispatcher->news = NUMBER_NONE;
    dispatcher->schema_version = schema_version;
    dispatcher->news = batch_visit_news(db, dispatcher->news, take_news, dispatcher);
    for (struct task *task = dispatcher->policy.playing; task; task = task->next_playing)
        doubt(dispatcher, task->job->id);
}

static bool catch_up(struct dispatcher *dispatcher, struct error *error)
{
    struct db *db = dispatcher->db;
    int64_t version = db_data_version(db);
    bool has_changed = !dispatcher->is_current || version != dispatcher->data_version;
    if (!has_changed && dispatcher->doubts.size == 0)
        return db_check(db, error);
    dispatcher->data_version = version;
    db_begin_read(db);
    if (has_changed)
        read_news(dispatcher);
    while (dispatcher->doubts.size > 0) {
        int64_t id;
        memcpy(&id, dispatcher->doubts.bytes + dispatcher->doubts.size - sizeof id, sizeof id);
        buffer_cut(&dispatcher->doubts, dispatcher->doubts.size - sizeof id);
        take_news(dispatcher, batch_read_news(db, id));
    }
    dispatcher->is_current = db_commit(db, error);
    return dispatcher->is_current;
}

/* Chunks go to the writer in order, whichever is played first. */
static void chunk_ended(struct task *task)
{
    struct job *job = task->job;
    task->played = true;
    for (struct task *played; (played = job_take_played(job));) {
        if (job->dropped || job->held)
            free_task(played);
        else
            tell_writer(played);
    }
}

void dispatcher_played(struct task *task)
{
    struct job *job = task->job;
    policy_end(&job->dispatcher->policy, task);
    if (task->kind == TASK_CHUNK) {
        if (task->pool == POOL_WORKERS)
            job_size_chunks(job, task);
        chunk_ended(task);
    } else if (job->dropped) {
        free_task(task);
    } else {
        tell_writer(task);
    }
    settle(job);
}

static void bots_ended(void *context, const struct error *failure)
{
    struct task *task = context;
    uv_async_send(task->job->dispatcher->writer->written->bell);
    task->bots = NULL;
    if (failure)
        fail(task->job, failure);
    dispatcher_played(task);
}

static void play(struct dispatcher *dispatcher, struct task *task)
{
    policy_start(&dispatcher->policy, task, clock_seconds());
    pace_begin(&task->job->pace, task->begun);
    struct error error;
    if (task->pool == POOL_WORKERS)
        workers_play(dispatcher->workers, task,
                     policy_count_playing(&dispatcher->policy, POOL_WORKERS));
    else if (!plan_is_league(task->job->plan) ||
             bot_task_fetch(task, dispatcher->db, dispatcher->bot_cache, &error))
        bot_task_start(task, dispatcher->loop, &dispatcher->bots, dispatcher->bot_cache,
                       bots_ended);
    else
        bots_ended(task, &error); /* the task that fails the batch keeps the job alive */
}

/* Opening someone's database must run nothing of theirs. Earlier matches are stored first. */
static void bar(struct job *job)
{
    job->exhausted = true;
    if (job->chunks > 0)
        return;
    job->held = job->is_barred = true;
    job->dispatcher->barred++;
    log_line("'%s' waits: it has stored bots, which run only with --run-submissions", job->name);
}

/* Hands out the job's next task, unless that turns out to need a pool that is full. */
static bool feed(struct dispatcher *dispatcher, struct job *job, struct error *error)
{
    if (!job->plan && !job_load(job, dispatcher->db, dispatcher->bots.folder, error))
        return false;
    struct chunk chunk;
    bool read = job_peek(job, dispatcher->db, &chunk, error);
    if (read && job->wants == POOL_BOTS && plan_is_league(job->plan) &&
        !dispatcher->bots.runs_submissions) {
        chunk_destroy(&chunk);
        bar(job);
        return true;
    }
    bool has_task = read && (!job->exhausted || job->chunks == 0);
    if (!has_task || !policy_admits(&dispatcher->policy, job, clock_seconds())) {
        job->exhausted &= !has_task;
        chunk_destroy(&chunk);
        return read;
    }
    if (!job->starting)
        tell_writer(new_task(job, TASK_START));
    job->starting = true;

    struct task *task = new_task(job, job->exhausted ? TASK_ADVANCE : TASK_CHUNK);
    if (job->exhausted) {
        job->held = true;
        task->bytes = ADVANCE_BYTES;
    } else {
        task->chunk = chunk;
        job_hand_out(job, task);
    }
    play(dispatcher, task);
    return true;
}

static bool dispatch(struct dispatcher *dispatcher, struct error *error)
{
    double start = clock_seconds();
    for (struct decision next; (next = policy_decide(&dispatcher->policy, clock_seconds())).job;) {
        bool sound = next.interrupts || feed(dispatcher, next.job, error);
        if (next.interrupts) {
            log_line("interrupting '%s' for more urgent work", next.job->name);
            drop(next.job);
        } else if (!sound && error_is_lasting(error)) {
            fail(next.job, error);
        }
        settle(next.job);
        if (!sound && !error_is_lasting(error))
            return false;
        if (clock_seconds() - start > LONGEST_RUN_SECONDS) {
            uv_async_send(dispatcher->writer->written->bell);
            break;
        }
    }
    return true;
}

void dispatcher_run(struct dispatcher *dispatcher)
{
    struct error error;
    if (dispatcher->stopping || (catch_up(dispatcher, &error) && dispatch(dispatcher, &error)))
        trouble_end(&dispatcher->trouble, "read");
    else if (trouble_note(&dispatcher->trouble, "read", &error) >= GIVE_UP_SECONDS)
        dispatcher->cannot_read = error.kind != ERROR_BUSY;
}

static void log_progress(struct job *job, const char *event)
{
    struct batch batch;
    struct error ignored;
    if (batch_load(job->dispatcher->db, job->id, &batch))
        log_line("%s '%s' (%s, %s in all)", event, job->name, batch.kind->name,
                 number_grouped(batch.total).text);
    else
        log_line("%s '%s'", event, job->name);
    db_check(job->dispatcher->db, &ignored);
}

static void log_failed_deals(const struct task *task)
{
    const struct chunk *chunk = &task->chunk;
    for (size_t i = 0; chunk->outcomes && chunk->records && i < chunk->count; i++)
        if (chunk->outcomes[i].verdict == VERDICT_UNPLAYABLE)
            log_line("failed deal %s of '%s': %s", number_grouped(chunk->first + (int64_t)i).text,
                     task->job->name, chunk_text(chunk, i, RECORD_ERROR));
}

static void note_accepted(const struct task *task)
{
    struct job *job = task->job;
    if (task->failure) {
        job->dispatcher->a_batch_failed = true;
        log_line("failed '%s': %s", job->name, task->failure);
    } else if (task->kind == TASK_START) {
        job->started = true;
        doubt(job->dispatcher, job->id); /* news may have been passed over meanwhile */
        log_progress(job, "started");
    } else if (task->kind == TASK_CHUNK) {
        pace_add(&job->pace, (int64_t)task->chunk.count, clock_seconds());
        job->exhausted = false;
        log_failed_deals(task);
    } else {
        job->held = job->exhausted = false;
        job->handed_out = 0;
    }
    if (task->finished)
        log_progress(job, "finished");
}

void dispatcher_written(struct task *task)
{
    struct job *job = task->job;
    if (task->accepted)
        note_accepted(task);
    if (!task->accepted || task->failure || task->finished)
        drop(job);
    free_task(task);
    settle(job);
}

void dispatcher_stop(struct dispatcher *dispatcher)
{
    for (struct job *job; (job = job_index_any(&dispatcher->jobs));) {
        drop(job);
        settle(job);
    }
    dispatcher->stopping = true;
}

bool dispatcher_is_idle(const struct dispatcher *dispatcher)
{
    bool knows_all = dispatcher->is_current && dispatcher->doubts.size == 0;
    return dispatcher->tasks == 0 && dispatcher->jobs.count == dispatcher->barred &&
           (knows_all || dispatcher->stopping);
}

void dispatcher_destroy(struct dispatcher *dispatcher)
{
    policy_destroy(&dispatcher->policy);
    buffer_destroy(&dispatcher->doubts);
    bot_cache_free(dispatcher->bot_cache);
}
