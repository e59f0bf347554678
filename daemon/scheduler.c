#include "daemon/scheduler.h"

#include "daemon/bots/bot_match.h"
#include "daemon/policy.h"
#include "schema/advance.h"

#include <stdlib.h>

/* With more batches than this, an idle job lets go of its plan. */
enum { MANY_JOBS = 64 };

/* About what advancing a small batch holds, until the writer has taken it. */
enum { ADVANCE_BYTES = 64 << 10 };

/* Listing thousands of batches after every commit would leave no time for them. */
#define LISTING_SHARE 0.1

static struct task *new_task(struct job *job, enum task_kind kind)
{
    struct task *task = memory_zeroed(1, sizeof *task);
    task->kind = kind;
    task->job = job;
    job->tasks++;
    job->scheduler->tasks++;
    return task;
}

static void tell_writer(struct task *task)
{
    channel_add(&task->job->scheduler->writer->inbox, task);
}

/* A job is counted as one of its own tasks while it is listed. */
static void release(struct job *job)
{
    if (--job->tasks == 0)
        job_free(job);
    else if (job->tasks == 1 && !job->dropped && job->scheduler->job_count > MANY_JOBS)
        job_unload(job);
}

static void free_task(struct task *task)
{
    struct job *job = task->job;
    job->chunks -= task->kind == TASK_CHUNK;
    job->scheduler->tasks--;
    job->scheduler->bytes -= task->bytes;
    chunk_destroy(&task->chunk);
    advance_free(task->advance);
    free(task);
    release(job);
}

/* Stops the job's play. The next look at the database replaces it, if its batch is runnable. */
static void drop(struct job *job)
{
    job->dropped = true;
    job->scheduler->is_current = false;
    for (struct task *task = job->oldest; task; task = task->later)
        if (task->bots)
            bot_match_abort(task->bots);
}

static void fail(struct job *job, const struct error *error)
{
    if (job->failure)
        return;
    job->failure = memory_copy_text(error->text);
    job->held = true;
    tell_writer(new_task(job, TASK_FAIL));
}

static void unlist(struct job *job)
{
    drop(job);
    release(job);
}

/* Merges the runnable batches into the list of jobs; both are in order of id. */
static void refresh(struct scheduler *scheduler)
{
    struct job **old = scheduler->jobs, **jobs = NULL;
    size_t seen = 0, count = 0;
    for (struct rows *rows = batch_list_runnable(scheduler->db); rows_next(rows);) {
        int64_t id = rows_int(rows, 0);
        bool is_queued = rows_int(rows, 2); /* for a started job: it was paused and resumed */
        struct job *job = NULL;
        for (; seen < scheduler->job_count && old[seen]->id <= id; seen++) {
            if (old[seen]->id == id && !old[seen]->dropped && !(old[seen]->started && is_queued))
                job = old[seen];
            else
                unlist(old[seen]);
        }
        if (!job) {
            job = job_new(scheduler, id);
            job->tasks = 1;
        }
        job->priority = rows_int(rows, 1);
        job->exhausted = false;
        if ((count & (count - 1)) == 0)
            jobs = memory_resize(jobs, 2 * count, sizeof(struct job *));
        jobs[count++] = job;
    }
    for (; seen < scheduler->job_count; seen++)
        unlist(old[seen]);
    free(old);
    scheduler->jobs = jobs;
    scheduler->job_count = count;
}

static void chunk_ended(struct task *task)
{
    struct job *job = task->job;
    task->played = true;
    job->tasks++;
    for (struct task *played; (played = job_take_played(job));) {
        if (job->dropped || job->failure)
            free_task(played);
        else
            tell_writer(played);
    }
    release(job);
}

void scheduler_played(struct scheduler *scheduler, struct task *task)
{
    scheduler->on_workers--;
    task->job->on_workers--;
    job_learn_pace(task->job, task);
    chunk_ended(task);
}

static void bots_ended(void *context, const struct error *failure)
{
    struct task *task = context;
    struct scheduler *scheduler = task->job->scheduler;
    scheduler->on_bots--;
    task->job->on_bots--;
    task->bots = NULL;
    if (failure && !task->job->dropped)
        fail(task->job, failure);
    chunk_ended(task);
    uv_async_send(scheduler->writer->written->bell);
}

static void start_bots(struct scheduler *scheduler, struct task *task)
{
    const struct plan *plan = task->job->plan;
    struct match *match = task->chunk.matches;
    struct bot_match_setup setup = {
        .game = plan->game,
        .rounds = plan->rounds,
        .draw_margin = plan->draw_margin,
        .seed = plan->seed,
        .number = task->chunk.first,
        .folder = scheduler->settings.bots_folder,
        .timeout_ms = scheduler->settings.move_timeout_ms,
    };
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        setup.players[side] = plan->entrants[match->player[side]].name;
        setup.is_bot[side] = plan_is_bot(plan, match->player[side]);
    }
    scheduler->on_bots++;
    task->job->on_bots++;
    task->bots = bot_match_start(scheduler->loop, &setup, match, bots_ended, task);
}

static void hand_out(struct scheduler *scheduler, struct job *job, const struct chunk *chunk)
{
    struct task *task = new_task(job, TASK_CHUNK);
    task->chunk = *chunk;
    job_hand_out(job, task);
    job->last_turn = ++scheduler->turns;
    scheduler->bytes += task->bytes;
    if (job->wants_bots) {
        start_bots(scheduler, task);
    } else {
        job->on_workers++;
        workers_play(scheduler->workers, task, ++scheduler->on_workers);
    }
}

static void think(uv_work_t *work)
{
    struct task *task = work->data;
    advance_think(task->advance, &task->job->dropped);
}

static void on_thought(uv_work_t *work, int status)
{
    struct task *task = work->data;
    if (status == 0 && !task->job->dropped)
        tell_writer(task);
    else
        free_task(task);
}

static bool advance(struct scheduler *scheduler, struct job *job, struct error *error)
{
    db_begin_read(scheduler->db);
    struct advance *loaded = advance_load(scheduler->db, job->id);
    if (!db_commit(scheduler->db, error)) {
        advance_free(loaded);
        job->exhausted = false;
        return false;
    }
    struct task *task = new_task(job, TASK_ADVANCE);
    task->advance = loaded;
    task->bytes = ADVANCE_BYTES;
    task->thinking.data = task;
    scheduler->bytes += task->bytes;
    job->held = true;
    uv_queue_work(scheduler->loop, &task->thinking, think, on_thought);
    return true;
}

static bool feed(struct scheduler *scheduler, struct job *job, struct error *error)
{
    if (!job->plan) {
        if (!job_load(job, scheduler->db, scheduler->settings.bots_folder, error))
            return false;
        if (!job->started)
            tell_writer(new_task(job, TASK_START));
    }
    struct chunk chunk;
    bool read = job_peek(job, scheduler->db, &chunk, error);
    if (read && !job->exhausted && policy_has_place(scheduler, job, db_clock()))
        hand_out(scheduler, job, &chunk);
    else
        chunk_destroy(&chunk);
    return read && (!job->exhausted || job->chunks > 0 || advance(scheduler, job, error));
}

static bool catch_up(struct scheduler *scheduler, struct error *error)
{
    int64_t version = db_data_version(scheduler->db);
    if (!db_check(scheduler->db, error))
        return false;
    scheduler->is_current &= version == scheduler->data_version;
    double start = db_clock();
    if (scheduler->is_current || start < scheduler->next_listing)
        return true;
    refresh(scheduler);
    if (scheduler->job_count > MANY_JOBS)
        scheduler->next_listing = start + (db_clock() - start) / LISTING_SHARE;
    scheduler->data_version = version;
    scheduler->is_current = db_check(scheduler->db, error);
    return scheduler->is_current;
}

static bool schedule(struct scheduler *scheduler, struct error *error)
{
    if (!catch_up(scheduler, error))
        return false;
    for (struct job *job; (job = policy_choose(scheduler, db_clock()));) {
        if (feed(scheduler, job, error))
            continue;
        if (error->kind != ERROR_REFUSED)
            return false;
        fail(job, error);
    }
    return true;
}

void scheduler_run(struct scheduler *scheduler)
{
    struct error error;
    if (scheduler->stopping || schedule(scheduler, &error))
        trouble_end(&scheduler->trouble, "read");
    else if (trouble_note(&scheduler->trouble, "read", &error) >= GIVE_UP_SECONDS)
        scheduler->cannot_read = error.kind != ERROR_BUSY;
}

static void log_progress(struct job *job, const char *event)
{
    struct batch batch;
    struct error ignored;
    if (batch_load(job->scheduler->db, job->id, &batch))
        log_line("%s '%s' (%s, %s in all)", event, job->name, batch_kind_names[batch.kind],
                 number_grouped(batch.total).text);
    else
        log_line("%s '%s'", event, job->name);
    db_check(job->scheduler->db, &ignored);
}

static void log_failures(const struct task *task)
{
    const struct chunk *chunk = &task->chunk;
    for (size_t i = 0; task->job->plan->kind == BATCH_DEALS && i < chunk->count; i++)
        if (chunk->outcomes[i].verdict == VERDICT_UNPLAYABLE)
            log_line("failed deal %s of '%s': %s", number_grouped(chunk->first + (int64_t)i).text,
                     task->job->name, chunk_text(chunk, i, RECORD_ERROR));
}

void scheduler_written(struct scheduler *scheduler, struct task *task)
{
    struct job *job = task->job;
    bool goes_on = task->accepted;
    if (task->kind == TASK_START && task->accepted) {
        job->started = true;
        log_progress(job, "started");
    } else if (task->kind == TASK_CHUNK && task->accepted) {
        job->exhausted = false;
        log_failures(task);
    } else if (task->kind == TASK_FAIL && task->accepted) {
        goes_on = false;
        scheduler->a_batch_failed = true;
        log_line("failed '%s': %s", job->name, job->failure);
    } else if (task->kind == TASK_ADVANCE) {
        goes_on = !task->accepted;
        job->held = job->exhausted = scheduler->is_current = false;
        if (task->accepted)
            log_progress(job, "finished");
    }
    if (!goes_on)
        drop(job);
    free_task(task);
}

void scheduler_stop(struct scheduler *scheduler)
{
    for (size_t i = 0; i < scheduler->job_count; i++)
        unlist(scheduler->jobs[i]);
    free(scheduler->jobs);
    scheduler->jobs = NULL;
    scheduler->job_count = 0;
    scheduler->stopping = true;
}

bool scheduler_is_idle(const struct scheduler *scheduler)
{
    return scheduler->tasks == 0 && scheduler->job_count == 0 &&
           (scheduler->is_current || scheduler->stopping);
}
