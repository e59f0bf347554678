#include "daemon/news.h"

#include "schema/db/clock.h"
#include "schema/league/versions.h"

#define CHORES_SECONDS 1.0

enum {
    MOST_CHECKS_HELD =
        2 * (MOST_CHECKS + SPARE_CHECKS), /* by a job; the rest wait in the database */
    MOST_CHECKS_READ = 256,               /* in search of those */
    MOST_CHECKS_OF_PLAYER = 4,            /* so that no player's slow ones fill the pool */
};

static int64_t take_id(struct buffer *ids)
{
    int64_t id;
    memcpy(&id, ids->bytes + ids->size - sizeof id, sizeof id);
    buffer_cut(ids, ids->size - sizeof id);
    return id;
}

static void take_news(void *context, struct batch_news news)
{
    struct dispatcher *dispatcher = context;
    if (dispatcher->only->count && !batch_list_has(dispatcher->only, news.id))
        return;
    struct job *job = job_index_find(&dispatcher->jobs, news.id);
    /* A started batch that is queued again has been paused and resumed, or reopened. */
    if (job && (!news.is_runnable || (job->started && news.is_queued))) {
        dispatcher_drop(job);
    } else if (news.is_runnable) {
        if (job ? job->revision != news.revision : news.has_checks)
            buffer_add(&dispatcher->revised, &news.id, sizeof news.id);
        if (!job) {
            job = job_new(news.id);
            job->dispatcher = dispatcher;
            job_index_add(&dispatcher->jobs, job);
        }
        job->priority = news.priority;
        job->revision = news.revision;
    }
    if (job)
        dispatcher_settle(job);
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
        dispatcher_doubt(dispatcher, task->job->id);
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
    while (dispatcher->doubts.size > 0)
        take_news(dispatcher, batch_read_news(db, take_id(&dispatcher->doubts)));
    dispatcher->is_current = db_commit(db, error);
    return dispatcher->is_current;
}

static int count_checks_of(const struct job *job, const char *player)
{
    int count = 0;
    for (const struct task *task = job->oldest; task; task = task->later)
        count += task->kind == TASK_CHECK && strcmp(task->chunk.entrants->name, player) == 0;
    return count;
}

static void queue_checks(struct dispatcher *dispatcher, struct job *job)
{
    struct chunk chunk = {0};
    for (int64_t after = 0, read = 0;
         !job->is_barred && job->checks < MOST_CHECKS_HELD && read < MOST_CHECKS_READ &&
         job_peek_check(job, dispatcher->db, after, &chunk);
         read++) {
        after = chunk.first;
        job->is_barred = !dispatcher->bots.runs_submissions;
        if (job->is_barred || count_checks_of(job, chunk.entrants->name) >= MOST_CHECKS_OF_PLAYER) {
            chunk_destroy(&chunk);
            continue;
        }
        struct task *task = dispatcher_new_task(job, TASK_CHECK);
        task->chunk = chunk;
        task->priority = job->priority;
        chunk = (struct chunk){0};
        job_hand_out(job, task);
        queue_add_by_priority(&dispatcher->checks, task);
    }
    chunk_destroy(&chunk);
}

/* After a change to a league: stops what was called off and nothing else, and finds what is new. */
static bool refresh(struct dispatcher *dispatcher, struct job *job, struct error *error)
{
    struct db *db = dispatcher->db;
    if (!job->plan && !job_load(job, db, dispatcher->bots.folder, error))
        return false;
    job_rewind(job);
    job->advance = ADVANCE_NOW;
    job->is_barred = false;
    db_begin_read(db);
    for (struct task *task = job->oldest; task; task = task->later) {
        struct span number = {task->chunk.first, task->chunk.first};
        if ((task->bots || task->begun == 0) && !spans_hold(db, job->id, number))
            task->is_called_off = true;
        if (task->bots && task->is_called_off)
            bot_match_abort(task->bots);
    }
    queue_checks(dispatcher, job);
    return db_commit(db, error);
}

static bool refresh_jobs(struct dispatcher *dispatcher, struct error *error)
{
    while (dispatcher->revised.size > 0) {
        int64_t id = take_id(&dispatcher->revised);
        struct job *job = job_index_find(&dispatcher->jobs, id);
        bool sound = !job || job->is_failing || refresh(dispatcher, job, error);
        if (!sound && error_is_lasting(error))
            dispatcher_fail(job, error);
        if (job)
            dispatcher_settle(job);
        if (!sound && !error_is_lasting(error)) {
            buffer_add(&dispatcher->revised, &id, sizeof id);
            return false;
        }
    }
    return true;
}

static void retry(void *now, struct job *job)
{
    if (job->retry_at == 0 || job->retry_at > *(double *)now)
        return;
    job->retry_at = 0;
    job->has_retried = true;
    dispatcher_tell_writer(dispatcher_new_task(job, TASK_START));
    dispatcher_settle(job);
}

/* If the database cannot say, the build stays. */
static bool is_in_play(void *db, const char *key)
{
    return versions_use_program(db, key) || !db_check(db, &(struct error){0});
}

static void do_chores(struct dispatcher *dispatcher)
{
    double now = clock_seconds();
    if (now < dispatcher->chores_due)
        return;
    dispatcher->chores_due = now + CHORES_SECONDS;
    bot_cache_prune(dispatcher->bot_cache, is_in_play, dispatcher->db);
    job_index_visit(&dispatcher->jobs, retry, &now);
}

bool news_follow(struct dispatcher *dispatcher, struct error *error)
{
    do_chores(dispatcher);
    return catch_up(dispatcher, error) && refresh_jobs(dispatcher, error);
}
