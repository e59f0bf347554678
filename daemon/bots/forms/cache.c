#include "daemon/bots/forms/cache.h"

#include "daemon/bots/files/tree.h"
#include "daemon/bots/process/sandbox.h"
#include "engine/base/limits.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_BUILDS = 2 * LIMIT_PLAYERS, MOST_BYTES = 512 << 20, STOP_CHECK_NS = 20000000 };

struct entry {
    struct build build;
    char *name; /* the path of its source, or the key of a stored one */
    uint64_t stamp;
    bool is_stored, is_sandboxed, is_ready;
    int users;
    struct entry *older;
};

struct bot_cache {
    pthread_mutex_t lock;
    pthread_cond_t build_ended;
    struct entry *newest; /* by its last use */
    uint64_t builds_begun;
    char *folder;
    struct reaper folder_keeper;
    enum { UNTRIED, SIZES_TMPFS, CANNOT_SIZE_TMPFS } sandbox;

    struct reaper_pool reapers;
    struct processors processors;
};

struct bot_cache *bot_cache_new(void)
{
    struct bot_cache *cache = memory_zeroed(1, sizeof *cache);
    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->build_ended, NULL);
    pthread_mutex_init(&cache->reapers.lock, NULL);
    return cache;
}

static void drop(struct entry **link)
{
    struct entry *entry = *link;
    *link = entry->older;
    build_destroy(&entry->build);
    free(entry->name);
    free(entry);
}

void bot_cache_free(struct bot_cache *cache)
{
    if (!cache)
        return;
    while (cache->newest)
        drop(&cache->newest);
    reaper_pool_destroy(&cache->reapers);
    reaper_end(&cache->folder_keeper);
    free(cache->folder);
    pthread_cond_destroy(&cache->build_ended);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

struct reaper_pool *cache_reapers(struct bot_cache *cache)
{
    return &cache->reapers;
}

struct processors *cache_processors(struct bot_cache *cache)
{
    return &cache->processors;
}

static bool try_sandbox(struct bot_cache *cache, const struct launch *base, const atomic_bool *stop,
                        struct error *error)
{
    struct launch launch = {.settings = base->settings};
    words_add_all(&launch.allowed, base->allowed.items);
    words_add(&launch.command, "/bin/true");
    struct process process = {0};
    bool works = build_run(&process, &launch, &cache->reapers, stop, error);
    if (works && process.fate.kind != FATE_SUCCEEDED) {
        process.fate.kind = FATE_NO_SANDBOX;
        works = process_check(&process, error);
    }
    process_destroy(&process);
    launch_destroy(&launch);
    return works;
}

bool cache_configure_sandbox(struct bot_cache *cache, const struct bot_sandbox *sandbox,
                             struct launch *launch, const atomic_bool *stop, struct error *error)
{
    if (!sandbox_configure(sandbox, launch, error))
        return false;
    pthread_mutex_lock(&cache->lock);
    bool is_known = cache->sandbox != UNTRIED;
    launch->settings.sizes_tmpfs = cache->sandbox != CANNOT_SIZE_TMPFS;
    pthread_mutex_unlock(&cache->lock);
    if (!sandbox->enabled || is_known)
        return true;

    if (!try_sandbox(cache, launch, stop, error)) {
        launch->settings.sizes_tmpfs = false;
        if (!try_sandbox(cache, launch, stop, error))
            return false;
    }
    pthread_mutex_lock(&cache->lock);
    cache->sandbox = launch->settings.sizes_tmpfs ? SIZES_TMPFS : CANNOT_SIZE_TMPFS;
    pthread_mutex_unlock(&cache->lock);
    return true;
}

static bool make_folder(struct bot_cache *cache, struct error *error)
{
    if (cache->folder && access(cache->folder, F_OK) == 0)
        return true;
    reaper_end(&cache->folder_keeper);
    free(cache->folder);
    cache->folder = tree_make_temporary(error);
    return cache->folder && reaper_start(&cache->folder_keeper, cache->folder, error);
}

void bot_cache_prune(struct bot_cache *cache, bool (*is_wanted)(void *context, const char *key),
                     void *context)
{
    pthread_mutex_lock(&cache->lock);
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        if (entry->is_stored && !entry->users && !is_wanted(context, entry->name))
            drop(link);
        else
            link = &entry->older;
    }
    pthread_mutex_unlock(&cache->lock);
}

/* Drops the builds that were used longest ago, until the rest fit. With the lock held. */
static void trim(struct bot_cache *cache, int64_t most_bytes)
{
    int64_t count = 0, bytes = 0;
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        bytes += entry->is_ready ? entry->build.bytes : 0;
        if ((++count > MOST_BUILDS || bytes > most_bytes) && !entry->users)
            drop(link);
        else
            link = &entry->older;
    }
}

/* Brings the entry that is like `wanted` to the front. On the way it drops unused ones of that bot
 * that are out of date, or gone: systems clear old files out of /tmp. */
static struct entry *find(struct bot_cache *cache, const struct entry *wanted)
{
    for (struct entry **link = &cache->newest, *entry; (entry = *link);) {
        bool is_same_bot = strcmp(entry->name, wanted->name) == 0 &&
                           entry->is_stored == wanted->is_stored &&
                           entry->is_sandboxed == wanted->is_sandboxed &&
                           entry->build.protocol == wanted->build.protocol;
        if (is_same_bot && entry->stamp == wanted->stamp &&
            (entry->users || build_is_whole(&entry->build))) {
            *link = entry->older;
            entry->older = cache->newest;
            return cache->newest = entry;
        }
        if (is_same_bot && !entry->users)
            drop(link);
        else
            link = &entry->older;
    }
    return NULL;
}

/* With the lock held. An entry that is not ready is a new one, for the caller to build. */
static struct entry *claim(struct bot_cache *cache, const struct entry *wanted,
                           const atomic_bool *stop, struct error *error)
{
    struct entry *entry;
    while ((entry = find(cache, wanted)) && !entry->is_ready) {
        if (stop_requested(stop)) {
            error_set(error, ERROR_FAILED, BUILD_STOPPED);
            return NULL;
        }
        int64_t until = process_now_ns() + STOP_CHECK_NS;
        pthread_cond_clockwait(&cache->build_ended, &cache->lock, CLOCK_MONOTONIC,
                               &(struct timespec){until / 1000000000, until % 1000000000});
    }
    if (!entry) {
        if (!make_folder(cache, error))
            return NULL;
        entry = memory_zeroed(1, sizeof *entry);
        *entry = *wanted;
        entry->name = memory_copy_text(wanted->name);
        entry->older = cache->newest;
        entry->build.folder =
            memory_format("%s/%llu", cache->folder, (unsigned long long)++cache->builds_begun);
        cache->newest = entry;
    }
    entry->users++;
    return entry;
}

/* The machine's faults are not remembered: the next match tries again, with more room if the disk
 * was full. */
static bool publish(struct bot_cache *cache, struct entry *entry, bool is_made, bool is_full)
{
    pthread_mutex_lock(&cache->lock);
    entry->is_ready = is_made;
    struct entry **link = &cache->newest;
    while (*link != entry)
        link = &(*link)->older;
    if (!is_made)
        drop(link);
    trim(cache, is_full ? 0 : MOST_BYTES);
    pthread_cond_broadcast(&cache->build_ended);
    pthread_mutex_unlock(&cache->lock);
    return is_made;
}

static const struct build *take(struct bot_cache *cache, const struct bot_source *source,
                                const struct launch *base, const atomic_bool *stop,
                                struct error *error)
{
    struct tree tree = {0};
    bool listed = source->key || tree_list(source->path, TREE_HAND_IN, &tree, error);
    struct entry wanted = {.name = (char *)(source->key ? source->key : source->path),
                           .stamp = tree.stamp,
                           .is_stored = source->key,
                           .is_sandboxed = base->settings.sandboxed,
                           .build.protocol = source->protocol};
    tree_destroy(&tree);
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = listed ? claim(cache, &wanted, stop, error) : NULL;
    pthread_mutex_unlock(&cache->lock);
    if (!entry || entry->is_ready)
        return entry ? &entry->build : NULL;

    struct program program = {0};
    bool is_made = (source->key ? source->fetch(source->store, source->key, &program, error)
                                : tree_read(source->path, &program, error)) &&
                   build_make(&entry->build, &program, base, &cache->reapers, stop, error);
    program_destroy(&program);
    return publish(cache, entry, is_made, !is_made && error->kind == ERROR_FULL) ? &entry->build
                                                                                 : NULL;
}

const struct build *cache_take_build(struct bot_cache *cache, const struct bot_source *source,
                                     const struct launch *base, const atomic_bool *stop,
                                     struct error *error)
{
    const struct build *build = take(cache, source, base, stop, error);
    if (!build && error->kind == ERROR_FULL)
        build = take(cache, source, base, stop, error);
    if (!build && error->kind == ERROR_FULL)
        error_append(error, "; make room there, or set TMPDIR to another folder");
    return build;
}

void cache_return_build(struct bot_cache *cache, const struct build *build)
{
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = cache->newest;
    while (&entry->build != build)
        entry = entry->older;
    entry->users--;
    pthread_mutex_unlock(&cache->lock);
}
