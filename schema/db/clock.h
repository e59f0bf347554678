/* Time for waits and leases, in seconds. */
#ifndef SCHEMA_DB_CLOCK_H
#define SCHEMA_DB_CLOCK_H

/* Steady: setting the date does not move it, and all processes share it until a reboot. */
double clock_seconds(void);

/* Returns at once for 0 or less. */
void clock_sleep(double seconds);

#endif
