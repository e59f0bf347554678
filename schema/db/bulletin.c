#include "schema/db/bulletin.h"

#include "schema/db/clock.h"
#include "schema/db/locks.h"
#include "schema/db/sql.h"

#include <unistd.h>

#define FRESH_SECONDS 0.02
enum { MOST_READS = 3 };

static size_t used_size(const struct bulletin *bulletin)
{
    size_t count = (size_t)MAXIMUM(0, MINIMUM(bulletin->count, BULLETIN_BATCHES));
    return offsetof(struct bulletin, batches) + count * sizeof *bulletin->batches;
}

/* A reader may meet a bulletin that is half written. */
static uint64_t checksum(const struct bulletin *bulletin)
{
    uint64_t sum = 1;
    for (size_t at = sizeof bulletin->checksum; at < used_size(bulletin); at++)
        sum = sum * 1000003 + ((const unsigned char *)bulletin)[at];
    return sum;
}

void bulletin_post(struct db *db, struct bulletin *bulletin)
{
    bool is_first = bulletin->posted == 0;
    bulletin->pid = getpid();
    bulletin->posted = clock_seconds();
    bulletin->checksum = checksum(bulletin);
    lock_file_post(db, bulletin, is_first ? sizeof *bulletin : used_size(bulletin));
}

/* Leaves `pid` 0 if no daemon is running, and `posted` 0 if it has posted nothing. */
static void read_bulletin(struct db *db, struct bulletin *bulletin)
{
    long pid = lock_daemon_pid(db);
    for (int i = 0; pid && i < MOST_READS; i++)
        if (lock_file_read(db, bulletin, sizeof *bulletin) >= used_size(bulletin) &&
            bulletin->checksum == checksum(bulletin) && bulletin->pid == pid)
            return;
    *bulletin = (struct bulletin){.pid = pid};
}

static const char *find_hindrance(const struct bulletin *bulletin, double now)
{
    if (!bulletin->pid)
        return "a daemon";
    if (bulletin->posted > 0 && now - bulletin->posted > 3 * BULLETIN_LONGEST_SILENCE_SECONDS)
        return "the daemon, which is not responding";
    if (bulletin->hindrance == HINDRANCE_LOCK)
        return "another program's transaction";
    if (bulletin->hindrance == HINDRANCE_FULL)
        return "room on the disk";
    return bulletin->hindrance ? "a fault to pass (see the daemon's log)" : NULL;
}

static struct bulletin *latest(struct db *db, double now)
{
    if (!db->bulletin)
        db->bulletin = memory_zeroed(1, sizeof *db->bulletin);
    if (now - db->bulletin_read > FRESH_SECONDS) {
        read_bulletin(db, db->bulletin);
        db->bulletin_read = now;
    }
    return db->bulletin;
}

bool bulletin_bars_submissions(struct db *db)
{
    const struct bulletin *bulletin = latest(db, clock_seconds());
    return bulletin->posted > 0 && !bulletin->runs_submissions;
}

static struct bulletin_entry *find_entry(struct bulletin *bulletin, int64_t batch)
{
    for (int64_t i = 0; i < MINIMUM(bulletin->count, BULLETIN_BATCHES); i++)
        if (bulletin->batches[i].batch == batch)
            return &bulletin->batches[i];
    return NULL;
}

bool bulletin_is_stalled(struct db *db, int64_t batch, int64_t revision)
{
    const struct bulletin_entry *entry = find_entry(latest(db, clock_seconds()), batch);
    return entry && entry->stalled_at == revision;
}

struct activity bulletin_activity(struct db *db, int64_t batch, int64_t priority)
{
    double now = clock_seconds();
    struct bulletin *bulletin = latest(db, now);
    struct activity activity = {.waiting_for = find_hindrance(bulletin, now)};
    if (activity.waiting_for || bulletin->posted == 0)
        return activity;
    struct bulletin_entry *entry = find_entry(bulletin, batch);
    if (!entry)
        return (struct activity){.waiting_for = priority < bulletin->top_priority
                                                    ? "a batch of higher priority"
                                                    : "its turn"};
    if (entry->is_barred)
        return (struct activity){.waiting_for = "a daemon with --run-submissions"};
    entry->playing[BULLETIN_TEXT - 1] = '\0';
    return (struct activity){entry->rate, NULL, *entry->playing ? entry->playing : NULL};
}
