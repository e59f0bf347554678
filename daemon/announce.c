#include "daemon/announce.h"

#include "schema/db/clock.h"

#include <stdio.h>

#define BUSY_INTERVAL_SECONDS 0.2

/* Batches that take turns have gaps between their chunks. */
#define STILL_SERVED_SECONDS 1.0

struct survey {
    struct bulletin *bulletin;
    double now;
};

/* "3: ana.py v rock; 4: rock v ana.py", with as many as fit. */
static void name_matches(const struct job *job, char text[BULLETIN_TEXT])
{
    struct buffer list = {0};
    int left = job->playing[POOL_BOTS] + job->playing[POOL_CHECKS];
    for (const struct task *task = job->oldest; task; task = task->later) {
        if (!task->bots)
            continue;
        size_t before = list.size;
        buffer_format(&list, "%s%s: %s v %s", before ? "; " : "",
                      number_grouped(task->chunk.first).text,
                      chunk_entrant(&task->chunk, job->plan, 0, SIDE_A)->name,
                      chunk_entrant(&task->chunk, job->plan, 0, SIDE_B)->name);
        if (list.size >= BULLETIN_TEXT - sizeof "; 1000 more") {
            buffer_cut(&list, before);
            buffer_format(&list, before ? "; %d more" : "%d in all", left);
            break;
        }
        left--;
    }
    snprintf(text, BULLETIN_TEXT, "%s", buffer_text(&list));
    buffer_destroy(&list);
}

/* A job that has been held up starts its rate afresh. */
static void add_job(void *context, struct job *job)
{
    const struct survey *survey = context;
    struct bulletin *bulletin = survey->bulletin;
    bool is_served = job->tasks > 0 || survey->now - job->pace.last_busy < STILL_SERVED_SECONDS;
    if (bulletin->hindrance || (!is_served && job->priority < bulletin->top_priority))
        job->pace = (struct pace){0};
    if (!(is_served || job->is_parked) || bulletin->count == BULLETIN_BATCHES)
        return;
    struct bulletin_entry *entry = &bulletin->batches[bulletin->count++];
    entry->batch = job->id;
    entry->is_barred = job->is_parked && job->is_barred;
    entry->stalled_at = job->is_parked && !job->is_barred ? job->revision : NUMBER_NONE;
    entry->rate = pace_rate(&job->pace, survey->now);
    name_matches(job, entry->playing);
}

void announce(struct dispatcher *dispatcher, struct bulletin *bulletin)
{
    struct survey survey = {bulletin, clock_seconds()};
    bool is_busy = dispatcher->jobs.count > 0 || bulletin->count > 0;
    if (survey.now - bulletin->posted <
        (is_busy ? BUSY_INTERVAL_SECONDS : BULLETIN_LONGEST_SILENCE_SECONDS))
        return;
    bulletin->hindrance =
        dispatcher->trouble.logged ? HINDRANCE_FAULT : dispatcher->writer->hindrance;
    bulletin->top_priority = policy_top_priority(&dispatcher->policy);
    bulletin->runs_submissions = dispatcher->bots.runs_submissions;
    bulletin->count = 0;
    job_index_visit(&dispatcher->jobs, add_job, &survey);
    bulletin_post(dispatcher->db, bulletin);
}
