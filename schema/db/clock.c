#include "schema/db/clock.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void clock_sleep(double seconds)
{
    if (seconds > 0)
        usleep((useconds_t)(seconds * 1e6));
}

struct timestamp clock_timestamp(struct timespec time)
{
    struct timestamp stamp;
    size_t size = strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%S",
                           gmtime_r(&time.tv_sec, &(struct tm){0}));
    snprintf(stamp.text + size, sizeof stamp.text - size, ".%03dZ", (int)(time.tv_nsec / 1000000));
    return stamp;
}

struct timestamp clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return clock_timestamp(now);
}
