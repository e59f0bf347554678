/* A deadline, as an organiser types it. */
#ifndef TOOLS_INPUT_DEADLINE_H
#define TOOLS_INPUT_DEADLINE_H

#include "engine/base/error.h"

#include <time.h>

/* Reads 2027-03-01 17:00, perhaps with seconds, a T, and Z, UTC or an offset. With no zone it is
 * local time. Refuses a time that has no reading, or two. */
bool deadline_read(const char *text, time_t *time, struct error *error);

#endif
