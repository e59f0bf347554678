/* What the daemon is doing just now. It posts this in the lock file, because the news that matters
 * most, that the disk is full or the database is locked, cannot be written to the database. */
#ifndef SCHEMA_DB_BULLETIN_H
#define SCHEMA_DB_BULLETIN_H

#include "schema/db/connection.h"

/* What holds up every batch. */
enum hindrance { HINDRANCE_NONE, HINDRANCE_LOCK, HINDRANCE_FULL, HINDRANCE_FAULT };

enum { BULLETIN_BATCHES = 256, BULLETIN_TEXT = 240 };

/* A daemon that has posted nothing for three times this long is not responding. */
#define BULLETIN_LONGEST_SILENCE_SECONDS 1.0

struct bulletin {
    uint64_t checksum; /* these three are filled in on posting */
    int64_t pid;
    double posted;

    int64_t hindrance, runs_submissions;
    int64_t top_priority; /* of the batches that have work */
    int64_t count;
    struct bulletin_entry {
        int64_t batch, is_barred; /* for want of --run-submissions */
        int64_t
            stalled_at; /* the revision at which all that was left had to wait, or NUMBER_NONE */
        double rate;    /* 0 until it is known */
        char playing[BULLETIN_TEXT];
    } batches[BULLETIN_BATCHES]; /* those that are being served */
};

/* For the daemon. The first call takes all the room that later ones need. */
void bulletin_post(struct db *db, struct bulletin *bulletin);

/* The texts last until the next call on the connection. */
struct activity {
    double rate;             /* games a second over the last moments, or 0 */
    const char *waiting_for; /* "a daemon", and so on; NULL if it is being played */
    const char *playing;     /* its matches with bots, or NULL */
};

/* Whether a daemon is running that has said that it will not play stored bots. */
bool bulletin_bars_submissions(struct db *db);

/* Whether all that is left of the batch, as of this revision, waits for the machine. */
bool bulletin_is_stalled(struct db *db, int64_t batch, int64_t revision);

/* For a batch that is queued or running. */
struct activity bulletin_activity(struct db *db, int64_t batch, int64_t priority);

#endif
