#include "daemon/bots/process/caps.h"

#include "daemon/bots/process/clock.h"
#include "daemon/bots/process/family.h"
#include "daemon/bots/process/filter.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statfs.h>
#include <unistd.h>

#define MB (INT64_C(1) << 20)

enum {
    OWN_PROCESSES = 2,         /* bubblewrap, outside and inside */
    SPARE_MAPPED_MB = 512,     /* runtimes map stacks and heaps that they never touch, */
    SPARE_ADDRESSES_MB = 4096, /* and reserve yet more */
    SPARE_DISK_MB = 8,
    STACK_MB = 8, /* the usual; each thread maps this much, so more would use up the spare */
    LEAST_OPEN_FILES = 256,
    EMPTY_FILE_BYTES = 1024, /* of the kernel's memory */
};

struct caps caps_for(const struct launch *launch, int64_t file_bytes)
{
    return (struct caps){launch->settings.memory_mb * MB, CAPS_DISK_MB * MB + file_bytes};
}

int64_t caps_largest_disk(struct caps caps)
{
    return caps.disk + SPARE_DISK_MB * MB;
}

/* A soft limit is lifted in the sandbox, and holds outside it. */
static int64_t inherited(int resource, bool is_sandboxed)
{
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit((unsigned)resource, &limit);
    return (int64_t)MINIMUM(is_sandboxed ? limit.rlim_max : limit.rlim_cur, (rlim_t)INT64_MAX);
}

/* With an `ending` of ":", only the soft limit is set. No hard one can be raised. */
static void add_limit(struct words *command, const char *name, int resource, int64_t wanted,
                      const char *ending)
{
    int64_t limit = MINIMUM(wanted, inherited(resource, true));
    if (limit == INT64_MAX)
        words_format(command, "--%s=unlimited%s", name, ending);
    else
        words_format(command, "--%s=%" PRId64 "%s", name, limit, ending);
}

void caps_add_command(struct caps caps, struct words *command)
{
    words_split(command, "/usr/bin/prlimit --core=0");
    add_limit(command, "nproc", RLIMIT_NPROC, 2 * CAPS_MOST_THREADS, "");
    add_limit(command, "data", RLIMIT_DATA, caps.memory + SPARE_MAPPED_MB * MB, "");
    add_limit(command, "fsize", RLIMIT_FSIZE, caps_largest_disk(caps), "");
    add_limit(command, "stack", RLIMIT_STACK, STACK_MB * MB, ":");
    add_limit(command, "as", RLIMIT_AS, INT64_MAX, ":");
    add_limit(command, "cpu", RLIMIT_CPU, INT64_MAX, ":");
    words_add(command, "--");
}

static int64_t disk_used(pid_t inside)
{
    char path[48];
    snprintf(path, sizeof path, "/proc/%d/root/tmp", inside);
    struct statfs disk;
    if (statfs(path, &disk) != 0)
        return 0;
    return (int64_t)(disk.f_blocks - disk.f_bfree) * disk.f_bsize +
           (int64_t)(disk.f_files - disk.f_ffree) * EMPTY_FILE_BYTES;
}

bool caps_are_exceeded(struct caps caps, struct fate *fate)
{
    struct family family;
    family_list(getpid(), &family);
    *fate = (struct fate){.kind = FATE_OVER_CAP};
    if (family.count <= OWN_PROCESSES)
        return false;
    if (family.count > OWN_PROCESSES + CAPS_MOST_THREADS)
        snprintf(fate->text, sizeof fate->text, "used more than its %d processes and threads",
                 CAPS_MOST_THREADS);
    else if (family_holds_more_than(&family, caps.memory))
        snprintf(fate->text, sizeof fate->text, "used more than its %" PRId64 " MB of memory",
                 caps.memory / MB);
    else if (disk_used(family.threads[OWN_PROCESSES].id) > caps.disk)
        snprintf(fate->text, sizeof fate->text, "used more than its %d MB of disk", CAPS_DISK_MB);
    return *fate->text;
}

enum want {
    MEMORY = 1,
    DISK = 2,
    THREADS = 4,
    OPEN_FILES = 8,
    SYSTEM_CALL = 16,
    ADDRESS = 32,
    TIME = 64
};

/* The kernel only refuses a call. All that shows of it is what the program then says. */
static unsigned find_wants(struct symptoms symptoms)
{
    static const struct {
        enum want want;
        const char *words;
    } signs[] = {
        {MEMORY, "MemoryError"},          {MEMORY, "bad_alloc"},
        {MEMORY, "out of memory"},        {MEMORY, "allocate memory"},
        {MEMORY, "memory allocation"},    {MEMORY, "memory exhausted"},
        {MEMORY, "insufficient memory"},  {MEMORY, "failed to map segment"},
        {MEMORY, "cannot allocate"},      {MEMORY, "allocation failed"},
        {MEMORY, "not reserve"},          {MEMORY, "to reserve"},
        {DISK, "no space left"},          {DISK, "File too large"},
        {DISK, "File size limit"},        {THREADS, "temporarily unavailable"},
        {THREADS, "Cannot fork"},         {THREADS, "start new thread"},
        {THREADS, "native thread"},       {OPEN_FILES, "Too many open files"},
        {SYSTEM_CALL, "Bad system call"},
    };
    int signal = symptoms.fate->signal;
    unsigned wants = signal == SIGXFSZ                        ? DISK
                     : signal == SIGSEGV                      ? ADDRESS
                     : signal == SIGXCPU || signal == SIGKILL ? TIME
                                                              : 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        wants |= strcasestr(symptoms.last_words, signs[i].words) ? signs[i].want : 0;
    return wants;
}

static char find_low_limit(const struct launch *launch, unsigned wants, int64_t seconds)
{
    struct caps caps = caps_for(launch, 0);
    /* A null pointer may have come from malloc(), but only if memory was really short. */
    const struct {
        int resource;
        char option;
        bool fits;
        int64_t due;
    } limits[] = {
        {RLIMIT_DATA, 'd', wants & (MEMORY | THREADS), caps.memory + SPARE_MAPPED_MB * MB},
        {RLIMIT_AS, 'v', wants & (MEMORY | THREADS), caps.memory + SPARE_ADDRESSES_MB * MB},
        {RLIMIT_DATA, 'd', wants & ADDRESS, caps.memory},
        {RLIMIT_AS, 'v', wants & ADDRESS, caps.memory + caps.memory / 2},
        {RLIMIT_STACK, 's', wants & ADDRESS, STACK_MB * MB},
        {RLIMIT_FSIZE, 'f', wants & DISK, caps.disk},
        {RLIMIT_NPROC, 'u', wants & THREADS, 2 * CAPS_MOST_THREADS},
        {RLIMIT_NOFILE, 'n', wants & OPEN_FILES, LEAST_OPEN_FILES},
        {RLIMIT_CPU, 't', wants & TIME, seconds + 2},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (limits[i].fits &&
            inherited(limits[i].resource, launch->settings.sandboxed) < limits[i].due)
            return limits[i].option;
    return 0;
}

char caps_find_low_limit(const struct launch *launch)
{
    return find_low_limit(launch, ~0U, 0);
}

bool caps_check_inherited(const struct launch *launch, struct symptoms symptoms,
                          struct error *error)
{
    unsigned wants = symptoms.fate->kind == FATE_OVER_CAP ? 0 : find_wants(symptoms);
    char option = find_low_limit(launch, wants, symptoms.ran_ns / NS_PER_SECOND);
    return !option || error_fail(error,
                                 "it may have failed only because Tourney was started under a low "
                                 "'ulimit -%c'; raise that limit (Slurm passes on those of sbatch)",
                                 option);
}

void caps_add_guess(const struct launch *launch, struct symptoms symptoms, struct buffer *out)
{
    if (!launch->settings.sandboxed || symptoms.fate->kind == FATE_OVER_CAP)
        return;
    unsigned wants = find_wants(symptoms);
    if (wants & MEMORY)
        buffer_format(out, " (it may use %d MB of memory)", launch->settings.memory_mb);
    else if (wants & DISK)
        buffer_format(out, " (it may use %d MB of disk)", CAPS_DISK_MB);
    else if (wants & THREADS)
        buffer_format(out, " (it may use %d processes and threads)", CAPS_MOST_THREADS);
    else if (wants & SYSTEM_CALL)
        buffer_add_text(out, " (a child of it " FILTER_BREACH ")");
}
