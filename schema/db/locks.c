#include "schema/db/locks.h"

#include "schema/db/clock.h"
#include "schema/db/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Byte offsets. The daemon's lock is as many bytes long as its pid, which others can ask for. */
#define GATE 0
#define LEASE 2
#define DAEMON 4
#define IMPORTS (INT64_C(1) << 32)
#define STAND_IN (IMPORTS - 4)
#define COMING (IMPORTS - 2)
#define UPLOADS(league) ((INT64_C(1) << 40) + (league)*UPLOADS_EACH)
#define UPLOADS_EACH (INT64_C(1) << 20)

/* A stand-in that takes longer than this to make way is taken to be suspended. */
#define LONGEST_HANDOVER_SECONDS 30.0

/* A holder that takes longer than this is taken to be suspended. */
#define LONGEST_LEASE_SECONDS 1.0
#define LONGEST_PAUSE_AT_GATE_SECONDS 0.02

/* The file's contents: a struct lease, and from here the daemon's bulletin. */
enum { BULLETIN_OFFSET = 64 };

static bool open_lock_file(struct db *db, bool create)
{
    if (db->lock_file >= 0)
        return true;
    char *path = sql_sibling_path(db, "-lock");
    db->lock_file = open(path, (create ? O_RDWR : O_RDONLY) | O_CLOEXEC);
    struct stat database;
    if (db->lock_file < 0 && errno == ENOENT && create && stat(db->path, &database) == 0) {
        db->lock_file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        /* Whoever may write the database may write this; only root can also give it away. */
        if (db->lock_file >= 0 && fchmod(db->lock_file, database.st_mode & 0666) == 0 &&
            fchown(db->lock_file, database.st_uid, database.st_gid) != 0)
            errno = 0;
    }
    free(path);
    return db->lock_file >= 0;
}

/* Locks of the open file, not the process: another connection closing its own does not drop them.
 */
static bool set_lock(struct db *db, short type, int64_t start, int64_t length)
{
    struct flock lock = {.l_type = type, .l_start = start, .l_len = length};
    return open_lock_file(db, true) && fcntl(db->lock_file, F_OFD_SETLK, &lock) == 0;
}

/* The length of someone else's lock on those bytes that stands `against` this type, or 0. */
static long held_within(struct db *db, int64_t start, int64_t length, short against)
{
    bool was_open = db->lock_file >= 0;
    if (!open_lock_file(db, false))
        return 0;
    struct flock lock = {.l_type = against, .l_start = start, .l_len = length};
    bool held = fcntl(db->lock_file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    if (!was_open) {
        close(db->lock_file);
        db->lock_file = -1;
    }
    return held ? (long)lock.l_len : 0;
}

static long held_length(struct db *db, int64_t start, short against)
{
    return held_within(db, start, 1, against);
}

static bool fail_to_lock(const struct db *db, struct error *error)
{
    return error_fail(error, "cannot lock %s-lock: %s", db->path, strerror(errno));
}

bool lock_daemon(struct db *db, struct error *error)
{
    set_lock(db, F_RDLCK, COMING, 1);
    for (double start = clock_seconds(); !set_lock(db, F_WRLCK, DAEMON, getpid());) {
        if (errno != EAGAIN)
            return fail_to_lock(db, error);
        bool is_making_way =
            lock_has_stand_in(db) && clock_seconds() - start < LONGEST_HANDOVER_SECONDS;
        long pid = lock_daemon_pid(db);
        if (pid && !is_making_way)
            return error_fail(error, "a daemon is already running on %s, with pid %ld", db->path,
                              pid);
        clock_sleep(0.005); /* for that, or for a migration that is just ending */
    }
    return true;
}

/* Each kind raises its own flag before it looks for the other's, so one of them sees. */
bool lock_stand_in(struct db *db, struct error *error)
{
    if (!set_lock(db, F_RDLCK, STAND_IN, 1))
        return fail_to_lock(db, error);
    if (!lock_daemon_is_coming(db) && set_lock(db, F_WRLCK, DAEMON, getpid()))
        return true;
    error_set(error, ERROR_BUSY, "another daemon has %s", db->path);
    return false;
}

bool lock_daemon_is_coming(struct db *db)
{
    return held_length(db, COMING, F_WRLCK) != 0;
}

bool lock_has_stand_in(struct db *db)
{
    return held_length(db, STAND_IN, F_WRLCK) != 0;
}

long lock_daemon_pid(struct db *db)
{
    return held_length(db, DAEMON, F_RDLCK);
}

bool lock_out_daemons(struct db *db)
{
    return set_lock(db, F_RDLCK, DAEMON, 1) || errno != EAGAIN;
}

void lock_let_daemons_in(struct db *db)
{
    set_lock(db, F_UNLCK, DAEMON, 1);
}

/* Shared, because a lot that was rolled back leaves its id to the next while still locked. */
void lock_import(struct db *db, int64_t lot)
{
    if (!set_lock(db, F_RDLCK, IMPORTS + lot, 1))
        sql_raise(db, ERROR_FAILED, "cannot lock %s-lock: %s", db->path, strerror(errno));
}

void lock_end_import(struct db *db, int64_t lot)
{
    set_lock(db, F_UNLCK, IMPORTS + lot, 1);
}

bool lock_import_is_held(struct db *db, int64_t lot)
{
    return held_length(db, IMPORTS + lot, F_WRLCK) != 0;
}

void lock_upload(struct db *db, int64_t league, unsigned number)
{
    set_lock(db, F_RDLCK, UPLOADS(league) + number % UPLOADS_EACH, 1);
}

void lock_end_upload(struct db *db, int64_t league, unsigned number)
{
    set_lock(db, F_UNLCK, UPLOADS(league) + number % UPLOADS_EACH, 1);
}

bool lock_has_uploads(struct db *db, int64_t league)
{
    return held_within(db, UPLOADS(league), UPLOADS_EACH, F_WRLCK) != 0;
}

static struct lease read_lease(const struct db *db)
{
    struct lease lease;
    return pread(db->lock_file, &lease, sizeof lease, 0) == sizeof lease ? lease
                                                                         : (struct lease){0};
}

static bool is_taken(struct db *db, int64_t start)
{
    return !set_lock(db, F_WRLCK, start, 1) && errno == EAGAIN;
}

/* Waits for as long as leases keep ending. Whoever is next holds the gate, so the one who has just
 * had a lease cannot push in; a gate that is held while nobody has the lease is passed. */
struct lease lock_take_lease(struct db *db)
{
    int64_t number = -1;
    double since = 0, last_held = clock_seconds();
    for (bool at_gate = true;; clock_sleep(0.001)) {
        double now = clock_seconds();
        if (at_gate && held_length(db, LEASE, F_WRLCK))
            last_held = now;
        at_gate = at_gate && is_taken(db, GATE) && now - last_held < LONGEST_PAUSE_AT_GATE_SECONDS;
        if (!at_gate && !is_taken(db, LEASE))
            break;
        if (read_lease(db).number != number) {
            number = read_lease(db).number;
            since = now;
        }
        if (number + 1 == db->stalled_lease || now - since > LONGEST_LEASE_SECONDS) {
            db->stalled_lease = number + 1;
            break;
        }
    }
    set_lock(db, F_UNLCK, GATE, 1);
    return read_lease(db);
}

void lock_end_lease(struct db *db, double rest_until, int log_pages)
{
    /* A lease that was taken out of order does not count, or it would look like progress. */
    int64_t number = read_lease(db).number + !held_length(db, LEASE, F_WRLCK);
    struct lease lease = {number, log_pages, rest_until};
    if (pwrite(db->lock_file, &lease, sizeof lease, 0) < 0)
        errno = 0; /* the next writer goes by what it knows itself */
    set_lock(db, F_UNLCK, LEASE, 1);
}

bool lock_file_post(struct db *db, const void *bytes, size_t size)
{
    return open_lock_file(db, true) &&
           pwrite(db->lock_file, bytes, size, BULLETIN_OFFSET) == (ssize_t)size;
}

size_t lock_file_read(struct db *db, void *bytes, size_t size)
{
    char *path = sql_sibling_path(db, "-lock");
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (fd < 0)
        return 0;
    ssize_t read = pread(fd, bytes, size, BULLETIN_OFFSET);
    close(fd);
    return (size_t)MAXIMUM(read, 0);
}
