#include "daemon/bots/process/meter.h"

#include "daemon/bots/process/processors.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FIELDS_BEFORE_CHILDREN_TIMES = 13 }; /* of family_read_stat() */

static struct meter_times read_times(struct family_thread thread, struct buffer *text)
{
    char *rest;
    int64_t ran = strtoll(family_read(thread, "schedstat", text), &rest, 10);
    return (struct meter_times){ran, strtoll(rest, NULL, 10)};
}

/* With its threads that have ended, and the children that it has reaped. Those are rounded down. */
static int64_t time_of_process(pid_t process, const char *fields)
{
    clockid_t clock;
    struct timespec own = {0};
    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &own);
    for (int i = 0; i < FIELDS_BEFORE_CHILDREN_TIMES && strchr(fields, ' '); i++)
        fields = strchr(fields, ' ') + 1;
    char *rest;
    int64_t ticks = strtoll(fields, &rest, 10);
    ticks += strtoll(rest, NULL, 10);
    return own.tv_sec * NS_PER_SECOND + own.tv_nsec +
           ticks * (NS_PER_SECOND / sysconf(_SC_CLK_TCK));
}

struct census {
    int runnable, asleep, stuck, vanished;
    size_t survivors; /* of the last look's threads */
    int64_t ran;      /* by its processes, ever */
};

static void count_thread(struct family_thread thread, struct census *census, struct buffer *text)
{
    const char *fields = family_read_stat(thread, text);
    census->runnable += *fields == 'R';
    census->asleep += *fields == 'S';
    census->stuck += *fields && strchr("DTt", *fields);
    census->vanished += !*fields;
    if (thread.id == thread.process)
        census->ran += time_of_process(thread.process, fields);
}

static struct meter_times times_before(const struct meter *before, pid_t id, struct census *census)
{
    for (size_t i = 0; i < before->family.count; i++) {
        if (before->family.threads[i].id == id) {
            census->survivors++;
            return before->times[i];
        }
    }
    return (struct meter_times){0};
}

struct look meter_look(struct meter *meter, pid_t reaper, bool is_thinking)
{
    struct meter before = *meter;
    struct buffer text = {0};
    struct census census = {0};
    struct look look = {0};
    int64_t longest = 0; /* that one thread ran */
    family_list(reaper, &meter->family);
    for (size_t i = 0; i < meter->family.count; i++) {
        struct family_thread thread = meter->family.threads[i];
        count_thread(thread, &census, &text);
        struct meter_times then = times_before(&before, thread.id, &census);
        struct meter_times now = read_times(thread, &text);
        meter->times[i] = now.ran < then.ran ? then : now;
        look.ran += meter->times[i].ran - then.ran;
        longest = MAXIMUM(longest, meter->times[i].ran - then.ran);
        /* Threads wait side by side, so their sum would be too much. */
        look.waited = MAXIMUM(look.waited, now.waited - then.waited);
    }
    meter->ours = read_times((struct family_thread){getpid(), gettid()}, &text);
    look.waited += meter->ours.waited - before.ours.waited;
    buffer_destroy(&text);

    look.ran_unseen = MAXIMUM(0, census.ran - before.ran - look.ran);
    meter->ran += look.ran + look.ran_unseen;
    meter->runnable = is_thinking ? census.runnable : 0;
    look.has_lost_threads =
        look.ran_unseen > 0 || census.vanished || census.survivors < before.family.count;
    look.threads = (int)meter->family.count;

    /* With no thread alive, it is yet to start, or its end is yet to be reported. */
    if (meter->runnable || (is_thinking && !census.asleep && !census.stuck) || look.ran_unseen ||
        (look.has_lost_threads && before.runnable))
        look.state = LOOK_BUSY;
    else if (is_thinking && census.stuck)
        look.state = LOOK_STUCK;
    else if (is_thinking && census.asleep == look.threads && !before.runnable && !look.ran &&
             !look.has_lost_threads)
        look.state = LOOK_ASLEEP;

    int side_by_side = MAXIMUM(meter->runnable, before.runnable);
    if (side_by_side > 1)
        look.ran = MAXIMUM(longest, look.ran / processors_allowed(side_by_side));
    return look;
}
