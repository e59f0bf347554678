#include "daemon/bots/process/pinning.h"

#include "daemon/bots/process/family.h"

static void list_running(const struct process *bot, struct family *family)
{
    family->count = 0;
    if (bot->running)
        family_list(bot->reaper.pid, family);
}

/* A thread whose policy someone has chosen keeps it. */
static void move_thread(pid_t id, const cpu_set_t *set, bool takes_turns)
{
    sched_setaffinity(id, sizeof *set, set);
    if (sched_getscheduler(id) == (takes_turns ? SCHED_OTHER : SCHED_BATCH))
        sched_setscheduler(id, takes_turns ? SCHED_BATCH : SCHED_OTHER, &(struct sched_param){0});
}

static void move(const struct family *family, const cpu_set_t *set, bool takes_turns)
{
    for (size_t i = 0; i < family->count; i++)
        move_thread(family->threads[i].id, set, takes_turns);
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

void pinning_pin(struct pinning *pinning, struct process *const *bots, size_t count,
                 bool takes_turns)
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
    pinning->takes_turns = takes_turns;
    for (size_t i = 0; i < count; i++)
        move(&families[i], &one, pinning->takes_turns);
    move_thread(0, &one, pinning->takes_turns);
    pinning->state = PINNING_PINNED;
}

void pinning_free(struct pinning *pinning, struct process *const *bots, size_t count)
{
    if (pinning->state != PINNING_PINNED)
        return;
    for (size_t i = 0; i < count; i++) {
        struct family family;
        list_running(bots[i], &family);
        move(&family, &pinning->allowed, false);
    }
    move_thread(0, &pinning->allowed, false);
    pinning->processors->is_taken[pinning->processor] = false;
    pinning->state = PINNING_FREE;
    pinning->takes_turns = false;
}
