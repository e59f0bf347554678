#include "daemon/bots/process/pinning.h"

#include "daemon/bots/process/family.h"

static void list_running(const struct process *bot, struct family *family)
{
    family->count = 0;
    if (bot->running)
        family_list(bot->reaper.pid, family);
}

static void move(const struct family *family, const cpu_set_t *set)
{
    for (size_t i = 0; i < family->count; i++)
        sched_setaffinity(family->threads[i].id, sizeof *set, set);
}

/* Starts from the one that we are on, which the kernel chose knowing of other programs. */
static bool claim_processor(struct pinning *pinning)
{
    int current = sched_getcpu();
    for (size_t i = 0; current >= 0 && i < CPU_SETSIZE; i++) {
        pinning->processor = ((size_t)current + i) % CPU_SETSIZE;
        if (CPU_ISSET(pinning->processor, &pinning->allowed) &&
            !atomic_exchange(&pinning->processors->is_taken[pinning->processor], true))
            return true;
    }
    return false;
}

int processors_count(int most)
{
    cpu_set_t usable; /* too small only for a machine with over a thousand */
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? MINIMUM(CPU_COUNT(&usable), most)
                                                             : most;
}

void pinning_pin(struct pinning *pinning, struct process *const *bots, size_t count)
{
    if (pinning->state != PINNING_FREE ||
        sched_getaffinity(0, sizeof pinning->allowed, &pinning->allowed) != 0 ||
        !claim_processor(pinning))
        return;
    struct family families[PROCESS_MOST_AWAITED];
    for (size_t i = 0; i < count; i++) {
        list_running(bots[i], &families[i]);
        for (size_t j = 0; j < families[i].count; j++)
            if (families[i].threads[j].id != families[i].threads[j].process)
                pinning->state = PINNING_RULED_OUT;
    }
    if (pinning->state == PINNING_RULED_OUT) {
        pinning->processors->is_taken[pinning->processor] = false;
        return;
    }
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(pinning->processor, &one);
    for (size_t i = 0; i < count; i++)
        move(&families[i], &one);
    sched_setaffinity(0, sizeof one, &one);
    pinning->state = PINNING_PINNED;
}

void pinning_free(struct pinning *pinning, struct process *const *bots, size_t count)
{
    if (pinning->state != PINNING_PINNED)
        return;
    for (size_t i = 0; i < count; i++) {
        struct family family;
        list_running(bots[i], &family);
        move(&family, &pinning->allowed);
    }
    sched_setaffinity(0, sizeof pinning->allowed, &pinning->allowed);
    pinning->processors->is_taken[pinning->processor] = false;
    pinning->state = PINNING_FREE;
}
