#include "daemon/job_heap.h"

static int busyness(const struct job *job)
{
    return (job->playing[job->wants] > 0) + (job->chunks > 0);
}

bool job_goes_before(const struct job *job, const struct job *other)
{
    if (job->priority != other->priority)
        return job->priority > other->priority;
    if (busyness(job) != busyness(other))
        return busyness(job) < busyness(other);
    return job->last_served != other->last_served ? job->last_served < other->last_served
                                                  : job->id < other->id;
}

static void put(struct job_heap *heap, size_t index, struct job *job)
{
    heap->jobs[index] = job;
    job->heap_index = index;
}

/* Fills the hole at `index` with the job, moving it up or down to where it belongs. */
static void settle(struct job_heap *heap, size_t index, struct job *job)
{
    for (; index > 0 && job_goes_before(job, heap->jobs[(index - 1) / 2]); index = (index - 1) / 2)
        put(heap, index, heap->jobs[(index - 1) / 2]);
    for (size_t child; (child = 2 * index + 1) < heap->count; index = child) {
        child +=
            child + 1 < heap->count && job_goes_before(heap->jobs[child + 1], heap->jobs[child]);
        if (!job_goes_before(heap->jobs[child], job))
            break;
        put(heap, index, heap->jobs[child]);
    }
    put(heap, index, job);
}

void job_heap_move(struct job *job, struct job_heap *heap)
{
    struct job_heap *old = job->heap;
    if (old && --old->count > job->heap_index)
        settle(old, job->heap_index, old->jobs[old->count]);
    job->heap = heap;
    if (!heap)
        return;
    if (heap->count == heap->room) {
        heap->room = 2 * heap->room + 16;
        heap->jobs = memory_resize(heap->jobs, heap->room, sizeof(struct job *));
    }
    heap->count++;
    settle(heap, heap->count - 1, job);
}
