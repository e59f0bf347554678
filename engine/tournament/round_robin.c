/* A round robin: everyone meets everyone, in the order of the list. */
#include "engine/tournament/schedule.h"

static struct pairing pairing_at(int players, int64_t index)
{
    int first = 0;
    for (; first < players - 1 && index >= players - 1 - first; first++)
        index -= players - 1 - first;
    return (struct pairing){first, first + 1 + (int)index};
}

const struct schedule round_robin_schedule = {.name = "round-robin", .pairing_at = pairing_at};
