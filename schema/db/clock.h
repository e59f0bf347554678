/* Time for waits and leases, in seconds; and the time of day as it is stored. */
#ifndef SCHEMA_DB_CLOCK_H
#define SCHEMA_DB_CLOCK_H

#include <time.h>

/* Steady: setting the date does not move it, and all processes share it until a reboot. */
double clock_seconds(void);

/* Returns at once for 0 or less. */
void clock_sleep(double seconds);

/* In UTC, as in 2027-03-01T16:00:00.000Z. The later of two is the greater as text. */
struct timestamp {
    char text[32];
};

struct timestamp clock_timestamp(struct timespec time);
struct timestamp clock_now(void);

#endif
